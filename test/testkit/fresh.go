package testkit

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"digitduel/internal/store"
	"digitduel/internal/store/sqlite"
	"digitduel/test/skip"
)

// Postgres returns a migrated database that the test has to itself. It is made on the
// server of TEST_DATABASE_URL, or else on one that the package shares.
func Postgres(t testing.TB) Database {
	t.Helper()
	admin := sharedPostgres(t)
	template := migratedPostgres.get(t, func() (string, error) {
		name, db, err := createDatabase(admin, "template0")
		if err != nil {
			return "", err
		}
		AtExit(func() { dropDatabase(admin, name) })
		return name, migrate(db)
	})
	return copyDatabase(t, admin, template)
}

// EmptyPostgres is like Postgres, but the database has no tables.
func EmptyPostgres(t testing.TB) Database {
	t.Helper()
	return NewDatabase(t, sharedPostgres(t))
}

// NewDatabase creates an empty database on the server at admin, for as long as the test.
func NewDatabase(t testing.TB, admin string) Database {
	t.Helper()
	return copyDatabase(t, admin, "template0")
}

// AnyDatabase is for a test in which no store has a part. It is SQLite wherever that can run.
func AnyDatabase(t testing.TB) Database {
	t.Helper()
	if RaceDetector() {
		return ReusedPostgres(t)
	}
	return SQLite(t)
}

// SQLite returns a migrated database that the test has to itself.
func SQLite(t testing.TB) Database {
	t.Helper()
	if RaceDetector() {
		skip.Because(t, "SQLite, which the race detector makes so slow that requests time out")
	}
	original := migratedSQLite.get(t, func() (string, error) {
		dir, err := os.MkdirTemp("", "digitduel-sqlite-")
		if err != nil {
			return "", err
		}
		AtExit(func() { _ = os.RemoveAll(dir) })
		return filepath.Join(dir, sqlite.FileName), migrate(Database{Dir: dir})
	})
	db := EmptySQLite(t)
	if err := os.WriteFile(filepath.Join(db.Dir, sqlite.FileName), ReadFile(t, original), 0o600); err != nil {
		t.Fatal(err)
	}
	return db
}

// EmptySQLite returns a directory in which there is no database yet.
func EmptySQLite(t testing.TB) Database { return Database{Dir: t.TempDir()} }

// shared is something that a package's tests make once.
type shared struct {
	once  sync.Once
	value string
	err   error
}

var sharedCluster, migratedPostgres, migratedSQLite shared

func (s *shared) get(t testing.TB, create func() (string, error)) string {
	t.Helper()
	s.once.Do(func() { s.value, s.err = create() })
	if s.err != nil {
		t.Fatal(s.err)
	}
	return s.value
}

func sharedPostgres(t testing.TB) (admin string) {
	t.Helper()
	if admin := os.Getenv("TEST_DATABASE_URL"); admin != "" {
		return admin
	}
	bin := postgresBin(t)
	return sharedCluster.get(t, func() (string, error) {
		// This one is never crashed, so it need not be durable.
		c, err := newCluster(bin, "-c", "fsync=off", "-c", "full_page_writes=off", "-c", "max_connections=300")
		AtExit(c.remove)
		return c.URL, err
	})
}

func migrate(db Database) error {
	s, err := store.Open(context.Background(), db.Config())
	if err == nil {
		s.Close()
	}
	return err
}

func copyDatabase(t testing.TB, admin, template string) Database {
	t.Helper()
	name, db, err := createDatabase(admin, template)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { dropDatabase(admin, name) })
	return db
}

func createDatabase(admin, template string) (name string, _ Database, _ error) {
	u, err := url.Parse(admin)
	if err != nil {
		return "", Database{}, err
	}
	name = "digitduel_" + strings.ToLower(rand.Text())
	u.Path = "/" + name
	return name, Database{URL: u.String()}, execute(admin, "create database "+name+" template "+template)
}

func dropDatabase(admin, name string) { _ = execute(admin, "drop database "+name+" with (force)") }
