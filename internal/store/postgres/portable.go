package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/semaphore"

	"digitduel/internal/store/portable"
)

func (s *Store) portable() portable.Database {
	return portable.Database{
		Read:  s.alone(forReading, s.pool.reads),
		Write: s.alone(forWriting, s.pool.writes),
		WriteEach: func(ctx context.Context, each func(portable.Row) error, statement string, args [][]any) error {
			return s.runEach(ctx, forWriting, s.pool.writes, each, statement, args...)
		},
		Transact: func(ctx context.Context, work func(portable.Query) error) error {
			return s.transact(ctx, func(tx pgx.Tx) error { return work(within(tx)) })
		},
	}
}

// alone runs each statement as a transaction, in one round trip.
func (s *Store) alone(settings string, queue *semaphore.Weighted) portable.Query {
	return func(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
		return s.runEach(ctx, settings, queue, each, statement, args)
	}
}

func (s *Store) runEach(ctx context.Context, settings string, queue *semaphore.Weighted, each func(portable.Row) error, statement string, lists ...[]any) error {
	batch := newBatch(settings)
	for _, args := range lists {
		batch.Queue(statement, args...).Query(func(rows pgx.Rows) error { return eachRow(rows, each) })
	}
	return s.pool.use(ctx, queue, func(conn *pgx.Conn) error { return conn.SendBatch(ctx, batch).Close() })
}

func within(tx pgx.Tx) portable.Query {
	return func(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
		rows, _ := tx.Query(ctx, statement, args...) // rows has the error too
		return eachRow(rows, each)
	}
}

func eachRow(rows pgx.Rows, each func(portable.Row) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
