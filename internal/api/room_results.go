package api

import (
	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/sheet"
)

var resultsHeader = []string{"rank", "name", "points", "wins", "draws", "losses", "correct", "wrong", "skipped", "timed_out"}

// roomResults handles a download of a room's standings.
func (a *api) roomResults(send func(c *call, name string, table sheet.Table) error) func(*call, uuid.UUID) error {
	return func(c *call, id uuid.UUID) error {
		r, err := a.Rooms.ReadAsHost(c.r.Context(), id, c.who)
		if err != nil {
			return err
		}
		table := sheet.Table{Name: "Results", Header: resultsHeader}
		for i, rank := range r.Ranks() {
			m := r.Members[i]
			table.Rows = append(table.Rows, []any{
				rank, m.Name, room.Points(m.Record), m.Wins, m.Draws, m.Losses, m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut,
			})
		}
		return send(c, "results", table)
	}
}
