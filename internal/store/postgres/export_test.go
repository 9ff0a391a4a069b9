package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Ways returns each way to run a statement whose one value is scanned as a number.
func (s *Store) Ways(ctx context.Context) map[string]func(sql string, args ...any) error {
	return map[string]func(string, ...any) error{
		"query": func(sql string, args ...any) error {
			_, err := query(ctx, s, pgx.RowTo[int], sql, args...)
			return err
		},
		"transact": func(sql string, args ...any) error {
			return s.transact(ctx, func(tx pgx.Tx) error {
				_, err := collect(ctx, tx, pgx.RowTo[int], sql, args...)
				return err
			})
		},
		"commitBatch": func(sql string, args ...any) error {
			batch := newBatch(forWriting)
			batch.Queue(sql, args...).QueryRow(func(row pgx.Row) error { return row.Scan(new(int)) })
			return s.commitBatch(ctx, s.pool.commits, batch)
		},
	}
}
