package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/job"
	"digitduel/internal/store/sharedsql"
)

// Every transaction opens with its settings, in the same round trip. Settings of
// the session would be lost behind a pooler.
const (
	// Statements count on seeing what was committed while they waited for a lock, whatever the default
	// level is. This must come before any select. SET TRANSACTION would draw a warning in a batch.
	readCommitted = `set transaction_isolation = 'read committed'`
	begin         = `begin; ` + readCommitted + `; `

	// Planning a statement costs more than running it, so each is planned once for a connection. With
	// scans of whole tables and hash and merge joins off, a plan that was made while the tables were small
	// still goes by keys. One that was made from the statistics of a single match may scan until
	// autovacuum next analyses the tables.
	forReading = `select set_config('plan_cache_mode', 'force_generic_plan', true), set_config('enable_seqscan', 'off', true),
		set_config('enable_mergejoin', 'off', true), set_config('enable_hashjoin', 'off', true), set_config('jit', 'off', true)`

	// A write gives way to whoever holds a lock, so that its connection is soon free. It does
	// not keep its own locks if this instance is cut off, and is durable whatever the default is.
	forWriting = forReading + `, set_config('lock_timeout', '20ms', true), set_config('idle_in_transaction_session_timeout', '5s', true),
		case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end`
)

// Read implements sharedsql.Database.
func (p *pool) Read(ctx context.Context, each func(sharedsql.Row) error, statement string, args ...any) error {
	return p.run(ctx, forReading, p.slotsFor(ctx, p.reads), each, statement, args)
}

// WriteEach implements sharedsql.Database.
func (p *pool) WriteEach(ctx context.Context, each func(sharedsql.Row) error, statement string, lists ...[]any) error {
	return p.run(ctx, forWriting, p.slotsFor(ctx, p.writes), each, statement, lists...)
}

// Transact implements sharedsql.Database. A lock that is held elsewhere makes it admit.ErrConflict.
func (p *pool) Transact(ctx context.Context, work func(sharedsql.Tx) error) error {
	return p.use(ctx, p.slotsFor(ctx, p.writes), func(conn *pgx.Conn) error {
		return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{BeginQuery: begin + forWriting}, func(tx pgx.Tx) error {
			return work(sharedsql.Tx{
				Query:   within(tx, ""),
				Locking: func(lock sharedsql.Lock) sharedsql.Query { return within(tx, " "+string(lock)) },
				Commit: func(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
					return commit(&pgx.Batch{}, changes, func(batch *pgx.Batch) error { return tx.SendBatch(ctx, batch).Close() })
				},
			})
		})
	})
}

// LockClause implements sharedsql.Database.
func (p *pool) LockClause(lock sharedsql.Lock) string { return string(lock) }

// run runs a statement once for each list of arguments, all in one transaction and round trip.
func (p *pool) run(ctx context.Context, settings string, slots slots, each func(sharedsql.Row) error, statement string, lists ...[]any) error {
	batch := newBatch(settings)
	for _, args := range lists {
		batch.Queue(statement, args...).Query(func(rows pgx.Rows) error { return eachRow(rows, each) })
	}
	return p.use(ctx, slots, func(conn *pgx.Conn) error { return conn.SendBatch(ctx, batch).Close() })
}

func within(tx pgx.Tx, lock string) sharedsql.Query {
	return func(ctx context.Context, each func(sharedsql.Row) error, statement string, args ...any) error {
		rows, _ := tx.Query(ctx, statement+lock, args...) // rows has the error too
		return eachRow(rows, each)
	}
}

func eachRow(rows pgx.Rows, each func(sharedsql.Row) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// commitBatch writes in one round trip, on a connection that other writes leave free. It
// is only for grouped commits, and for the heartbeat, which checks that they can be made.
func (s *Store) commitBatch(ctx context.Context, slots slots, batch *pgx.Batch) error {
	return s.pool.use(ctx, slots, func(conn *pgx.Conn) error {
		// A batch is one transaction, which commits even if its results cannot be read.
		err := job.Recover(func() error { return conn.SendBatch(ctx, batch).Close() })
		if err != nil && answer(err) == nil && !badArgument(err) {
			return fmt.Errorf("%w: %w", admit.ErrUnconfirmed, err)
		}
		return err
	})
}

// newBatch begins a transaction that is sent in one round trip.
func newBatch(settings string) *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue(readCommitted)
	batch.Queue(settings)
	return batch
}
