package deckfile

import (
	"strings"

	"digitduel/internal/game/deck"
)

// readLines tries each layout of simplified text, and keeps the one with the fewest flaws.
func readLines(empty reading, text part) reading {
	best := readTitled(empty, text)
	layouts := []func(reading, part) (reading, bool){readNumbered}
	if !strings.Contains(text.text, "\n") {
		layouts = []func(reading, part) (reading, bool){readJoinedNumbered, readJoinedTitle}
	}
	for _, layout := range layouts {
		if best.flaws() == 0 {
			break
		}
		if other, ok := layout(empty, text); ok && other.flaws() < best.flaws() {
			best = other
		}
	}
	return best
}

// readTitled skips the titles that leave 52 entries, so that a misspelt first card
// stays to be reported. If none do, it skips those that do not look like cards.
func readTitled(r reading, text part) reading {
	all := r.withLines(text)
	left, cards := all.total, text
	for line, rest := text.cut("\n"); left != deck.Size && rest.text != ""; line, rest = rest.cut("\n") {
		words := r.withLines(line)
		if !isTitle(line) {
			break
		}
		left -= words.total
		if left == deck.Size || cards.at == line.at && !words.mostlyCards() && !isMisspelt(line.text) {
			r.title, cards = line.text, rest
		}
	}
	if cards == text {
		return all
	}
	return r.withLines(cards)
}

func (r reading) withLines(text part) reading {
	for line, rest := text.cut("\n"); line.text != ""; line, rest = rest.cut("\n") {
		r.addLine(line)
	}
	return r
}

// isTitle reports whether text has a word that is no card. A count of the cards
// is such a word, and not a five and a two run together.
func isTitle(text part) bool {
	return reading{}.withLines(text).counts[noCard] > 0 || text.text == "52"
}

func isMisspelt(word string) bool {
	_, typos := nearest(word)
	return typos <= 1
}
