// Package postgres is the product's store.
package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"digitduel/internal/store/sharedsql"
)

// Store keeps matches in Postgres.
type Store struct {
	*sharedsql.Store

	name     string
	pool     *pool
	listener func(context.Context) (*pgx.Conn, error) // nil if LISTEN cannot reach the database
	instance string                                   // tells this store's announcements from others'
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
	s, err := connect(ctx, config)
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx, config.OnWait); err != nil {
		s.Close()
		return nil, fmt.Errorf("cannot use %s: %w", s, err)
	}
	return s, nil
}

func connect(ctx context.Context, config Config) (*Store, error) {
	pooled, pooler, err := config.reach(ctx, "DATABASE_URL", config.URL)
	if err != nil {
		return nil, err
	}
	s := &Store{name: describe(pooled.ConnConfig), instance: uuid.NewString()}
	switch {
	case config.ListenURL != "":
		direct, _, err := config.reach(ctx, "LISTEN_URL", config.ListenURL)
		if err != nil {
			return nil, err
		}
		s.listener = func(ctx context.Context) (*pgx.Conn, error) { return pgx.ConnectConfig(ctx, direct.ConnConfig) }
	case pooler:
		s.name += ", through a pooler and without LISTEN_URL"
	default:
		// From the pool, which may hold all the connections that Postgres allows.
		s.listener = func(ctx context.Context) (*pgx.Conn, error) { return s.pool.take(ctx) }
	}
	if pooler {
		// Any connection may be handed another client's notifications, and pgx would keep them for ever.
		pooled.ConnConfig.OnNotification = func(*pgconn.PgConn, *pgconn.Notification) {}
	}
	s.pool, err = newPool(ctx, pooled)
	if err != nil {
		return nil, err
	}
	s.Store = sharedsql.New(s.pool)
	return s, nil
}

// Connections counts the pooled connections that are in use, idle and allowed.
func (s *Store) Connections() (inUse, idle, limit int) {
	stat := s.pool.Stat()
	return int(stat.AcquiredConns()), int(stat.IdleConns()), int(stat.MaxConns())
}

// String names the database, without its password.
func (s *Store) String() string { return s.name }

// Close closes the connections.
func (s *Store) Close() { s.pool.Close() }
