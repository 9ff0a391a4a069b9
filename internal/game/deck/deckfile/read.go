// Package deckfile reads a deck, however it was saved: as text, a table or a list.
//
// Each layout is a function from the text to a reading. None keeps more than a
// reading's fixed size, so a bad file takes no more memory than a good one.
package deckfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"digitduel/internal/game/deck"
	"digitduel/internal/reason"
)

// Read tells the form of data by its content. A deck has 52 cards and, if strict
// is set, four of each rank. The error is a refusal, with a fault for each problem.
func Read(data []byte, strict bool) (deck.Deck, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil || bytes.ContainsRune(data, 0) || bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return deck.Deck{}, Refuse(reason.NotText("the deck is not plain text: save it as text or CSV, in UTF-8 or in UTF-16 with a byte order mark"))
	}
	found, err := read(data, strict)
	// A replacement character that is not a letter of a title may be a separator. An
	// em space has as many bytes, so every part of the text stays where it is.
	if (err != nil || found.flaws() > 0) && bytes.Contains(data, []byte("\uFFFD")) {
		spaced, failed := read(bytes.ReplaceAll(data, []byte("\uFFFD"), []byte("\u2003")), strict)
		if failed == nil && (err != nil || spaced.flaws() < found.flaws()) {
			found, err = spaced, nil
		}
	}
	if err != nil {
		return deck.Deck{}, err
	}
	if problems := found.report(data, strict); problems != nil {
		return deck.Deck{}, problems.err()
	}
	return deck.Deck(found.cards[:deck.Size]), nil
}

// read returns the reading that is a deck or, failing that, the one whose
// problems are most likely to be the real ones. Only JSON can give an error.
func read(data []byte, strict bool) (reading, error) {
	file := part{text: string(data)}.trim()
	if looksLikeJSON(file.text) {
		return readJSON(file, data[file.at:file.end()])
	}
	if list, ok := readPrinted(file); ok {
		return list, nil
	}
	file = withoutFullStop(file)
	simple := simplify(file.text)
	best := readLines(reading{source: file}, simple)
	if best.flaws() > 0 {
		if table, ok := readTable(file); ok {
			return table, nil
		}
	}
	switch {
	case best.flaws() > deck.Size && isJoinedTable(file.text):
		best = reading{unreadable: &noLineEnds}
	case best.named > best.total*3/4 && (best.flaws() > 0 || strict && best.wrongRanks() != nil):
		// Among names, the last letter of "eightt" is a typo rather than a ten.
		best = readLines(reading{source: file, namesOnly: true}, simple)
	}
	return best, nil
}

// withoutFullStop drops the full stop that ends a sentence, with any quotes after it.
func withoutFullStop(file part) part {
	text := strings.TrimRightFunc(file.text, isSeparator)
	if last, size := utf8.DecodeLastRuneInString(text); strings.ContainsRune(".．。", last) {
		return file.upTo(len(text) - size)
	}
	return file
}
