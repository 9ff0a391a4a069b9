package testkit

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/store"
	"digitduel/internal/store/postgres"
	"digitduel/internal/store/sqlite"
)

var shared struct {
	sync.Once
	url string
	err error
}

// Postgres returns the URL of an empty database that the test has to itself. It is
// made on the server of TEST_DATABASE_URL, or else on one that the package shares.
func Postgres(t testing.TB) string {
	t.Helper()
	if admin := os.Getenv("TEST_DATABASE_URL"); admin != "" {
		return NewDatabase(t, admin)
	}
	bin := postgresBin(t)
	shared.Do(func() {
		// This one is never crashed, so it needs no fsync.
		c, err := newCluster(bin, "-c", "fsync=off", "-c", "max_connections=300")
		onExit(c.remove)
		shared.url, shared.err = c.URL, err
	})
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return NewDatabase(t, shared.url)
}

// NewDatabase creates a database on the server at admin, for as long as the test.
func NewDatabase(t testing.TB, admin string) string {
	t.Helper()
	name := "digitduel_" + strings.ToLower(rand.Text())
	u, err := url.Parse(admin)
	if err == nil {
		err = execute(admin, "create database "+name)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = execute(admin, "drop database "+name+" with (force)") })
	u.Path = "/" + name
	return u.String()
}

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

// OnBothStores runs a test on an empty database of each kind.
func OnBothStores(t *testing.T, test func(*testing.T, Database)) {
	t.Run("postgres", func(t *testing.T) { test(t, Database{URL: Postgres(t)}) })
	t.Run("sqlite", func(t *testing.T) { test(t, Database{Dir: t.TempDir()}) })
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
