package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"digitduel/internal/store/sharedsql"
)

const heartbeat = `
insert into uptime (up_since, beats) values ($1, 1)
on conflict (only_row) do update
set up_since = case when $2 then excluded.up_since else least(uptime.up_since, excluded.up_since) end, beats = uptime.beats + 1
returning up_since`

// On a full disk one small row can still be updated, while a move needs new pages. So
// after such a failure a heartbeat also writes some pages of events, and deletes them.
const (
	addTrialEvents = `
		insert into events (match_id, seq, at, type, data)
		select $1, seq, now(), 'trial', to_json(repeat('x', 1000)) from generate_series(1, 128) seq`
	deleteTrialEvents = `delete from events where match_id = $1`
)

// Heartbeat implements uptime.Store. If it runs out of time, all connections are replaced:
// after a failover they may be dead without having closed.
func (s *Store) Heartbeat(ctx context.Context, upSince time.Time, reset bool) (shared time.Time, _ error) {
	batch := newBatch(forWriting)
	trial := s.pool.diskFailed.Swap(false)
	if trial {
		id := uuid.New()
		batch.Queue(addTrialEvents, id)
		batch.Queue(deleteTrialEvents, id)
	}
	batch.Queue(heartbeat, upSince, reset).QueryRow(func(row pgx.Row) error { return row.Scan(&shared) })
	err := s.commitBatch(ctx, s.pool.heartbeat, batch)
	if err != nil && trial {
		s.pool.diskFailed.Store(true)
	}
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		s.pool.disconnect()
	}
	return shared.UTC(), err
}

// Now implements uptime.Clock.
func (s *Store) Now(ctx context.Context) (now time.Time, _ error) {
	err := s.pool.Read(ctx, func(row sharedsql.Row) error { return row.Scan(&now) }, `select clock_timestamp()`)
	return now, err
}
