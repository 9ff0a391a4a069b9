package game

import (
	"context"
	"errors"

	"github.com/google/uuid"
)

// A failover to a standby that lags loses commits that this instance has seen. That shows when a read
// lacks what was known before it began. The streams concerned then end, and their readers start again.
var errChangesLost = errors.New("the database has lost changes that the stream may have sent")

// sameState also compares times, since a revision that was lost is used again.
func sameState(a, b *Match) bool { return a.Revision == b.Revision && a.UpdatedAt.Equal(b.UpdatedAt) }

// lostIn reports whether a read that began after the tail was taken lacks the tail's last change.
// If the match has moved on since, it can tell only from the event at the tail's version.
func (t tail) lostIn(m *Match, events []Event) bool {
	switch {
	case t.deleted || t.match == nil:
		return t.deleted
	case m.Revision <= t.match.Revision:
		return !sameState(m, t.match)
	default:
		last := eventsAfter(events, t.match.Version-1)
		return len(last) > 0 && last[0].Seq == t.match.Version && !last[0].At.Equal(t.match.UpdatedAt)
	}
}

// restartIfLost ends a match's watches if a read shows that what was known before it has been lost.
func (f *feeds) restartIfLost(known tail, m *Match, events []Event) {
	if known.lostIn(m, events) {
		f.Update(m.ID, func(t tail) (tail, bool) {
			return tail{match: m, restarts: t.restarts + 1}, t.restarts == known.restarts
		})
	}
}

// lostIn reports whether a later read of a token's activity lacks a change that is in this one.
func (known Activity) lostIn(ctx context.Context, store Reader, found Activity) (bool, error) {
	var unlisted []uuid.UUID // by a listing's expiry, or because the token's part in it was lost
	for id, version := range known {
		if stored, listed := found[id]; listed && stored < version {
			return true, nil
		} else if !listed && version != Deleted {
			unlisted = append(unlisted, id)
		}
	}
	if unlisted == nil {
		return false, nil
	}
	revisions, err := store.Revisions(ctx, unlisted)
	for i, revision := range revisions {
		if revision < known[unlisted[i]] {
			return true, err
		}
	}
	return false, err
}
