package sqlite

import (
	"context"
	"time"

	"digitduel/internal/store/sharedsql"
)

// Counting the beats also keeps SQLite from skipping a write that changes nothing.
const heartbeat = `
insert into uptime (only_row, up_since, beats) values (1, $1, 1)
on conflict do update set up_since = iif($2, $1, min(up_since, $1)), beats = beats + 1
returning up_since`

// A full disk may have room for a heartbeat's one page, but not for a move's several. So
// after such a failure a heartbeat also adds an event of many pages, and deletes it.
var trialWrite = []string{
	`pragma defer_foreign_keys = on`, // until the commit
	`insert into events (match_id, seq, at, type, data) values ('trial', 1, '', 'trial', hex(zeroblob(64000)))`,
	`delete from events where match_id = 'trial'`,
}

// Heartbeat implements uptime.Store.
func (s *Store) Heartbeat(ctx context.Context, upSince time.Time, reset bool) (shared time.Time, _ error) {
	trial := s.db.diskFailed.Swap(false)
	err := s.db.transactNext(ctx, func(tx sharedsql.Tx) error {
		if trial {
			if err := tx.ExecEach(ctx, trialWrite); err != nil {
				return err
			}
		}
		return tx.Query(ctx, func(row sharedsql.Row) error { return row.Scan(sharedsql.Time(&shared)) }, heartbeat, upSince, reset)
	})
	if err != nil && trial {
		s.db.diskFailed.Store(true)
	}
	return shared, err
}

// Now implements uptime.Clock. SQLite has no clock but the machine's.
func (s *Store) Now(context.Context) (time.Time, error) { return time.Now(), nil }
