package deckfile

import (
	"math"
	"strings"

	"digitduel/internal/game/deck"
	"digitduel/internal/reason"
)

// otherNames are not read, as programs disagree on them, but they suggest a
// card better than their spelling does.
var otherNames = map[string]deck.Card{
	"0": deck.Ten, "1": deck.Ace, "one": deck.Ace, "11": deck.Jack, "knave": deck.Jack, "12": deck.Queen, "13": deck.King, "14": deck.Ace, "deuce": deck.Two,
}

// notACard explains a word that is no card. It suggests only a card that the word is like.
func notACard(typed string, position int) reason.Sentence {
	word := strings.ToLower(clip(typed))
	if strings.Contains(word, "joker") || strings.ContainsAny(word, "🃏🃟🂿") {
		return reason.NoJokers("%[3]s at position %[2]d is not a card (this game has no jokers)", shown(typed), position, quote(typed))
	}
	card, typos := nearest(word)
	if name := card.String(); typos <= len(name)/2 || strings.Contains(word, name) {
		return reason.MisspeltCard("%[4]s at position %[2]d is not a card (the nearest is %[3]q)", shown(typed), position, name, quote(typed))
	}
	return reason.NotACard("%[3]s at position %[2]d is not a card", shown(typed), position, quote(typed))
}

// nearest returns the card that word was most likely meant to be, and
// how many typos away it is.
func nearest(word string) (best deck.Card, least int) {
	word, _, _ = strings.Cut(clip(word), " ") // without its suit
	for name, card := range otherNames {
		if strings.EqualFold(word, name) {
			return card, 0
		}
	}
	best, least = deck.Two, math.MaxInt
	for card := deck.Two; card <= deck.Ace; card++ {
		if d := distance(word, card.String()); d < least {
			best, least = card, d
		}
	}
	return best, least
}

// distance counts the typos between a word and a name: letters added, dropped,
// replaced, or swapped with a neighbour.
func distance(word, name string) int {
	// Row i holds the distances from word[:i] to each prefix of name.
	var older, previous, row [len("three") + 1]int
	for j := range row {
		row[j] = j
	}
	for i := range len(word) {
		older, previous = previous, row
		row[0] = i + 1
		for j := range len(name) {
			row[j+1] = min(row[j], previous[j+1], previous[j]) + 1
			if lower(word[i]) == name[j] {
				row[j+1] = previous[j]
			} else if i > 0 && j > 0 && lower(word[i]) == name[j-1] && lower(word[i-1]) == name[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(name)]
}
