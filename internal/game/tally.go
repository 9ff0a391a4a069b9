package game

import (
	"maps"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

// A Tally counts a player's turns in which the target could be made.
type Tally struct {
	Right, Missed int
}

// tally counts an event of a command that was applied to d's state. Only a room's match
// does, so that its host can be told who is in difficulty with no log being read.
func (d *draft) tally(event rules.Event) {
	move, ok := event.(rules.Move)
	if !ok || d.Kind != InRoom {
		return
	}
	player := d.Players[move.Seat]
	t := d.Tallies[player.ID]
	switch {
	case move.Verdict == expr.Correct:
		t.Right++
	case solver.CanMake(player.Hand, d.Target, d.Options.Operators):
		t.Missed++
	default:
		return
	}
	tallies := make(map[uuid.UUID]Tally, len(d.Players))
	maps.Copy(tallies, d.Tallies)
	tallies[player.ID] = t
	d.Tallies = tallies
}
