package api

import (
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/room"
	"digitduel/internal/sheet"
)

var (
	movesHeader   = []string{"correct", "wrong", "skipped", "timed_out", "no_play"}
	resultsHeader = slices.Concat([]string{"rank", "name", "points", "wins", "draws", "losses"}, movesHeader, []string{"external_id"})
)

func movesCells(m arena.Moves) []any {
	return []any{m.Correct, m.Wrong, m.Skipped, m.TimedOut, m.NoPlay}
}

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
			var externalID any
			if m.ExternalID != "" {
				externalID = m.ExternalID
			}
			table.Rows = append(table.Rows, slices.Concat(
				[]any{rank, m.Name, room.Points(m.Record), m.Wins, m.Draws, m.Losses}, movesCells(m.Moves), []any{externalID}))
		}
		return send(c, "results", table)
	}
}
