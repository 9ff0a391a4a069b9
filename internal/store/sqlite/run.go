package sqlite

import (
	"context"
	"database/sql"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/store/sharedsql"
)

// connections run statements on the file.
type connections struct {
	writer      *sql.DB // one connection, as SQLite has one writer
	writerQueue *semaphore.Weighted
	statements  statements // of the writer

	requests, background share

	// diskFailed says that a write has failed for the disk since the last trial write.
	diskFailed atomic.Bool
}

// A share is what one kind of work has to itself: readers, and one place in the writer's queue.
// So grouped commits and heartbeats never wait behind more than two other writes.
type share struct {
	reader *sql.DB
	writes *semaphore.Weighted
}

func (c *connections) all() []*sql.DB {
	return []*sql.DB{c.requests.reader, c.background.reader, c.writer}
}

func (c *connections) shareOf(ctx context.Context) share {
	if admit.IsBackground(ctx) {
		return c.background
	}
	return c.requests
}

// Read implements sharedsql.Database.
func (c *connections) Read(ctx context.Context, each func(sharedsql.Row) error, statement string, args ...any) error {
	conn, err := c.shareOf(ctx).reader.Conn(ctx)
	if err != nil {
		return admit.Unavailable(err)
	}
	defer func() { _ = conn.Close() }()
	rows, err := conn.QueryContext(ctx, statement, asStored(args)...)
	if err == nil {
		err = eachRow(rows, each)
	}
	return classify(ctx, err)
}

// WriteEach implements sharedsql.Database.
func (c *connections) WriteEach(ctx context.Context, each func(sharedsql.Row) error, statement string, lists ...[]any) error {
	return c.Transact(ctx, func(tx sharedsql.Tx) error {
		for _, args := range lists {
			if err := tx.Query(ctx, each, statement, args...); err != nil {
				return err
			}
		}
		return nil
	})
}

// Transact implements sharedsql.Database.
func (c *connections) Transact(ctx context.Context, work func(sharedsql.Tx) error) error {
	writes := c.shareOf(ctx).writes
	if err := writes.Acquire(ctx, 1); err != nil {
		return admit.Unavailable(err)
	}
	defer writes.Release(1)
	return c.transactNext(ctx, work)
}

// LockClause implements sharedsql.Database. A transaction has the whole file's lock.
func (c *connections) LockClause(sharedsql.Lock) string { return "" }

// transactNext goes ahead of the writes that are waiting. It is only for grouped commits,
// and for the heartbeat, which checks that they can be made.
func (c *connections) transactNext(ctx context.Context, work func(sharedsql.Tx) error) error {
	if err := c.writerQueue.Acquire(ctx, 1); err != nil {
		return admit.Unavailable(err)
	}
	defer c.writerQueue.Release(1)
	defer c.statements.prepareMissing(ctx, c.writer)
	tx, err := c.writer.BeginTx(ctx, nil)
	if err != nil {
		return admit.Unavailable(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	query := c.within(tx)
	err = work(sharedsql.Tx{
		Query:   query,
		Locking: func(sharedsql.Lock) sharedsql.Query { return query }, // the transaction has the whole file's lock
		Commit: func(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
			return commit(ctx, query, changes)
		},
	})
	if err == nil {
		err = tx.Commit()
	}
	if diskFault(err) {
		c.diskFailed.Store(true)
	}
	return classify(ctx, err)
}

func (c *connections) within(tx *sql.Tx) sharedsql.Query {
	return func(ctx context.Context, each func(sharedsql.Row) error, statement string, args ...any) error {
		prepared, err := c.statements.in(ctx, tx, statement)
		if err != nil {
			return err
		}
		rows, err := prepared.QueryContext(ctx, asStored(args)...)
		if err != nil {
			return err
		}
		return eachRow(rows, each)
	}
}

func eachRow(rows *sql.Rows, each func(sharedsql.Row) error) error {
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// asStored turns times into text that sorts.
func asStored(args []any) []any {
	stored := make([]any, len(args))
	for i, arg := range args {
		stored[i] = arg
		if t, ok := arg.(time.Time); ok {
			stored[i] = t.UTC().Format("2006-01-02T15:04:05.000Z")
		}
	}
	return stored
}
