package sqlite

import (
	"context"
	"encoding/hex"
	"fmt"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
	"digitduel/internal/store/sharedsql"
)

const matchColumns = sharedsql.MatchColumns + `,
    (select json_group_array(json_object(
        'player_id', player_id, 'name', name, 'token_hash', hex(token_hash), 'bot_level', bot_level, 'user_id', user_id,
        'external_id', external_id) order by seat)
     from seats where match_id = m.id),
    (select json_group_array(json_object('game', game, 'winners', json(winners), 'rounds', rounds) order by game) from games where match_id = m.id)`

const readMatch = `
select ` + matchColumns + `, keyed.request,
    (select json_group_array(json_object('seq', seq, 'at', at, 'type', type, 'data', json(data)) order by seq)
     from events e where e.match_id = m.id and e.seq between coalesce(keyed.seq, $3) and coalesce(keyed.last_seq, $4)),
    $5
from matches m
left join events keyed on keyed.match_id = m.id and keyed.idempotency_key = $2
where m.id = $1`

// Read implements game.Reader.
func (s *Store) Read(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return readEach(ctx, s.db.Read, queries)
}

// ReadToCommit implements game.Writer, on the writer's connection.
func (s *Store) ReadToCommit(ctx context.Context, queries []game.MatchQuery) (found []game.Snapshot, _ error) {
	err := s.db.transactNext(ctx, func(tx sharedsql.Tx) (err error) {
		found, err = readEach(ctx, tx.Query, queries)
		return err
	})
	return found, err
}

// readEach reads matches one by one, as there are no round trips to save.
func readEach(ctx context.Context, q sharedsql.Query, queries []game.MatchQuery) ([]game.Snapshot, error) {
	found := make([]game.Snapshot, len(queries))
	scan := func(row sharedsql.Row) error { return sharedsql.ScanAnswer(row, found) }
	for i, query := range queries {
		if err := q(ctx, scan, readMatch, sharedsql.QueryValues(query, i)...); err != nil {
			return nil, err
		}
	}
	return found, nil
}

// The index has a token's matches by status, so a page is merged from a page of each.
var listMatches = `
select ` + matchColumns + `
from matches m
where m.id in (` + pageOf(rules.Waiting) + ` union all ` + pageOf(rules.Active) + ` union all ` + pageOf(rules.Finished) + `
    order by 1 desc limit $4)
order by m.id desc`

func pageOf(status rules.Status) string {
	return fmt.Sprintf(`select * from (select match_id from participants
		where ($3 in ('', '%s') or $3 = 'unfinished' and '%[1]s' <> 'finished')
		and token_hash = $1 and status = '%[1]s' and match_id < $2 order by match_id desc limit $4)`, status)
}

// List implements game.Finder.
func (s *Store) List(ctx context.Context, q game.MatchFilter) ([]*game.Match, error) {
	return sharedsql.ReadMatches(ctx, s.db.Read, listMatches, q.Owner[:], q.Before, q.Status, q.Limit)
}

// Due implements game.Finder. With one writer the scan had better only read, so it goes by an
// index of the exact time, and not by scan_at. Adding 0 keeps the planner off the index of rules versions.
func (s *Store) Due(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return sharedsql.Column[uuid.UUID](ctx, s.db.Read, `
		select id from matches where due_at is not null and coalesce(bot_at, due_at) <= $1 and rules_version + 0 <= $2
		order by coalesce(bot_at, due_at) limit $3`, now, rules.Version, limit)
}

// Revisions implements game.Reader.
func (s *Store) Revisions(ctx context.Context, ids []uuid.UUID) ([]int, error) {
	return sharedsql.Column[int](ctx, s.db.Read,
		`select coalesce((select revision from matches where matches.id = value), 0) from json_each($1) order by key`, record.JSON(ids))
}

const activity = `
select token_hash, match_id, coalesce((select version from matches where id = match_id), $2)
from recent_changes where token_hash in (select unhex(value) from json_each($1))`

// Activity implements game.InboxStore.
func (s *Store) Activity(ctx context.Context, owners ...rules.Owner) (map[rules.Owner]game.Activity, error) {
	hashes := make([]string, len(owners))
	for i, owner := range owners {
		hashes[i] = hex.EncodeToString(owner[:])
	}
	return sharedsql.ReadActivity(ctx, s.db.Read, activity, record.JSON(hashes), game.Deleted)
}

// Credentials implements account.Store.
func (s *Store) Credentials(ctx context.Context, hashes []account.Hash) (map[account.Hash]account.Credential, error) {
	texts := make([]string, len(hashes))
	for i, hash := range hashes {
		texts[i] = hex.EncodeToString(hash[:])
	}
	return sharedsql.ReadCredentials(ctx, s.db.Read, `hash in (select unhex(value) from json_each($1))`, record.JSON(texts))
}
