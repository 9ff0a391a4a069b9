// Package sharedsql is the SQL that both databases run as it is, so that the two stores cannot
// drift apart. Each store adds its connections, its way to send a commit, and the few reads
// for which it needs SQL of its own. Statements use $1 for parameters.
package sharedsql

import (
	"cmp"
	"context"

	"digitduel/internal/admit"
	"digitduel/internal/game"
)

// A Row is read by Scan, as in database/sql.
type Row interface {
	Scan(into ...any) error
}

// A Query runs a statement, and calls each for every row that it returns.
type Query func(ctx context.Context, each func(Row) error, statement string, args ...any) error

// A Database is what a store lends to this package. Its errors are those of package admit.
type Database interface {
	// Read is the Query for a statement that writes nothing.
	Read(ctx context.Context, each func(Row) error, statement string, args ...any) error

	// WriteEach runs a statement once for each list of arguments, in order and in one transaction.
	WriteEach(ctx context.Context, each func(Row) error, statement string, args ...[]any) error

	// Transact commits what work does, unless that returns an error, which it passes on.
	Transact(ctx context.Context, work func(Tx) error) error

	// LockClause is what ends a select within a statement, for its rows to stay locked until the transaction ends.
	LockClause(Lock) string
}

// A Tx is an open transaction.
type Tx struct {
	Query

	// Locking returns the Query for a select whose rows must stay locked until the transaction ends.
	Locking func(Lock) Query

	// Commit writes changes to matches, as game.Writer's does.
	Commit func(context.Context, []*game.Change) (applied []*game.Change, err error)
}

// A Lock says what others may not do with a row.
type Lock string

// ForShare keeps a row from changing, and ForUpdate also from being locked by others.
const (
	ForShare  Lock = "for share"
	ForUpdate Lock = "for update"
)

// Store implements the stores that the packages under arena declare, and part of game.Store.
type Store struct {
	db Database
}

// New returns a Store on a database.
func New(db Database) *Store { return &Store{db: db} }

// Write is the Query for one statement that is a transaction of its own.
func (s *Store) Write(ctx context.Context, each func(Row) error, statement string, args ...any) error {
	return s.db.WriteEach(ctx, each, statement, args)
}

// Exec runs a statement, and ignores any rows.
func (q Query) Exec(ctx context.Context, statement string, args ...any) error {
	return q(ctx, func(Row) error { return nil }, statement, args...)
}

// ExecEach runs statements that take the same arguments, until one fails.
func (q Query) ExecEach(ctx context.Context, statements []string, args ...any) error {
	for _, statement := range statements {
		if err := q.Exec(ctx, statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// Column returns the values of a statement's one column.
func Column[T any](ctx context.Context, q Query, statement string, args ...any) ([]T, error) {
	return all(ctx, q, whole[T], statement, args...)
}

// expect returns admit.ErrConflict unless a statement returns the number 1 in so many rows.
func (q Query) expect(ctx context.Context, rows int, statement string, args ...any) error {
	found, err := Column[int](ctx, q, statement, args...)
	if err == nil && len(found) != rows {
		return admit.ErrConflict
	}
	return err
}

// all reads each row into the fields that into lists.
func all[T any](ctx context.Context, q Query, into func(*T) []any, statement string, args ...any) (found []T, err error) {
	err = q(ctx, func(row Row) error {
		var value T
		err := row.Scan(into(&value)...)
		found = append(found, value)
		return err
	}, statement, args...)
	return found, err
}

// one is all for at most one row. With none, it returns missing, which may be nil.
func one[T any](ctx context.Context, q Query, missing error, into func(*T) []any, statement string, args ...any) (value T, _ error) {
	found, err := all(ctx, q, into, statement, args...)
	if err != nil || len(found) == 0 {
		return value, cmp.Or(err, missing)
	}
	return found[0], nil
}

// whole is for a row of one column.
func whole[T any](value *T) []any { return []any{value} }
