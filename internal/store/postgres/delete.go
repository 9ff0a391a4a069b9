package postgres

import (
	"context"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/portable"
)

// The guard on the version also proves that the statement sees the whole log.
const deleteMatch = `
with match as (
    delete from matches where id = $1 and version = $2 and not exists (select from results where match_id = $1) returning id, game
), log as (
    delete from events where match_id = (select id from match)
), offer as (
    update matches set rematch_deleted = true where rematch_id = (select id from match where game > 0)
)
insert into endings (token_hash, match_id, at)
select token_hash, match_id, $3 from participants where match_id = (select id from match)
on conflict (token_hash, match_id) do update set at = excluded.at
returning token_hash`

// Delete implements game.Writer. Every match has a participant, so no row means no deletion.
func (s *Store) Delete(ctx context.Context, match game.MatchVersion, at time.Time) (participants []rules.Owner, _ error) {
	err := s.write(ctx, func(row portable.Row) error {
		var hash []byte
		if err := row.Scan(&hash); err != nil {
			return err
		}
		participants = append(participants, rules.Owner(hash))
		return nil
	}, deleteMatch, match.ID, match.Version, at)
	if err == nil && participants == nil {
		err = game.ErrConflict
	}
	return participants, err
}
