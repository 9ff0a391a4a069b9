package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Every transaction opens with its settings, in the same round trip. Settings of
// the session would be lost behind a pooler.
const (
	// Planning a statement costs more than running it, so one plan must do. That plan
	// must go by keys even if it was made while the tables were empty.
	forReading = `select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
		set_config('enable_mergejoin', 'off', true), set_config('jit', 'off', true)`

	// A write does not keep its locks if this instance is cut off, and is durable
	// whatever the database's default is.
	forHeartbeat = forReading + `, set_config('idle_in_transaction_session_timeout', '5s', true),
		case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end`

	// Most writes also give way to whoever holds a lock, so that the writer is soon free
	// for other matches.
	forWriting = forHeartbeat + `, set_config('lock_timeout', '20ms', true)`
)

// newBatch begins a transaction that is sent in one round trip.
func newBatch(settings string) *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue(settings)
	return batch
}

func query[T any](ctx context.Context, s *Store, settings string, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	var found []T
	batch := newBatch(settings)
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) (err error) {
		found, err = pgx.CollectRows(rows, scan)
		return err
	})
	err := s.pool.SendBatch(ctx, batch).Close()
	return found, s.classify(err)
}
