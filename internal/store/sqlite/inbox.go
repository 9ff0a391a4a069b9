package sqlite

import (
	"context"
	"database/sql"
	"encoding/hex"
	"encoding/json"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

const activity = `
with owners as (select unhex(value) from json_each(?1))
select token_hash, match_id, coalesce((select version from matches where id = match_id), ?2)
from (
    select token_hash, match_id from participants where token_hash in owners and status in ('waiting', 'active')
    union all
    select token_hash, match_id from endings where token_hash in owners
)`

// Activity implements game.InboxStore.
func (s *Store) Activity(ctx context.Context, owners []rules.Owner) (map[rules.Owner]game.Activity, error) {
	hashes := make([]string, len(owners))
	for i, owner := range owners {
		hashes[i] = hex.EncodeToString(owner[:])
	}
	list, _ := json.Marshal(hashes) // plain data
	scan := func(rows *sql.Rows, a *record.Activity) error { return rows.Scan(&a.TokenHash, &a.MatchID, &a.Version) }
	return record.ByOwner(query(ctx, s, scan, activity, string(list), game.Deleted))
}
