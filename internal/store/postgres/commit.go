package postgres

import (
	"context"
	_ "embed"
	"fmt"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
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
	batch := &pgx.Batch{}
	taken, err := queueCommit(batch, []*game.Change{change})
	if err != nil {
		return err
	}
	claimed, err := queueClaim(batch, claim)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx pgx.Tx) error {
		err := tx.SendBatch(ctx, batch).Close()
		if err == nil && (!taken[0] || slices.Contains(claimed, false)) {
			return game.ErrConflict
		}
		return err
	})
}

// queueClaim adds a claim to a batch. Running it fills in which of its parts were made.
func queueClaim(batch *pgx.Batch, claim game.Claim) (made []bool, err error) {
	switch c := claim.(type) {
	case *game.Change:
		return queueCommit(batch, []*game.Change{c})
	default:
		return nil, fmt.Errorf("postgres: no way to store a %T", claim)
	}
}

// queueCommit adds changes to a batch. Running it fills in which were taken.
func queueCommit(batch *pgx.Batch, changes []*game.Change) (taken []bool, err error) {
	var writes record.Writes
	for _, c := range changes {
		if err := writes.Add(c); err != nil {
			return nil, err
		}
	}
	sql, args := commitMoves, moveParameters(changes, &writes)
	if !writes.OnlyMoves() {
		others, err := otherParameters(changes, &writes)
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

// The guard on the version also proves that the statement sees the whole log.
const deleteMatch = `
with match as (
    delete from matches where id = $1 and version = $2 returning id, game
), log as (
    delete from events where match_id = (select id from match)
), offer as (
    update matches set rematch_deleted = true where rematch_id = (select id from match where game > 0)
)
select id from match`

// Delete implements game.Writer.
func (s *Store) Delete(ctx context.Context, match game.MatchVersion) error {
	return s.transact(ctx, func(tx pgx.Tx) error {
		deleted, err := collect(ctx, tx, pgx.RowTo[uuid.UUID], deleteMatch, match.ID, match.Version)
		if err == nil && len(deleted) == 0 {
			return game.ErrConflict
		}
		return err
	})
}
