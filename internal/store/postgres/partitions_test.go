package postgres_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/store/storetest"
	"digitduel/test/testkit"
)

const partitions = 4

// partitioned returns a database whose match tables are hash partitions by the match's id, with the same keys, indexes and views.
func partitioned(t testing.TB) testkit.Database {
	db := testkit.Postgres(t)
	rows, _ := testkit.Connect(t, db.URL).Query(t.Context(), `
		select format('alter table %s add %s', conrelid::regclass, pg_get_constraintdef(oid)) from pg_constraint where confrelid = 'matches'::regclass
		union all
		(select format('create view %s as %s', viewname, definition) from pg_views where schemaname = 'public' order by viewname)`)
	restore, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		t.Fatal(err)
	}
	var steps []string
	for table, key := range map[string]string{"matches": "id", "seats": "match_id", "games": "match_id", "events": "match_id", "participants": "match_id", "recent_changes": "match_id"} {
		steps = append(steps, fmt.Sprintf(`alter table %s rename to whole; create table %[1]s (like whole including all) partition by hash (%s); drop table whole cascade`, table, key))
		for n := range partitions {
			steps = append(steps, fmt.Sprintf(`create table %s_%d partition of %[1]s for values with (modulus %[3]d, remainder %[2]d)`, table, n, partitions))
		}
	}
	db.Exec(t, strings.Join(append(steps, restore...), "; "))
	return db
}

func TestTheMatchTablesCanBePartitioned(t *testing.T) {
	t.Parallel()
	storetest.Run(t, partitioned)
}
