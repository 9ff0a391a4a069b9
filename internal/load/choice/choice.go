// Package choice has the random choices of simulated players.
package choice

import (
	"fmt"
	"math/rand/v2"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
)

// Expression returns what a player types, or "" for a skip. Most choices are right, and
// the rest cover every other verdict.
func Expression(r *rand.Rand, hand []int, target int, operators expr.Operators) string {
	first, middle, last := hand[0], hand[len(hand)/2], hand[len(hand)-1]
	switch r.IntN(10) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%d ÷ (%d − %d)", first, middle, last)
	case 2:
		return fmt.Sprintf(Of(r, "%d+", "%d*8-4/2", "1%d"), first)
	default:
		// People look at a few digits, which also keeps the solver's work small.
		return solver.Best(hand[:min(len(hand), 6)], target, 3+r.IntN(2), operators).Expression
	}
}

// Of returns one of the choices.
func Of[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }
