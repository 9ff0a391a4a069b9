package deckfile

import (
	"strings"
	"unicode/utf8"

	"digitduel/internal/game/deck"
)

// The functions here match the start of a string, and return the number of
// bytes matched or 0. None needs a separator after its match, because curl -d
// removes the line ends from a file.

var suitNames = []string{"club", "diamond", "heart", "spade"}

// cardAt matches a rank and its suit, if it has one.
func cardAt(s string) (deck.Card, int) {
	card, size := rankAt(s)
	if size == 0 {
		return noCard, 0
	}
	suit := suitAt(s[size:])
	switch {
	case suit > 0:
		return card, size + suit
	case s[0] == '0': // a ten only in codes like "0H"
		return noCard, 0
	case size == 1 && !isDigit(s[0]) && !atBoundary(s[1:]): // the "q" of "qeen"
		return noCard, 0
	}
	return card, size
}

func rankAt(s string) (deck.Card, int) {
	if card, size := nameAt(s); size > 0 || s == "" {
		return card, size
	}
	if card, size := pictureAt(s); size > 0 {
		return card, size
	}
	if strings.HasPrefix(s, "10") {
		return deck.Ten, 2
	}
	if s[0] == '0' {
		return deck.Ten, 1
	}
	if i := strings.IndexByte("23456789tjqka", lower(s[0])); i >= 0 {
		return deck.Two + deck.Card(i), 1
	}
	return noCard, 0
}

func nameAt(s string) (deck.Card, int) {
	if len(s) < len("two") || isDigit(s[0]) {
		return noCard, 0
	}
	first := lower(s[0])
	for card := deck.Two; card <= deck.Ace; card++ {
		if name := card.String(); name[0] == first && hasPrefix(s, name) {
			return card, len(name)
		}
	}
	return noCard, 0
}

// pictureAt matches one of Unicode's playing cards. Each suit has a row of 16,
// with a knight, which is not in this game, between the jack and the queen.
func pictureAt(s string) (deck.Card, int) {
	row := [16]deck.Card{1: deck.Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, deck.Jack, noCard, deck.Queen, deck.King}
	if r, size := utf8.DecodeRuneInString(s); '🂡' <= r && r <= '🃞' && row[r%16] != noCard {
		return row[r%16], size
	}
	return noCard, 0
}

// suitAt matches what may follow a rank: "H", " ♥", " hearts" or " of hearts".
func suitAt(s string) int {
	rest := skipJoiner(s)
	shortest := 1
	if hasPrefix(rest, "of") {
		rest = skipJoiner(rest[len("of"):])
		shortest = 2 // not the "h" of "of haerts"
	}
	if size := bareSuitAt(rest); size >= shortest {
		return len(s) - len(rest) + size
	}
	return 0
}

func skipJoiner(s string) string {
	if s != "" && (s[0] == ' ' || s[0] == '_' || s[0] == '-') {
		return s[1:]
	}
	return s
}

func bareSuitAt(s string) int {
	if s == "" {
		return 0
	}
	if r, size := utf8.DecodeRuneInString(s); '♠' <= r && r <= '♧' {
		return size
	}
	if strings.IndexByte("cdhs", lower(s[0])) < 0 {
		return 0
	}
	if size := nounAt(s, suitNames...); size > 0 {
		return size
	}
	if atBoundary(s[1:]) { // not the "s" of "seven"
		return 1
	}
	return 0
}

// nounAt matches one of the nouns or its plural, but not the "s" of a following "six".
func nounAt(s string, nouns ...string) int {
	for _, noun := range nouns {
		if !hasPrefix(s, noun) {
			continue
		}
		rest := s[len(noun):]
		if _, name := nameAt(rest); name == 0 && hasPrefix(rest, "s") {
			return len(noun) + 1
		}
		return len(noun)
	}
	return 0
}

// atBoundary reports whether a card could end just before s.
func atBoundary(s string) bool {
	if s == "" || s[0] == ' ' {
		return true
	}
	_, size := rankAt(s)
	return size > 0
}

// hasPrefix ignores the case of s. The prefix is lower-case ASCII.
func hasPrefix(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

func lower(b byte) byte {
	if 'A' <= b && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
