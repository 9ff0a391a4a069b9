// Package sqlite is the store for one instance with nothing else installed.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/semaphore"

	"digitduel/internal/admit"
	"digitduel/internal/store/sharedsql"
	"digitduel/migrations"
)

// FileName is the database's name in its directory.
const FileName = "digitduel.db"

const requestReaders, backgroundReaders = 3, 3

// limitWAL cuts the WAL back to its usual 1,000 pages after an upgrade or a long read has made it grow.
const limitWAL = "&_pragma=journal_size_limit(4194304)"

// Store keeps matches in a SQLite file.
type Store struct {
	*sharedsql.Store

	path string
	db   connections
}

// Open opens the database in a directory, creating both if need be, and migrates.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{path: path}
	if err := requireWritable(path); err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", s, err)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", s, err)
	}
	// Without fullfsync, macOS leaves a commit in the drive's cache.
	s.db.writer = connect(path, 1, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)"+limitWAL)
	s.db.writerQueue, s.db.statements.prepared = semaphore.NewWeighted(1), map[string]*sql.Stmt{}
	s.db.requests = share{connect(path, requestReaders, "_pragma=query_only(on)"), semaphore.NewWeighted(1)}
	s.db.background = share{connect(path, backgroundReaders, "_pragma=query_only(on)"), semaphore.NewWeighted(1)}
	s.Store = sharedsql.New(&s.db)
	if err := s.migrate(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("cannot use %s: %w", s, err)
	}
	return s, nil
}

func connect(path string, connections int, options string) *sql.DB {
	file := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(3000)&" + options,
	}
	db, _ := sql.Open("sqlite", file.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

// migrate tries again if it fails, since another process that started at the same
// moment may have got in between. Each migration is one transaction.
func (s *Store) migrate(ctx context.Context) (err error) {
	for attempt := range 5 {
		time.Sleep(time.Duration(attempt) * 50 * time.Millisecond)
		err = migrations.Up(ctx, s.db.writer, goose.DialectSQLite3)
		if err == nil || errors.Is(err, admit.ErrNewer) {
			break
		}
	}
	return err
}

// Announce implements feed.Transport. There is no other instance to tell.
func (s *Store) Announce(context.Context, []string) error { return nil }

// Listen implements feed.Transport. There is no other instance to hear.
func (s *Store) Listen(ctx context.Context, _ func(), _ func(string)) error {
	<-ctx.Done()
	return ctx.Err()
}

// Connections counts the connections that are in use, idle and allowed.
func (s *Store) Connections() (inUse, idle, limit int) {
	for _, db := range s.db.all() {
		stats := db.Stats()
		inUse, idle, limit = inUse+stats.InUse, idle+stats.Idle, limit+stats.MaxOpenConnections
	}
	return inUse, idle, limit
}

// String names the database.
func (s *Store) String() string { return "SQLite at " + s.path }

// Close closes the file. The writer goes last, and folds the WAL into it.
func (s *Store) Close() {
	for _, db := range s.db.all() {
		_ = db.Close()
	}
}
