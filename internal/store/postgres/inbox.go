package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

const activity = `
select token_hash, match_id, coalesce((select version from matches where id = match_id), $2)
from (
    select token_hash, match_id from participants where token_hash = any($1) and status < 'finished'
    union all
    select token_hash, match_id from endings where token_hash = any($1)
) a`

// Activity implements game.InboxStore.
func (s *Store) Activity(ctx context.Context, owners []rules.Owner) (map[rules.Owner]game.Activity, error) {
	hashes := column(owners, func(o rules.Owner) []byte { return o[:] })
	return record.ByOwner(query(ctx, s, pgx.RowToStructByPos[record.Activity], activity, hashes, game.Deleted))
}
