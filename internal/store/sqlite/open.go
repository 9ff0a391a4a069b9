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
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	"golang.org/x/sync/semaphore"

	"digitduel/internal/game"
	"digitduel/internal/store/portable"
	"digitduel/migrations"
)

// FileName is the database's name in its directory.
const FileName = "digitduel.db"

const readers = 4

// Store keeps matches in a SQLite file.
type Store struct {
	*portable.Store

	path   string
	writer *sql.DB // one connection, as SQLite has one writer
	reader *sql.DB

	statements statements // of the writer

	// Every write queues for the writer in writerQueue. All but grouped commits and heartbeats
	// queue in otherWrites first, so those two never wait behind more than one other write.
	writerQueue, otherWrites *semaphore.Weighted

	// diskFailed says that a write has failed for the disk since the last trial write.
	diskFailed atomic.Bool
}

// Open opens the database in a directory, creating both if need be, and migrates.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, writerQueue: semaphore.NewWeighted(1), otherWrites: semaphore.NewWeighted(1)}
	s.statements.prepared = map[string]*sql.Stmt{}
	s.Store = portable.New(s.portable())
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("cannot use %s: %w", s, err)
	}
	// Without fullfsync, macOS leaves a commit in the drive's cache.
	s.writer = connect(path, 1, "_txlock=immediate&_pragma=journal_mode(wal)&_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=foreign_keys(on)")
	s.reader = connect(path, readers, "_pragma=query_only(on)")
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
		if err = migrations.Up(ctx, s.writer, goose.DialectSQLite3); err == nil || errors.Is(err, game.ErrNewer) {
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
	r, w := s.reader.Stats(), s.writer.Stats()
	return r.InUse + w.InUse, r.Idle + w.Idle, r.MaxOpenConnections + w.MaxOpenConnections
}

// String names the database.
func (s *Store) String() string { return "SQLite at " + s.path }

// Close closes the file. The writer goes last, and folds the WAL into it.
func (s *Store) Close() {
	_ = s.reader.Close()
	_ = s.writer.Close()
}

// timestamp is a time as it is stored: text that sorts, or NULL if it is zero.
func timestamp(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format("2006-01-02T15:04:05.000Z")
}
