package audit

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
)

// A standing is a line of a room's table.
type standing struct {
	member, name string
	rank         int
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
	for _, id := range selectIDs(a.t, a.db, `select id from rooms`) {
		members, known := unseen[id]
		delete(unseen, id)
		switch {
		case !known:
			a.report.add(Doubled, "room %s exists, but its creation was never acknowledged", id)
		case a.ledger.Deleted(id):
			a.report.add(Kept, "room %s was deleted, and is still there", id)
		default:
			a.checkRoom(id, members, tallies)
		}
	}
	for id := range unseen {
		if a.ledger.Deleted(id) {
			a.report.Counts["deleted: rooms"]++
		} else {
			a.report.add(Lost, "room %s is gone", id)
		}
	}
}

func (a *auditor) checkRoom(id uuid.UUID, joined []member, tallies map[uuid.UUID]tally) {
	members := slices.DeleteFunc(slices.Clone(joined), func(m member) bool { return a.ledger.Deleted(m.id) })
	got, want := a.storedTable(id), table(members, tallies)
	if !slices.Equal(got, want) {
		a.report.add(Standing, "room %s has %+v, but the results give %+v", id, got, want)
	}
	for _, shown := range a.ledger.shown[id] {
		if shown != rows(want) {
			a.report.add(Shown, "the host of room %s was given\n%sbut the results give\n%s", id, shown, rows(want))
		}
		a.report.Counts["checked: hosts' tables"]++
	}
	a.report.Counts["checked: rooms"]++
	a.report.Counts["checked: standings"] += len(members)
	a.report.Counts["deleted: members"] += len(joined) - len(members)
}

func (a *auditor) storedTable(id uuid.UUID) (lines []standing) {
	r, err := a.store.Room(a.t.Context(), id, time.Now())
	a.must(err)
	for i, rank := range r.Ranks() {
		m := r.Members[i]
		lines = append(lines, standing{m.ID.String(), m.Name, rank, tally{m.Wins, m.Draws, m.Losses, m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut, m.Moves.NoPlay}})
	}
	return lines
}

// table takes the members in the order of joining, which breaks ties.
func table(members []member, tallies map[uuid.UUID]tally) (lines []standing) {
	for _, m := range members {
		line := standing{m.id.String(), m.name, 1, tallies[m.id]}
		for _, other := range members {
			if tallies[other.id].points() > line.points() {
				line.rank++
			}
		}
		lines = append(lines, line)
	}
	slices.SortStableFunc(lines, func(x, y standing) int { return x.rank - y.rank })
	return lines
}

// rows is a table as results.csv has it, after its header.
func rows(lines []standing) (text string) {
	for _, s := range lines {
		text += fmt.Sprintf("%d,%s,%d,%d,%d,%d,%d,%d,%d,%d,%d,\r\n", s.rank, s.name, s.points(), s.wins, s.draws, s.losses, s.correct, s.wrong, s.skipped, s.timedOut, s.noPlay)
	}
	return text
}
