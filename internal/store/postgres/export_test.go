package postgres

import (
	"context"

	"digitduel/internal/store/sharedsql"

	"github.com/jackc/pgx/v5"
)

// Ways returns each way to run a statement whose one value is scanned as a number.
func (s *Store) Ways(ctx context.Context) map[string]func(sql string, args ...any) error {
	return map[string]func(string, ...any) error{
		"query": func(sql string, args ...any) error {
			_, err := sharedsql.Column[int](ctx, s.pool.Read, sql, args...)
			return err
		},
		"transact": func(sql string, args ...any) error {
			return s.pool.Transact(ctx, func(tx sharedsql.Tx) error {
				_, err := sharedsql.Column[int](ctx, tx.Query, sql, args...)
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
