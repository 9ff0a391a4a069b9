package postgres_test

import (
	"context"
	"strings"
	"testing"

	"digitduel/internal/store/postgres"
	"digitduel/test/testkit"
)

// directAndPooled runs a test on an empty database that has some defaults, with and without PgBouncer.
// Only the test's own SQL goes to db, and is spared them.
func directAndPooled(t *testing.T, defaults []string, test func(t *testing.T, db testkit.Database, url string)) {
	for _, way := range []string{"direct", "pooled"} {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			db := testkit.EmptyPostgres(t)
			for _, setting := range defaults {
				db.Exec(t, alter(`set `+setting))
			}
			url := db.URL
			if way == "pooled" {
				url = testkit.StartPgBouncer(t, url)
			}
			test(t, withOption(db, "statement_timeout=0"), url)
		})
	}
}

func withOption(db testkit.Database, option string) testkit.Database {
	if strings.Contains(db.URL, "?") {
		return testkit.Database{URL: db.URL + "&" + option}
	}
	return testkit.Database{URL: db.URL + "?" + option}
}

func TestEveryTransactionIsReadCommitted(t *testing.T) {
	t.Parallel()
	directAndPooled(t, []string{`default_transaction_isolation = serializable`}, func(t *testing.T, _ testkit.Database, url string) {
		s := testkit.Database{URL: url}.Open(t).(*postgres.Store)
		for way, run := range s.Ways(t.Context()) {
			for range 2 { // the second finds its statements prepared
				if err := run(`select replace(current_setting('transaction_isolation'), 'read committed', '1')::int`); err != nil {
					t.Errorf("%s: %v", way, err)
				}
			}
		}
	})
}

// oneDay is a source with one row.
type oneDay struct{}

func (oneDay) Tables(context.Context) ([]string, error) { return []string{"users", "days"}, nil }
func (oneDay) Unchanged() error                         { return nil }

func (oneDay) Rows(_ context.Context, table string, _ []string, each func([]any) error) error {
	if table != "days" {
		return nil
	}
	return each([]any{"2030-03-04", "seed", 0})
}

func importOneDay(t *testing.T, url string) error {
	return postgres.Import(t.Context(), postgres.Config{URL: url}, oneDay{}, func(string, int) {})
}

func TestAnUpgradeAndAnImportIgnoreTheDefaults(t *testing.T) {
	t.Parallel()
	defaults := []string{
		`default_transaction_isolation = serializable`, `statement_timeout = 9000`, `lock_timeout = 9000`, `idle_in_transaction_session_timeout = 9000`,
	}
	directAndPooled(t, defaults, func(t *testing.T, db testkit.Database, url string) {
		db.Exec(t, `
			create function require_settings() returns boolean language plpgsql as $$ begin
				assert current_setting('transaction_isolation') = 'read committed', 'the isolation level is inherited';
				assert (current_setting('statement_timeout'), current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout'))
					= ('0', '0', '0'), 'a timeout is inherited';
				return true;
			end $$;
			create function check_migration() returns event_trigger language plpgsql as $$ begin
				perform require_settings();
				assert exists (select from pg_locks where locktype = 'advisory' and pid = pg_backend_pid()), 'the lock can be lost';
			end $$;
			create event trigger check_migration on ddl_command_end when tag in ('create table') execute function check_migration()`)
		testkit.Database{URL: url}.Open(t).Close()
		db.Exec(t, `alter table days add check (require_settings())`)
		if err := importOneDay(t, url); err != nil {
			t.Error(err)
		}
	})
}

func TestAnImportSeesAServerWhateverTheIsolationLevel(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	db.Exec(t, alter(`set default_transaction_isolation = ''repeatable read''`))
	new(testkit.Clock).StartApp(t, db.Open(t))
	wantError(t, importOneDay(t, db.URL), "in use")
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("want an error with %q, got %v", phrase, err)
	}
}
