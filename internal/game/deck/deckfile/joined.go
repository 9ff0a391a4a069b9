package deckfile

import (
	"strconv"
	"strings"

	"digitduel/internal/game/deck"
)

// The layouts here are of a file whose line ends curl -d has removed.

// minNumbered is the fewest numbers in sequence that cannot be a run of ranks.
const minNumbered = 13

// readJoinedNumbered reads "1. three2. seven", and even "1,32,7".
func readJoinedNumbered(r reading, text part) (reading, bool) {
	title, rest := cutAtNumber(text, 0, 1)
	first := 1
	if before, after := cutAtNumber(title, 0, 0); before != title {
		title, rest, first = before, text.from(after.at), 0
	} else if gap, after := cutAtNumber(rest, 0, 1); gap.text == " " && gap != rest { // "Deck 1 1. three"
		title, rest = text.upTo(gap.end()), after
	}
	lines := 0
	for ; rest.text != ""; lines++ {
		var line part // Its card comes first, though it may look like the next number.
		line, rest = cutAtNumber(rest.skip(numberEnds+"-"), 1, first+lines+1)
		r.addLine(line)
	}
	r.title = title.text
	return r, lines >= minNumbered && (title.text == "" || isTitle(title))
}

// cutAtNumber splits text around the first n, from byte start on, that is followed by one of numberEnds.
func cutAtNumber(text part, start, n int) (before, after part) {
	digits := strconv.AppendInt(make([]byte, 0, 20), int64(n), 10)
	for end := start + len(digits); end < len(text.text); end++ {
		if text.text[end-len(digits):end] == string(digits) && strings.IndexByte(numberEnds, text.text[end]) >= 0 {
			return text.upTo(end - len(digits)), text.from(end)
		}
	}
	return text.split(len(text.text))
}

// readJoinedTitle reads "Deck 2threeseven". The cards must stand out from the
// title, by all being names or all having suits, unless it is a plain header: in
// "Deck 237Q" nothing tells where the title ends.
func readJoinedTitle(r reading, text part) (reading, bool) {
	cards := text
	for size := -1; size != 0; cards = cards.from(size).skip(" ") {
		size = nounAt(cards.text, "card", "rank", "suit", "name", "value")
	}
	for _, inStyle := range []func(string) bool{isSuited, isNamed} {
		if start, count := finalRun(text.text, inStyle); count == deck.Size && !inStyle(text.text) {
			cards = text.from(start)
		}
	}
	r.title = text.text[:cards.at]
	r.addLine(cards)
	return r, cards != text
}

// finalRun finds the unbroken run of cards in one style that ends the text.
func finalRun(text string, inStyle func(string) bool) (start, count int) {
	for i := 0; i < len(text); i++ {
		if inStyle(text[i:]) {
			_, size := cardAt(text[i:])
			i, count = i+size-1, count+1
		} else if text[i] != ' ' {
			start, count = i+1, 0
		}
	}
	return start, count
}

func isNamed(s string) bool {
	_, size := nameAt(s)
	return size > 0
}

func isSuited(s string) bool {
	_, size := rankAt(s)
	_, picture := pictureAt(s)
	return picture > 0 || size > 0 && suitAt(s[size:]) > 0
}
