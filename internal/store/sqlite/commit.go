package sqlite

import (
	"context"
	"fmt"
	"strings"

	"digitduel/internal/game"
	"digitduel/internal/store/sharedsql"
)

// Commit implements game.Writer.
func (s *Store) Commit(ctx context.Context, changes []*game.Change) (applied []*game.Change, _ error) {
	err := s.db.transactNext(ctx, func(tx sharedsql.Tx) (err error) {
		applied, err = tx.Commit(ctx, changes)
		return err
	})
	return applied, err
}

// AwaitDurable implements game.Writer. Only what is durable can be read.
func (s *Store) AwaitDurable(context.Context) error { return nil }

const guard = `
select 1 where iif($2 = 0,
    not exists (select 1 from join_codes where code = $4) and not exists (select 1 from creation_keys where idempotency_key = $3),
    exists (select 1 from matches where id = $1 and revision = $2 and updated_at = $5)
    and not exists (select 1 from events where match_id = $1 and idempotency_key = $3))`

// oneRowSQL has each statement of a commit with one row as r, since there are no round trips to save.
var oneRowSQL = func() (texts []string) {
	for _, s := range sharedsql.Statements {
		texts = append(texts, fmt.Sprintf("with r (%s) as (select ?%s) %s", strings.Join(s.Columns, ", "), strings.Repeat(", ?", len(s.Columns)-1), s.SQL))
	}
	return texts
}()

func commit(ctx context.Context, q sharedsql.Query, changes []*game.Change) (applied []*game.Change, _ error) {
	rows := sharedsql.Rows{}
	for _, c := range changes {
		passed, err := sharedsql.Column[int](ctx, q, guard, sharedsql.GuardValues(c)...)
		if err != nil {
			return nil, err
		} else if passed != nil {
			applied = append(applied, c)
			rows.Add(c)
		}
	}
	for i, statement := range sharedsql.Statements {
		for _, row := range rows[statement] {
			if err := q.Exec(ctx, oneRowSQL[i], row...); err != nil {
				return nil, err
			}
		}
	}
	return applied, nil
}
