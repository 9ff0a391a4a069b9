package sqlite

import (
	"context"
	"database/sql"
	"slices"
	"strings"
	"time"

	"digitduel/internal/store/portable"
)

func (s *Store) portable() portable.Database {
	transact := func(ctx context.Context, work func(portable.Query) error) error {
		return s.transact(ctx, func(t *transaction) { t.fail(work(on(t))) })
	}
	return portable.Database{
		Transact: transact,
		Write: func(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
			return transact(ctx, func(q portable.Query) error { return q(ctx, each, statement, args...) })
		},
		WriteEach: func(ctx context.Context, each func(portable.Row) error, statement string, lists [][]any) error {
			return transact(ctx, func(q portable.Query) (err error) {
				for i := 0; i < len(lists) && err == nil; i++ {
					err = q(ctx, each, statement, lists[i]...)
				}
				return err
			})
		},
		Read: func(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
			_, err := query(ctx, s, func(rows *sql.Rows, _ *struct{}) error { return each(rows) }, statement, asStored(args)...)
			return err
		},
	}
}

// on runs statements in a transaction. It holds the whole file's lock, so they need no other.
func on(t *transaction) portable.Query {
	return func(ctx context.Context, each func(portable.Row) error, statement string, args ...any) error {
		statement = strings.TrimSuffix(strings.TrimSuffix(statement, " for update"), " for share")
		prepared, err := t.statements.in(ctx, t.tx, statement)
		if err != nil {
			return err
		}
		rows, err := prepared.QueryContext(ctx, asStored(args)...)
		if err != nil {
			return err
		}
		defer func() { _ = rows.Close() }()
		for rows.Next() {
			if err := each(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	}
}

func asStored(args []any) []any {
	stored := slices.Clone(args)
	for i, arg := range args {
		if t, ok := arg.(time.Time); ok {
			stored[i] = timestamp(t)
		}
	}
	return stored
}
