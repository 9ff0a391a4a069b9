package testkit

import (
	"context"
	"database/sql"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/store"
	"digitduel/internal/store/postgres"
	"digitduel/internal/store/sqlite"
)

// Connect opens a connection for a test's own SQL.
func Connect(t testing.TB, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.Background()) })
	return conn
}

// A Database is where a test keeps matches: Postgres at URL, or SQLite in Dir.
type Database struct{ URL, Dir string }

// OnBothStores runs a test on a migrated database of each kind. The two run in parallel,
// once the calling test's function has returned.
func OnBothStores(t *testing.T, test func(*testing.T, Database)) {
	onEach(t, test, Postgres, SQLite)
}

// OnEmptyStores is OnBothStores for databases that have no tables yet.
func OnEmptyStores(t *testing.T, test func(*testing.T, Database)) {
	onEach(t, test, EmptyPostgres, EmptySQLite)
}

func onEach(t *testing.T, test func(*testing.T, Database), postgres, sqlite func(testing.TB) Database) {
	for name, create := range map[string]func(testing.TB) Database{"postgres": postgres, "sqlite": sqlite} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, create(t))
		})
	}
}

// Env is the settings that make a server use the database.
func (d Database) Env() []string {
	return []string{"DATABASE_URL=" + d.URL, "DATA_DIR=" + d.Dir}
}

// Config is what opens the database.
func (d Database) Config() store.Config {
	return store.Config{Postgres: postgres.Config{URL: d.URL}, DataDir: d.Dir}
}

// Open opens the database as a store, for as long as the test.
func (d Database) Open(t testing.TB) store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), d.Config())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// SQL opens the database for a test's own statements.
func (d Database) SQL(t testing.TB) *sql.DB {
	t.Helper()
	driver, source := "pgx", d.URL
	if d.URL == "" {
		driver, source = "sqlite", filepath.Join(d.Dir, sqlite.FileName)+"?_pragma=busy_timeout(10000)"
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Exec runs statements of a test's own.
func (d Database) Exec(t testing.TB, statements string) {
	t.Helper()
	if _, err := d.SQL(t).ExecContext(t.Context(), statements); err != nil {
		t.Fatal(err)
	}
}
