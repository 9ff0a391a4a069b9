package deckfile

import (
	"strings"
	"unicode/utf8"

	"digitduel/internal/game/deck"
)

// longWord is the length beyond which a word is taken for many cards run
// together, so that a typo in it is narrowed down and not reported whole.
const longWord = 24

// addCell adds a table's cell or a list's item, whose text is one card or blank.
func (r *reading) addCell(text string, at part) {
	var buffer [32]byte // on the stack, as there may be thousands of cells
	simple := buffer[:0]
	eachSimplified(text, func(r rune, _ int) {
		if len(simple) < len(buffer)-utf8.UTFMax { // longer than any card
			simple = utf8.AppendRune(simple, r)
		}
	})
	cell := string(simple)
	cell = cell[leadingSuitAt(cell):]
	if card, size := cardAt(cell); size < len(cell) {
		r.add(noCard, at)
	} else if size > 0 {
		r.add(card, at)
	}
}

// addLine adds the cards and unknown words of a simplified line.
func (r *reading) addLine(line part) {
	for line = line.from(leadingSuitAt(line.text)); line.text != ""; {
		line = line.from(r.addWord(line)).skip(" ")
	}
}

// addWord adds the first word of line and returns the bytes it read. They include
// a suit that follows, right or wrong, so that later cards keep their positions.
func (r *reading) addWord(line part) (read int) {
	word, _, _ := strings.Cut(line.text, " ")
	if len(word) <= longWord && !r.isCards(line.text, word) {
		read = len(word) + suitAt(line.text[len(word):])
		if read < len(line.text) && line.text[read] != ' ' { // The next word only starts like a suit.
			read = len(word)
		}
		r.add(noCard, line.upTo(read))
		return read
	}
	for read < len(word) {
		card, size := r.cardIn(line.text, word, read)
		switch next := read + size; {
		case size == 0:
			size = untilName(word[read:])
			if size == 1 { // "qqueen"
				_, name := nameAt(word[read+1:])
				size += name
			}
		case hasPrefix(line.text[next:], " of "): // "queen of haerts"
			suit, _ := line.from(next + len(" of ")).cut(" ")
			card, size = noCard, size+len(" of ")+len(suit.text)
		case next < len(word) && r.endsInTypo(line.text, word, next):
			card, size = noCard, size+1
		}
		r.add(card, line.from(read).upTo(size))
		read += size
	}
	return read
}

// cardIn matches the card at byte i of the word with which line starts.
func (r *reading) cardIn(line, word string, i int) (deck.Card, int) {
	card, size := cardAt(line[i:])
	if r.namesOnly && (i > 0 || size < len(word)) && !isNamed(line[i:]) {
		return noCard, 0
	}
	return card, size
}

// isCards reports whether a word is all cards. Every letter of "jack" is a rank
// or a suit, so "jak" and its like are excepted.
func (r *reading) isCards(line, word string) bool {
	count := 0
	for i, size := 0, 0; i < len(word); i, count = i+size, count+1 {
		_, size = r.cardIn(line, word, i)
		if size == 0 {
			return false
		}
	}
	return count == 1 || strings.Trim(word, "jackJACK") != "" || distance(word, "jack") != 1
}

// endsInTypo reports whether byte i is one stray letter that belongs to the card
// before it, as in "eighttfive", and not to the next, as in "sixqqueen".
func (r *reading) endsInTypo(line, word string, i int) bool {
	_, size := r.cardIn(line, word, i)
	return size == 0 && untilName(word[i:]) == 1 && (i+1 == len(word) || word[i] == word[i-1] || word[i] != word[i+1])
}

// leadingSuitAt matches the suit of "hearts 3" or "♥3". It does not match a
// suit's initial, or the heading "data" would be three cards.
func leadingSuitAt(line string) int {
	if size := bareSuitAt(line); size > 1 {
		rest := skipJoiner(line[size:])
		if _, rank := rankAt(rest); rank > 0 {
			return len(line) - len(rest)
		}
	}
	return 0
}

// untilName returns the length of the unknown text that starts a word.
func untilName(word string) int {
	i := 1
	for i < len(word) && !isNamed(word[i:]) {
		i++
	}
	return i
}
