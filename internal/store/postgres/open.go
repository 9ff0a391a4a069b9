// Package postgres is the product's store.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"digitduel/migrations"
)

// migrationLock is "digitdue" in ASCII.
const migrationLock int64 = 0x6469676974647565

// Store keeps matches in Postgres.
type Store struct {
	name     string
	pool     *pgxpool.Pool
	writer   *pgxpool.Pool   // one connection, so that commits never queue behind reads
	listener *pgx.ConnConfig // nil if LISTEN cannot reach the database
	instance string          // tells this store's announcements from others'
}

// Config says where the database is.
type Config struct {
	URL string

	// ListenURL, if set, is a direct way to the same database, for LISTEN, which a
	// pooler in transaction mode cannot carry.
	ListenURL string

	// Wait is how long the database may take to come up.
	Wait time.Duration

	// OnWait is told why, if opening has to wait.
	OnWait func(error)
}

// Open connects and migrates. Its errors never hold a password.
func Open(ctx context.Context, config Config) (*Store, error) {
	pool, pooler, err := config.reach(ctx, "DATABASE_URL", config.URL)
	if err != nil {
		return nil, err
	}
	s := &Store{name: describe(pool.ConnConfig), instance: uuid.NewString()}
	switch {
	case config.ListenURL != "":
		direct, _, err := config.reach(ctx, "LISTEN_URL", config.ListenURL)
		if err != nil {
			return nil, err
		}
		s.listener = direct.ConnConfig
	case pooler:
		s.name += ", through a pooler and without LISTEN_URL"
	default:
		s.listener = pool.ConnConfig.Copy()
	}
	if err := s.connect(ctx, pool); err != nil {
		return nil, err
	}
	if err := s.migrate(ctx, config.OnWait); err != nil {
		s.Close()
		return nil, fmt.Errorf("cannot use %s: %w", s, err)
	}
	return s, nil
}

func (s *Store) connect(ctx context.Context, pool *pgxpool.Config) (err error) {
	// Behind a pooler any connection may be handed another client's notifications,
	// and pgx would keep them for ever.
	pool.ConnConfig.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {}
	writer := pool.Copy()
	writer.MaxConns, writer.MinConns, writer.MinIdleConns = 1, 0, 0
	if s.pool, err = pgxpool.NewWithConfig(ctx, pool); err != nil {
		return err
	}
	if s.writer, err = pgxpool.NewWithConfig(ctx, writer); err != nil {
		s.pool.Close()
	}
	return err
}

// migrate keeps other instances out by a lock that is held in a transaction, as a
// session's lock does not work through a pooler. Nor does it wait in one: that
// could take the pooler's last connection from the instance that has the lock.
func (s *Store) migrate(ctx context.Context, onWait func(error)) error {
	db := stdlib.OpenDBFromPool(s.pool)
	defer func() { _ = db.Close() }()
	for tries, locked := 1, false; ; tries++ {
		err := pgx.BeginFunc(ctx, s.writer, func(tx pgx.Tx) error {
			if err := tx.QueryRow(ctx, `select pg_try_advisory_xact_lock($1)`, migrationLock).Scan(&locked); err != nil || !locked {
				return err
			}
			return migrations.Up(ctx, db, goose.DialectPostgres)
		})
		if err != nil || locked {
			return err
		}
		if tries == 20 && onWait != nil {
			onWait(errors.New("another instance is migrating it"))
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// Connections counts the pooled connections that are in use, idle and allowed.
func (s *Store) Connections() (inUse, idle, limit int) {
	for _, pool := range []*pgxpool.Pool{s.pool, s.writer} {
		stat := pool.Stat()
		inUse, idle, limit = inUse+int(stat.AcquiredConns()), idle+int(stat.IdleConns()), limit+int(stat.MaxConns())
	}
	return inUse, idle, limit
}

// String names the database, without its password.
func (s *Store) String() string { return s.name }

// Close closes the connections.
func (s *Store) Close() {
	s.writer.Close()
	s.pool.Close()
}
