// Package deck scores a deck of 52 cards by the rules of the 1999 Canadian
// Computing Competition, Stage 1, Problem 1. Package deckfile reads one.
package deck

import "strconv"

// Size is the number of cards in a deck.
const Size = 52

// A Deck lists its cards in the order in which they are turned over.
type Deck [Size]Card

// A Card is a rank. Suits play no part in the game.
type Card uint8

// The cards, from lowest to highest. Those above Ten are the high cards.
const (
	Two Card = iota + 2
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

var names = [...]string{
	Two: "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
	"jack", "queen", "king", "ace",
}

// String returns the card's name, from "two" to "ace".
func (c Card) String() string {
	if c < Two || c > Ace {
		return "Card(" + strconv.Itoa(int(c)) + ")"
	}
	return names[c]
}

func (c Card) isHigh() bool { return c > Ten }
