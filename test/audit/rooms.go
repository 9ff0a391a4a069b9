package audit

import (
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
)

// A standing is a line of a room's table.
type standing struct {
	member string
	rank   int
	tally
}

func (a *auditor) checkRooms() {
	tallies := map[uuid.UUID]tally{} // by member, whose id is their player's too
	for _, r := range a.resultsOf(game.InRoom) {
		for _, s := range r.seats {
			tallies[s.player] = tallies[s.player].plus(s.tally)
			a.report.Counts.addIf(s.draws > 0, "checked: members' draws")
		}
	}
	unseen := maps.Clone(a.ledger.rooms)
	a.eachID("rooms", func(id uuid.UUID) {
		members, known := unseen[id]
		delete(unseen, id)
		if !known {
			a.report.add(Doubled, "room %s exists, but its creation was never acknowledged", id)
		} else if got, want := a.storedTable(id), table(members, tallies); !slices.Equal(got, want) {
			a.report.add(Standing, "room %s has %+v, but the results give %+v", id, got, want)
		}
		a.report.Counts["checked: rooms"]++
		a.report.Counts["checked: standings"] += len(members)
	})
	for id := range unseen {
		a.report.add(Lost, "room %s is gone", id)
	}
}

func (a *auditor) storedTable(id uuid.UUID) (lines []standing) {
	r, err := a.store.Room(a.t.Context(), id, time.Now())
	a.must(err)
	for i, rank := range r.Ranks() {
		m := r.Members[i]
		lines = append(lines, standing{m.ID.String(), rank, tally{m.Wins, m.Draws, m.Losses, m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut}})
	}
	return lines
}

// table takes the members in the order of joining, which breaks ties.
func table(members []uuid.UUID, tallies map[uuid.UUID]tally) (lines []standing) {
	for _, id := range members {
		line := standing{id.String(), 1, tallies[id]}
		for _, other := range members {
			if tallies[other].points() > line.points() {
				line.rank++
			}
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(x, y standing) int { return x.rank - y.rank })
	return lines
}
