package sharedsql

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/group"
	"digitduel/internal/game"
)

// AddGroupResult implements group.ResultStore.
func (s *Store) AddGroupResult(ctx context.Context, applied game.Result, id uuid.UUID, r arena.GroupResult) error {
	return s.applyResult(ctx, applied, func(tx Tx) error { return addGroupResult(ctx, tx, id, r) })
}

// addGroupResult holds the group's row until the commit, so results become visible in the order of their seqs.
func addGroupResult(ctx context.Context, tx Tx, id uuid.UUID, r arena.GroupResult) error {
	seq, err := one(ctx, tx.Query, nil, whole[int],
		`update groups set result_count = result_count + 1 where id = $1 and deleted_at is null returning result_count`, id)
	for place := 0; err == nil && seq > 0 && place < len(r.Players); place++ {
		p := r.Players[place]
		err = tx.Exec(ctx, `
			insert into group_results (group_id, seq, place, match_id, room_id, finished_at, finish_reason,
				member_id, outcome, games_won, `+moveColumns+`)
			values ($1, $2, $3, $4, $5, $6, $7, (select id from group_members where token_hash = $8), $9, $10, $11, $12, $13, $14, $15)`,
			append([]any{id, seq, place, r.MatchID, orNull(r.RoomID), r.FinishedAt, string(r.Reason), p.Account[:], string(p.Outcome), p.GamesWon},
				movesValues(p.Moves)...)...)
		if err == nil {
			err = addToWeek(ctx, tx, group.MondayOf(r.FinishedAt), p)
		}
	}
	return err
}

// There are no gaps, so a range of seqs is a page.
const groupResults = `
select seq, match_id, room_id, finished_at, finish_reason,
    coalesce((select external_id from group_members m where m.group_id = r.group_id and m.id = r.member_id), ''),
    outcome, games_won, ` + moveColumns + `
from group_results r where group_id = $1 and seq > $2 and seq <= cast($3 as bigint) order by seq, place`

// GroupResults implements group.ResultStore.
func (s *Store) GroupResults(ctx context.Context, id uuid.UUID, after, limit int) (results []arena.GroupResult, _ error) {
	err := s.db.Read(ctx, func(row Row) error {
		var r arena.GroupResult
		var p arena.PlayerResult
		err := row.Scan(append([]any{&r.Seq, &r.MatchID, &r.RoomID, Time(&r.FinishedAt), &r.Reason, &p.ExternalID, &p.Outcome, &p.GamesWon},
			intoMoves(&p.Moves)...)...)
		if len(results) == 0 || results[len(results)-1].Seq != r.Seq {
			results = append(results, r)
		}
		last := &results[len(results)-1]
		last.Players = append(last.Players, p)
		return err
	}, groupResults, id, after, int64(after)+int64(limit))
	return results, err
}

// DeleteGroupResults implements group.DeletionStore.
func (s *Store) DeleteGroupResults(ctx context.Context, id uuid.UUID, limit int) (bool, error) {
	deleted, err := Column[int](ctx, s.Write, `
		delete from group_results where group_id = $1 and seq < $2 + (select min(seq) from group_results where group_id = $1) returning 1`, id, limit)
	return deleted != nil, err
}
