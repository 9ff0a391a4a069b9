package sqlite

import (
	"context"
	"time"
)

// Counting the beats also keeps SQLite from skipping a write that changes nothing.
const heartbeat = `
insert into uptime (only_row, up_since, beats) values (1, ?1, 1)
on conflict do update set up_since = iif(?2, ?1, min(up_since, ?1)), beats = beats + 1
returning up_since`

// Heartbeat implements uptime.Store.
func (s *Store) Heartbeat(ctx context.Context, upSince time.Time, reset bool) (time.Time, error) {
	var shared string
	trial := s.diskFailed.Swap(false)
	err := s.transactNext(ctx, func(t *transaction) {
		if trial {
			t.writeTrialEvent()
		}
		t.fail(t.tx.QueryRowContext(ctx, heartbeat, timestamp(upSince), reset).Scan(&shared))
	})
	if err != nil {
		if trial {
			s.diskFailed.Store(true)
		}
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339, shared)
}

// writeTrialEvent adds and deletes an event of many pages. A full disk may have room
// for a heartbeat's one page, but not for a move's several.
func (t *transaction) writeTrialEvent() {
	t.exec(`pragma defer_foreign_keys = on`) // until the commit
	t.exec(`insert into events (match_id, seq, at, type, data) values ('trial', 1, '', 'trial', hex(zeroblob(64000)))`)
	t.exec(`delete from events where match_id = 'trial'`)
}
