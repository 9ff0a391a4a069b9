// Package portable stores what lies above a match, in SQL that both databases run as it is:
// users, tickets, results, the daily challenge and rooms. Matches need each database's own
// SQL for speed; these do not, and one text for both keeps the two stores from drifting apart.
//
// Statements use $1 for parameters, and may end in "for update" or "for share", which SQLite,
// with its one writer, leaves out. Times are passed as time.Time, and read with moment.
package portable

import (
	"cmp"
	"context"
	"fmt"

	"digitduel/internal/arena/daily"
	"digitduel/internal/arena/queue"
	"digitduel/internal/game"
)

// A Row is read by Scan, as in database/sql.
type Row interface {
	Scan(into ...any) error
}

// A Query runs a statement, and calls each for every row that it returns.
type Query func(ctx context.Context, each func(Row) error, statement string, args ...any) error

// A Database is what a store lends to this package. Its errors are those of game.Store.
type Database struct {
	// Read and Write run one statement, each as a transaction of its own.
	Read, Write Query

	// WriteEach runs a statement once for each list of arguments, in order and in one transaction.
	WriteEach func(ctx context.Context, each func(Row) error, statement string, args [][]any) error

	// Transact commits what work does, unless that returns an error, which it passes on.
	Transact func(ctx context.Context, work func(Query) error) error
}

// Store implements the stores that the packages under arena declare.
type Store struct {
	db Database
}

// New returns a Store on a database.
func New(db Database) *Store { return &Store{db: db} }

// Claim makes a claim for a match that the same transaction creates, or returns game.ErrConflict.
func Claim(ctx context.Context, q Query, claim game.Claim, m *game.Match) error {
	switch c := claim.(type) {
	case queue.Pair:
		return claimPair(ctx, q, c, m)
	case daily.Entry:
		return claimEntry(ctx, q, c, m)
	default:
		return fmt.Errorf("no way to store a claim of type %T", claim)
	}
}

func (q Query) exec(ctx context.Context, statement string, args ...any) error {
	return q(ctx, func(Row) error { return nil }, statement, args...)
}

// count returns the number of rows that a statement returns.
func (q Query) count(ctx context.Context, statement string, args ...any) (n int, err error) {
	err = q(ctx, func(Row) error { n++; return nil }, statement, args...)
	return n, err
}

// expect returns game.ErrConflict unless a statement returns so many rows.
func (q Query) expect(ctx context.Context, rows int, statement string, args ...any) error {
	n, err := q.count(ctx, statement, args...)
	if err == nil && n != rows {
		return game.ErrConflict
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
