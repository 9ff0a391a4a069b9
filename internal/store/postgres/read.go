package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/sharedsql"
)

// Each list is in the order of its key. Ordering within json_agg would sort it again for every match.
const matchColumns = sharedsql.MatchColumns + `,
    (select json_agg(s) from (
        select player_id, name, encode(token_hash, 'hex') as token_hash, bot_level, user_id, external_id
        from seats where match_id = m.id order by seat) s),
    (select json_agg(g) from (select game, winners, rounds from games where match_id = m.id order by game) g)`

// The log has no gaps, so a range of seqs is a page. An offset keeps a join a look-up by key, here and below.
const readMatches = `
select ` + matchColumns + `, keyed.request,
    case when keyed.seq is not null or q.first <= q.last then (
        select json_agg(e) from (
            select seq, at, type, data from events
            where match_id = m.id and seq between coalesce(keyed.seq, q.first) and coalesce(keyed.last_seq, q.last) order by seq) e) end,
    q.place
from (
    select unnest($1::uuid[]) as id, unnest($2::bytea[]) as key, unnest($3::bigint[]) as first, unnest($4::bigint[]) as last, unnest($5::int[]) as place
) q
cross join lateral (select * from matches where id = q.id offset 0) m
left join lateral (select seq, last_seq, request from events where match_id = m.id and idempotency_key = q.key offset 0) keyed on true`

// Read implements game.Reader, in one statement.
func (s *Store) Read(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return s.read(ctx, forReading, s.pool.slotsFor(ctx, s.pool.reads), queries)
}

// ReadToCommit implements game.Writer.
func (s *Store) ReadToCommit(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return s.read(ctx, forWriting, s.pool.commits, queries)
}

func (s *Store) read(ctx context.Context, settings string, slots slots, queries []game.MatchQuery) ([]game.Snapshot, error) {
	found, rows := make([]game.Snapshot, len(queries)), make([][]any, len(queries))
	for i, q := range queries {
		rows[i] = sharedsql.QueryValues(q, i)
	}
	scan := func(row sharedsql.Row) error { return sharedsql.ScanAnswer(row, found) }
	return found, s.pool.run(ctx, settings, slots, scan, readMatches, appendColumns(nil, rows))
}

// AwaitDurable implements game.Writer. A commit that gave up waiting for a synchronous standby is
// visible, though a failover would lose it. Once a later commit has reached the standby, so has
// that one. This one writes to the WAL alone.
func (s *Store) AwaitDurable(ctx context.Context) error {
	written, err := sharedsql.Column[bool](ctx, s.Write, `select pg_logical_emit_message(true, 'digitduel', '') is not null where not pg_is_in_recovery()`)
	if err == nil && len(written) == 0 {
		return admit.Unavailable(errors.New("it is a standby"))
	}
	return err
}

// The index has a token's matches by status, so a page is merged from a page of each.
const listMatches = `
select ` + matchColumns + `
from (
    select id from unnest('{waiting,active,finished}'::match_status[]) wanted, lateral (
        select match_id as id from participants
        where token_hash = $1 and status = wanted and match_id < $2 order by match_id desc limit $4
    ) p
    where $3 in ('', wanted::text) or $3 = 'unfinished' and wanted <> 'finished'
    order by id desc limit $4
) page
cross join lateral (select * from matches where id = page.id offset 0) m
order by page.id desc`

// List implements game.Finder.
func (s *Store) List(ctx context.Context, q game.MatchFilter) ([]*game.Match, error) {
	return sharedsql.ReadMatches(ctx, s.pool.Read, listMatches, q.Owner[:], q.Before, string(q.Status), q.Limit)
}

// scan_at is only a lower bound, so that a move need not change its index. The scan raises it for
// the matches that it finds not to be due yet. Adding 0 keeps the planner off the index of rules versions.
const dueMatches = `
with not_due as (
    update matches set scan_at = least(due_at, bot_at)
    where id = any (array(
        select id from matches where scan_at <= $1 and least(due_at, bot_at) > $1 limit 1000 for no key update skip locked))
)
select id from matches where scan_at <= $1 and least(due_at, bot_at) <= $1 and rules_version + 0 <= $2
order by scan_at limit $3`

// Due implements game.Finder.
func (s *Store) Due(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return sharedsql.Column[uuid.UUID](ctx, s.Write, dueMatches, now, rules.Version, limit)
}

// Revisions implements game.Reader.
func (s *Store) Revisions(ctx context.Context, ids []uuid.UUID) ([]int, error) {
	plain := make([][16]byte, len(ids)) // which pgx need not format and parse again
	for i, id := range ids {
		plain[i] = id
	}
	return sharedsql.Column[int](ctx, s.pool.Read, `select coalesce((select revision from matches where id = q.id), 0) from unnest($1::uuid[]) q (id)`, plain)
}

const activity = `
select token_hash, match_id, coalesce((select version from matches where id = match_id), $2)
from recent_changes where token_hash = any($1)`

// Activity implements game.InboxStore.
func (s *Store) Activity(ctx context.Context, owners ...rules.Owner) (map[rules.Owner]game.Activity, error) {
	hashes := make([][]byte, len(owners))
	for i := range owners {
		hashes[i] = owners[i][:]
	}
	return sharedsql.ReadActivity(ctx, s.pool.Read, activity, hashes, game.Deleted)
}

// Credentials implements account.Store.
func (s *Store) Credentials(ctx context.Context, hashes []account.Hash) (map[account.Hash]account.Credential, error) {
	plain := make([][]byte, len(hashes))
	for i := range hashes {
		plain[i] = hashes[i][:]
	}
	return sharedsql.ReadCredentials(ctx, s.pool.Read, `hash = any($1)`, plain)
}
