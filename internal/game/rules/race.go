package rules

import (
	"fmt"
	"slices"
)

// A race is the match with these differences: everyone may move at once, in any order
// (ToMove, As), and everyone receives the same digits (digitSource).

// ToMove lists the seats that may move now, in playing order.
func (s State) ToMove() []int {
	switch {
	case s.Status != Active || s.AwaitsDeal():
		return nil
	case s.Options.Race:
		return s.yetToMove(s.Order)
	default:
		return []int{s.Turn}
	}
}

// yetToMove keeps those of seats that still play, and have not had their turn in a race.
func (s State) yetToMove(seats []int) []int {
	return slices.DeleteFunc(slices.Clone(seats), func(seat int) bool {
		return s.Players[seat].Resigned || slices.Contains(s.Moved, seat)
	})
}

// As makes a Play or a Skip for any seat that is to move, not only the first.
type As struct {
	Seat int
	Move Command
}

func (c As) apply(t *table) error {
	if !slices.Contains(t.ToMove(), c.Seat) {
		return fmt.Errorf("rules: seat %d is not to move", c.Seat)
	}
	t.Turn = c.Seat
	return c.Move.apply(t)
}

// digitSource is the seat whose run of digits a seat receives.
func (t *table) digitSource(seat int) int {
	if t.Options.Race {
		return 0
	}
	return seat
}
