package sqlite

import (
	"context"
	"database/sql"

	"digitduel/internal/game"
)

// A transaction remembers its first error and does nothing after it, so that
// writing a change reads as a list of statements.
type transaction struct {
	ctx        context.Context
	tx         *sql.Tx
	statements *statements
	err        error
}

// transact is the way to write. It commits unless the transaction has failed.
func (s *Store) transact(ctx context.Context, write func(*transaction)) error {
	if err := s.otherWrites.Acquire(ctx, 1); err != nil {
		return unavailable(err)
	}
	defer s.otherWrites.Release(1)
	return s.transactNext(ctx, write)
}

// transactNext goes ahead of the writes that are waiting. It is only for grouped commits,
// and for the heartbeat, which checks that they can be made.
func (s *Store) transactNext(ctx context.Context, write func(*transaction)) error {
	if err := s.writerQueue.Acquire(ctx, 1); err != nil {
		return unavailable(err)
	}
	defer s.writerQueue.Release(1)
	defer s.statements.prepareMissing(ctx, s.writer)
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return unavailable(err)
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	t := &transaction{ctx: ctx, tx: tx, statements: &s.statements}
	if write(t); t.err == nil {
		t.err = tx.Commit()
	}
	if diskFault(t.err) {
		s.diskFailed.Store(true)
	}
	return classify(ctx, t.err)
}

// exec reports whether the statement changed any row.
func (t *transaction) exec(statement string, args ...any) bool {
	if t.err != nil {
		return false
	}
	var prepared *sql.Stmt
	var result sql.Result
	var changed int64
	if prepared, t.err = t.statements.in(t.ctx, t.tx, statement); t.err != nil {
		return false
	}
	if result, t.err = prepared.ExecContext(t.ctx, args...); t.err == nil {
		changed, t.err = result.RowsAffected()
	}
	return changed > 0
}

// must fails the transaction with a conflict unless a write was made.
func (t *transaction) must(made bool) {
	if !made {
		t.fail(game.ErrConflict)
	}
}

// fail keeps the first error that is not nil.
func (t *transaction) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

// orNull returns a value as it is stored: NULL if it is zero.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
