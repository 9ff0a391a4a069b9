package sharedsql

import (
	"context"

	"digitduel/internal/game"
)

// A player is in one such match at a time, so ids are in the order of each player's results.
const nextResults = `
select match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won, (select count(*) from results)
from results r
where not exists (select 1 from results e where e.first_id in (r.first_id, r.second_id) and e.id < r.id)
  and not exists (select 1 from results e where e.second_id in (r.first_id, r.second_id) and e.id < r.id)
order by id limit $1`

// NextResults implements arena.ResultStore.
func (s *Store) NextResults(ctx context.Context, limit int) (next []game.Result, waiting int, err error) {
	next, err = all(ctx, s.db.Read, func(r *game.Result) []any {
		return []any{&r.MatchID, &r.Kind, &r.RoomID, Time(&r.FinishedAt), &r.Players[0], &r.Players[1], &r.Won[0], &r.Won[1], &waiting}
	}, nextResults, limit)
	return next, waiting, err
}

// DropResult implements arena.ResultStore.
func (s *Store) DropResult(ctx context.Context, r game.Result) error {
	return Query(s.Write).Exec(ctx, `delete from results where match_id = $1`, r.MatchID)
}

// applyResult runs apply in the transaction that takes a result out, if it is still there.
func (s *Store) applyResult(ctx context.Context, r game.Result, apply func(Tx) error) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		deleted, err := Column[int](ctx, tx.Query, `delete from results where match_id = $1 returning 1`, r.MatchID)
		if err != nil || deleted == nil {
			return err
		}
		return apply(tx)
	})
}
