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
	err := s.transact(ctx, func(t *transaction) {
		t.fail(t.tx.QueryRowContext(ctx, heartbeat, timestamp(upSince), reset).Scan(&shared))
	})
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse(time.RFC3339, shared)
}
