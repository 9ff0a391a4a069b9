package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/job"
	"digitduel/internal/store/portable"
)

// Every transaction opens with its settings, in the same round trip. Settings of
// the session would be lost behind a pooler.
const (
	// Planning a statement costs more than running it, so one plan must do. That plan
	// must go by keys even if it was made while the tables were empty.
	forReading = `select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
		set_config('enable_mergejoin', 'off', true), set_config('enable_hashjoin', 'off', true), set_config('jit', 'off', true)`

	// A write gives way to whoever holds a lock, so that its connection is soon free. It does
	// not keep its own locks if this instance is cut off, and is durable whatever the default is.
	forWriting = forReading + `, set_config('lock_timeout', '20ms', true), set_config('idle_in_transaction_session_timeout', '5s', true),
		case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end`
)

// read runs one statement, in one round trip.
func (s *Store) read(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
	return s.runEach(ctx, forReading, s.pool.reads, each, statement, args)
}

// query is read, for a list of what the rows hold.
func query[T any](ctx context.Context, s *Store, scan pgx.RowToFunc[T], statement string, args ...any) (found []T, err error) {
	err = s.read(ctx, func(row portable.Row) error {
		value, err := scan(row.(pgx.Rows))
		found = append(found, value)
		return err
	}, statement, args...)
	return found, err
}

// write runs one statement as a transaction, in one round trip.
func (s *Store) write(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
	return s.runEach(ctx, forWriting, s.pool.writes, each, statement, args)
}

// runEach runs a statement once for each list of arguments, all in one transaction and round trip.
func (s *Store) runEach(ctx context.Context, settings string, slots slots, each func(portable.Row) error, statement string, lists ...[]any) error {
	batch := newBatch(settings)
	for _, args := range lists {
		batch.Queue(statement, args...).Query(func(rows pgx.Rows) error { return eachRow(rows, each) })
	}
	return s.pool.use(ctx, slots, func(conn *pgx.Conn) error { return conn.SendBatch(ctx, batch).Close() })
}

// transact runs several statements. It commits if write returns nil, and otherwise rolls
// back. A lock that is held elsewhere makes it game.ErrConflict.
func (s *Store) transact(ctx context.Context, write func(pgx.Tx) error) error {
	return s.pool.use(ctx, s.pool.writes, func(conn *pgx.Conn) error {
		return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{BeginQuery: "begin; " + forWriting}, write)
	})
}

// collect returns the rows of a statement inside transact.
func collect[T any](ctx context.Context, tx pgx.Tx, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := tx.Query(ctx, sql, args...) // rows has the error too
	return pgx.CollectRows(rows, scan)
}

// commitBatch writes in one round trip, on a connection that other writes leave free. It
// is only for grouped commits, and for the heartbeat that vouches for them.
func (s *Store) commitBatch(ctx context.Context, slots slots, batch *pgx.Batch) error {
	return s.pool.use(ctx, slots, func(conn *pgx.Conn) error {
		// A batch is one transaction, which commits even if its results cannot be read.
		err := job.Recover(func() error { return conn.SendBatch(ctx, batch).Close() })
		if err != nil && answer(err) == nil && !badArgument(err) {
			return fmt.Errorf("%w: %w", game.ErrUnconfirmed, err)
		}
		return err
	})
}

// newBatch begins a transaction that is sent in one round trip.
func newBatch(settings string) *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue(settings)
	return batch
}
