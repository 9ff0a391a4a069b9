package postgres_test

import (
	"errors"
	"testing"

	"digitduel/internal/admit"
	"digitduel/internal/store/postgres"
	"digitduel/test/testkit"
)

func TestABugIsNoOutageAndSaysIfItMayHaveWritten(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	s, admin := db.Open(t).(*postgres.Store), testkit.Connect(t, db.URL)
	db.Exec(t, `create table written (n int)`)
	for way, run := range s.Ways(t.Context()) {
		for bug, argument := range map[string]any{"encoding": struct{}{}, "scanning": 1} {
			sql := `insert into written values ($1) returning 'no number'`
			if way == "query" {
				sql = `select 'no number' where $1::int > 0`
			}
			err := run(sql, argument)
			if err == nil || errors.Is(err, admit.ErrUnavailable) || errors.Is(err, admit.ErrConflict) {
				t.Errorf("%s, a bug in %s: got %v", way, bug, err)
			}
			deleted, failure := admin.Exec(t.Context(), `delete from written`)
			if failure != nil || (deleted.RowsAffected() > 0) != errors.Is(err, admit.ErrUnconfirmed) {
				t.Errorf("%s, a bug in %s: %s (%v) after %v", way, bug, deleted, failure, err)
			}
		}
		if err := run(`select pg_terminate_backend(pg_backend_pid())::int`); !errors.Is(err, admit.ErrUnavailable) {
			t.Errorf("%s, a lost connection: got %v", way, err)
		}
	}
}
