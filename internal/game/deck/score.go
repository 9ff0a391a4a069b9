package deck

import (
	"fmt"
	"slices"
	"strings"
)

// A Score is a high card that earned points.
type Score struct {
	Player   string // "A" or "B"
	Points   int
	Card     Card
	Position int // in the deck, from 1
}

// A Result holds the scores in the order they were made, and each player's total.
type Result struct {
	Scores []Score // never nil
	A, B   int
}

// Score plays the deck out, with players A and B turning cards in turn.
func (d Deck) Score() Result {
	result := Result{Scores: []Score{}}
	for i, card := range d {
		points := pointsFor(card, d[i+1:])
		if points == 0 {
			continue
		}
		player, total := "A", &result.A
		if i%2 == 1 {
			player, total = "B", &result.B
		}
		*total += points
		result.Scores = append(result.Scores, Score{Player: player, Points: points, Card: card, Position: i + 1})
	}
	return result
}

// pointsFor returns n, from 1 for a jack to 4 for an ace, if n low cards come next.
func pointsFor(card Card, rest []Card) int {
	n := int(card) - int(Ten)
	if n < 1 || n > len(rest) || slices.ContainsFunc(rest[:n], Card.isHigh) {
		return 0
	}
	return n
}

// Winner returns "A" or "B", or "" on a tie.
func (r Result) Winner() string {
	switch {
	case r.A > r.B:
		return "A"
	case r.B > r.A:
		return "B"
	}
	return ""
}

// Text returns the result exactly as the contest prints it.
func (r Result) Text() string {
	var text strings.Builder
	for _, s := range r.Scores {
		fmt.Fprintf(&text, "Player %s scores %d point(s).\n", s.Player, s.Points)
	}
	fmt.Fprintf(&text, "Player A: %d point(s).\nPlayer B: %d point(s).\n", r.A, r.B)
	return text.String()
}
