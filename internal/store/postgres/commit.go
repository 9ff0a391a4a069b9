package postgres

import (
	"context"
	_ "embed"
	"slices"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/store/portable"
	"digitduel/internal/store/record"
)

var (
	//go:embed commit.sql
	opening string
	//go:embed commit_moves.sql
	movesEnding string
	//go:embed commit_all.sql
	allEnding string

	// Postgres sets up every table and column that a statement names, written or not,
	// so plain moves have a statement of their own.
	commitMoves, commitAll = opening + movesEnding, opening + allEnding
)

// Commit implements game.Writer, in one round trip.
func (s *Store) Commit(ctx context.Context, changes []*game.Change) ([]bool, error) {
	batch := newBatch(forWriting)
	taken, err := queueCommit(batch, changes)
	if err != nil {
		return nil, err
	}
	if err := s.commitBatch(ctx, batch); err != nil {
		return nil, err
	}
	return taken, nil
}

// CommitWith implements game.Writer.
func (s *Store) CommitWith(ctx context.Context, change *game.Change, claim game.Claim) error {
	changes := []*game.Change{change}
	offer, isChange := claim.(*game.Change)
	if isChange {
		changes = append(changes, offer)
	}
	batch := &pgx.Batch{}
	taken, err := queueCommit(batch, changes)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx pgx.Tx) error {
		if !isChange {
			if err := portable.Claim(ctx, within(tx), claim, change.After); err != nil {
				return err
			}
		}
		err := tx.SendBatch(ctx, batch).Close()
		if err == nil && slices.Contains(taken, false) {
			return game.ErrConflict
		}
		return err
	})
}

// queueCommit adds changes to a batch. Running it fills in which were taken.
func queueCommit(batch *pgx.Batch, changes []*game.Change) (taken []bool, err error) {
	writes := record.NewWrites(len(changes))
	for _, c := range changes {
		if err := writes.Add(c); err != nil {
			return nil, err
		}
	}
	sql, args := commitMoves, moveParameters(changes, writes)
	if !writes.OnlyMoves() {
		others, err := otherParameters(changes, writes)
		if err != nil {
			return nil, err
		}
		sql, args = commitAll, append(args, others...)
	}
	taken = make([]bool, len(changes))
	batch.Queue(sql, args...).Query(func(result pgx.Rows) error {
		var id [16]byte
		_, err := pgx.ForEachRow(result, []any{&id}, func() error {
			taken[slices.IndexFunc(changes, func(c *game.Change) bool { return c.After.ID == id })] = true
			return nil
		})
		return err
	})
	return taken, nil
}
