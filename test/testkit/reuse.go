package testkit

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/store"
)

// A reused database goes from test to test with its open stores. New connections, and the
// plans that each makes, cost more than most tests do.
type reused struct {
	Database
	conn  *pgx.Conn
	clear string // deletes all that a test may have stored
	idle  chan store.Store
}

// idleStores is enough for a test with two instances.
const idleStores = 2

var reuse = struct {
	sync.Mutex
	free  []*reused
	byURL map[string]*reused
}{byURL: map[string]*reused{}}

// ReusedPostgres is like Postgres, for a test that changes rows but not the schema.
// The database may have served another test, and has been emptied since.
func ReusedPostgres(t testing.TB) Database {
	t.Helper()
	if os.Getenv("TEST_DATABASE_URL") != "" {
		return Postgres(t) // that server may allow too few connections to keep some idle
	}
	r := takeFree()
	if r == nil {
		r = newReused(t)
	}
	t.Cleanup(func() {
		// A database that cannot be emptied is not used again.
		if _, err := r.conn.Exec(context.Background(), r.clear); err == nil {
			reuse.Lock()
			defer reuse.Unlock()
			reuse.free = append(reuse.free, r)
		}
	})
	return r.Database
}

func takeFree() (r *reused) {
	reuse.Lock()
	defer reuse.Unlock()
	if last := len(reuse.free) - 1; last >= 0 {
		r, reuse.free = reuse.free[last], reuse.free[:last]
	}
	return r
}

// newReused leaves its database to go with the package's cluster.
func newReused(t testing.TB) *reused {
	t.Helper()
	_, db, err := createDatabase(sharedPostgres(t), "template0")
	if err != nil {
		t.Fatal(err)
	}
	r := &reused{Database: db, idle: make(chan store.Store, idleStores)}
	r.idle <- r.open(t)
	r.conn, err = pgx.Connect(t.Context(), db.URL)
	if err == nil {
		r.clear, err = clearStatement(t.Context(), r.conn)
	}
	if err != nil {
		t.Fatal(err)
	}
	reuse.Lock()
	defer reuse.Unlock()
	reuse.byURL[db.URL] = r
	return r
}

// clearStatement covers the tables that the migrations left empty. Its lock waits for any write that
// a stopped instance had begun, and one statement for all tables needs no order of foreign keys.
func clearStatement(ctx context.Context, conn *pgx.Conn) (string, error) {
	rows, _ := conn.Query(ctx, `select quote_ident(tablename) from pg_tables where schemaname = 'public'`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return "", err
	}
	var empty, deletes []string
	for i, table := range tables {
		var filled bool
		if err := conn.QueryRow(ctx, `select exists (select from `+table+`)`).Scan(&filled); err != nil {
			return "", err
		}
		if !filled {
			empty, deletes = append(empty, table), append(deletes, fmt.Sprintf("d%d as (delete from %s)", i, table))
		}
	}
	return `lock ` + strings.Join(empty, ", ") + ` in exclusive mode; with ` + strings.Join(deletes, ", ") + ` select`, nil
}

func (r *reused) open(t testing.TB) store.Store {
	t.Helper()
	s, err := store.Open(context.Background(), r.Config())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Borrow is Open for a test that does not close the store. That of a ReusedPostgres may be open already.
func (d Database) Borrow(t testing.TB) (s store.Store) {
	t.Helper()
	reuse.Lock()
	r := reuse.byURL[d.URL]
	reuse.Unlock()
	if r == nil {
		return d.Open(t)
	}
	select {
	case s = <-r.idle:
	default:
		s = r.open(t)
	}
	t.Cleanup(func() {
		select {
		case r.idle <- s:
		default:
			s.Close()
		}
	})
	return s
}

// OnReusedStores is OnBothStores with a ReusedPostgres.
func OnReusedStores(t *testing.T, test func(*testing.T, Database)) {
	onEach(t, test, ReusedPostgres, SQLite)
}
