package rules

import (
	"slices"

	"digitduel/internal/name"
)

// SeatNamed finds the player who has a name, as name.Same compares them.
func (s State) SeatNamed(wanted string) (seat int, found bool) {
	seat = slices.IndexFunc(s.Players, func(p Player) bool { return name.Same(p.Name, wanted) })
	return seat, seat >= 0
}
