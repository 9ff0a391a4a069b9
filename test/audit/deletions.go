package audit

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/test/testkit"
)

// Deleting notes that a match, user or room is to be deleted, or a member removed. It comes
// before the request, whose effect others may meet before it is acknowledged.
func (l *Ledger) Deleting(id uuid.UUID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.deleted[id] = true
}

// DeletingRated is Deleting for a finished rated match, whose result must outlive it.
// The users are by seat. It reports whether the other player has not called it first.
func (l *Ledger) DeletingRated(id uuid.UUID, finished time.Time, users [2]uuid.UUID, winners []int) (first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.deleted[id] {
		return false
	}
	l.deleted[id] = true
	r := result{match: id, kind: game.Rated, finished: finished}
	for i, user := range users {
		r.seats = append(r.seats, seat{user: user, tally: outcomeOf(i, winners)})
	}
	l.deletedResults = append(l.deletedResults, r)
	return true
}

// Deleted reports whether Deleting was called for something, or for the room of a match.
func (l *Ledger) Deleted(id uuid.UUID) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.deleted[id] || l.deleted[l.roomOf[id]]
}

// WithDeleted returns a copy of a finished ledger that has one deletion more.
func (l *Ledger) WithDeleted(id uuid.UUID) *Ledger {
	other := &Ledger{entries: l.entries}
	other.deleted = maps.Clone(l.deleted)
	other.deleted[id] = true
	return other
}

// withdrawn reports whether a player was deleted as a user or removed as a member, which resigns their match.
func (l *Ledger) withdrawn(p rules.Player) bool {
	return l.Deleted(p.ID) || l.Deleted(l.users[p.Owner])
}

// checkUsersOf checks that a match names its users, unless they were deleted.
func (a *auditor) checkUsersOf(m *game.Match) {
	for _, p := range m.Players {
		switch id := a.ledger.users[p.Owner]; {
		case !a.ledger.Deleted(id) && p.UserID != id:
			a.report.add(Lost, "match %s has the user %s in place of %s", m.ID, p.UserID, id)
		case a.ledger.Deleted(id) && (p.UserID != uuid.Nil || p.Name != "Former player"):
			a.report.add(Kept, "match %s still has the name or id of user %s", m.ID, id)
		}
	}
}

// checkLogsHaveMatches is needed because the log has no foreign key.
func (a *auditor) checkLogsHaveMatches() {
	for _, id := range selectIDs(a.t, a.db, `select distinct match_id from events where not exists (select 1 from matches where id = match_id)`) {
		a.report.add(Kept, "match %s is gone, but its log is not", id)
	}
}

// RoomsRemain reports whether a room that was deleted is still stored. The servers finish such deletions in the background.
func RoomsRemain(t testing.TB, db testkit.Database, ledger *Ledger) bool {
	t.Helper()
	return slices.ContainsFunc(selectIDs(t, db, `select id from rooms`), ledger.Deleted)
}
