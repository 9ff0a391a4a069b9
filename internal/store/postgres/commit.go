package postgres

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"digitduel/internal/game"
	"digitduel/internal/store/sharedsql"
)

// Commit implements game.Writer, in one statement and one round trip.
func (s *Store) Commit(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
	return commit(newBatch(forWriting), changes, func(batch *pgx.Batch) error { return s.commitBatch(ctx, s.pool.commits, batch) })
}

func commit(batch *pgx.Batch, changes []*game.Change, send func(*pgx.Batch) error) ([]*game.Change, error) {
	rows, proposed := sharedsql.Rows{}, make([][]any, len(changes))
	for i, c := range changes {
		rows.Add(c)
		proposed[i] = sharedsql.GuardValues(c)
	}
	args, used := appendColumns(nil, proposed), 0
	for i, statement := range sharedsql.Statements {
		if rows[statement] != nil {
			args, used = appendColumns(args, rows[statement]), used|1<<i
		}
	}
	var applied [][16]byte
	batch.Queue(commitSQL(used), args...).QueryRow(func(row pgx.Row) error { return row.Scan(&applied) })
	if err := send(batch); err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(changes), func(c *game.Change) bool { return !slices.Contains(applied, [16]byte(c.After.ID)) }), nil
}

// guard begins every commit. Skipping a locked match keeps it from holding up the others, and
// two instances from deadlocking. Each offset keeps its test a look-up by key.
const guard = `
with applied as (
    select array(
        select id
        from (select unnest($1::uuid[]) as id, unnest($2::int[]) as revision, unnest($3::bytea[]) as key, unnest($4::text[]) as code,
            unnest($5::timestamptz[]) as at) c
        where case when c.revision = 0
            then not exists (select from join_codes j where j.code = c.code offset 0)
             and not exists (select from creation_keys k where k.idempotency_key = c.key offset 0)
            else exists (select from matches m where m.id = c.id and m.revision = c.revision and m.updated_at = c.at for no key update skip locked)
             and not exists (select from events e where e.match_id = c.id and e.idempotency_key = c.key offset 0) end
    ) as ids
)`

// writeRows gives a statement the rows of the changes that were applied. Its limit is none, but makes the
// planner expect one row. It then looks each up by key, however small a table was when it was analysed.
const writeRows = `
, write%d as (
    with r as (select * from (select %s) given where match_id = any ((select ids from applied)::uuid[]) limit (select null::int))
    %s
)`

const guardParameters = 5

var commitTexts sync.Map

// commitSQL joins the guard with the statements whose bits are set in used. It leaves out the
// others, because Postgres sets up every table that a statement names each time that it runs.
func commitSQL(used int) string {
	if text, found := commitTexts.Load(used); found {
		return text.(string)
	}
	text, parameter := guard, guardParameters
	for i, statement := range sharedsql.Statements {
		if used&(1<<i) == 0 {
			continue
		}
		var columns []string
		for n, name := range statement.Columns {
			parameter++
			kind := statement.Types[n]
			sentAs := strings.Replace(kind, "match_status", "text", 1) // pgx does not know our types
			columns = append(columns, fmt.Sprintf("unnest($%d::%s[])::%s as %s", parameter, sentAs, kind, name))
		}
		text += fmt.Sprintf(writeRows, i, strings.Join(columns, ", "), statement.SQL)
	}
	text += "\nselect ids from applied"
	commitTexts.Store(used, text)
	return text
}

// appendColumns passes rows as an array for each column.
func appendColumns(args []any, rows [][]any) []any {
	for n := range rows[0] {
		column := make(pgtype.FlatArray[any], len(rows))
		for i, row := range rows {
			column[i] = row[n]
			if id, ok := row[n].(uuid.UUID); ok {
				column[i] = pgtype.UUID{Bytes: id, Valid: true} // or pgx would format it and parse it again
			}
		}
		args = append(args, column)
	}
	return args
}
