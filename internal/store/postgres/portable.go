package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/store/portable"
)

func (s *Store) portable() portable.Database {
	return portable.Database{
		Read:  s.read,
		Write: s.write,
		WriteEach: func(ctx context.Context, each func(portable.Row) error, statement string, args [][]any) error {
			return s.runEach(ctx, forWriting, s.pool.writes, each, statement, args...)
		},
		Transact: func(ctx context.Context, work func(portable.Query) error) error {
			return s.transact(ctx, func(tx pgx.Tx) error { return work(within(tx)) })
		},
	}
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
