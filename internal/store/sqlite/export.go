package sqlite

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"digitduel/internal/store/sharedsql"
	"digitduel/internal/uptime"
)

// An Export reads every row of a database that no server is using. It works on a copy in a
// temporary directory, brought up to today's schema, so the original stays as it was.
type Export struct {
	store    *Store
	source   string
	seen     string // the source's files, when they were copied
	copiedAt time.Time
}

// files hold a database. After a crash, the last commits are only in the second.
var files = []string{FileName, FileName + "-wal"}

// OpenExport copies the database in a directory. The Export must be closed.
func OpenExport(ctx context.Context, dir string) (_ *Export, err error) {
	if _, err := os.Stat(filepath.Join(dir, FileName)); err != nil {
		return nil, fmt.Errorf("there is no database to import: %w", err)
	}
	scratch, err := os.MkdirTemp("", "digitduel-import-")
	if err != nil {
		return nil, fmt.Errorf("cannot make a working copy (TMPDIR says where): %w", err)
	}
	e := &Export{source: dir, seen: describeFiles(dir), copiedAt: time.Now()}
	for _, name := range files {
		err = errors.Join(err, copyFile(filepath.Join(dir, name), filepath.Join(scratch, name)))
	}
	if err == nil {
		e.store, err = Open(ctx, scratch)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read a copy of %s: %w", filepath.Join(dir, FileName), err), os.RemoveAll(scratch))
	}
	return e, nil
}

func copyFile(from, to string) error {
	in, err := os.Open(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}

func describeFiles(dir string) (text string) {
	for _, name := range files {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil {
			text += fmt.Sprintln(name, info.Size(), info.ModTime())
		}
	}
	return text
}

// Unchanged fails if the original is open, or has been written since it was copied. Where
// locks cannot be seen, a running server shows by its heartbeats, so it waits for two.
func (e *Export) Unchanged() error {
	time.Sleep(2*uptime.Period - time.Since(e.copiedAt))
	if describeFiles(e.source) != e.seen || locked(filepath.Join(e.source, FileName)) {
		return fmt.Errorf("the database in %s is in use; stop its server first", e.source)
	}
	return nil
}

// Tables lists the tables that hold data, each after those that it refers to.
func (e *Export) Tables(ctx context.Context) ([]string, error) {
	return sharedsql.Column[string](ctx, e.store.db.Read, `
		select name from sqlite_schema
		where type = 'table' and name not like 'sqlite%' and name not like '%db_version' and name <> 'uptime' order by rowid`)
}

// Rows calls each with the values of a table's rows, one at a time.
func (e *Export) Rows(ctx context.Context, table string, columns []string, each func([]any) error) error {
	values, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		into[i] = &values[i]
	}
	return e.store.db.Read(ctx, func(row sharedsql.Row) error {
		if err := row.Scan(into...); err != nil {
			return err
		}
		return each(values)
	}, `select `+strings.Join(columns, ", ")+` from `+table)
}

// Close removes the copy.
func (e *Export) Close() {
	e.store.Close()
	_ = os.RemoveAll(filepath.Dir(e.store.path))
}

// HoldsMatches reports whether a directory has a database with any match in it.
func HoldsMatches(ctx context.Context, dir string) bool {
	path, _ := filepath.Abs(filepath.Join(dir, FileName))
	db := connect(path, 1, "mode=ro")
	defer func() { _ = db.Close() }()
	return db.QueryRowContext(ctx, `select 1 from matches limit 1`).Scan(new(int)) == nil
}
