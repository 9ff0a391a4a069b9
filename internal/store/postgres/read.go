package postgres

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/portable"
	"digitduel/internal/store/record"
)

// The log has no gaps, so a range of seqs is a page. An offset keeps a join a look-up by key, here and below.
const readMatches = `
select ` + matchColumns + `, q.place, encode(receipt.request, 'hex'),
    array(select (seq, at, type, data) from events
        where match_id = m.id and seq between coalesce(receipt.seq, q.first) and coalesce(receipt.last_seq, q.last) order by seq)
from (
    select unnest($1::uuid[]) as id, unnest($2::bytea[]) as key, unnest($3::bigint[]) as first, unnest($4::bigint[]) as last,
        generate_series(0, cardinality($1) - 1) as place
) q
cross join lateral (select * from matches where id = q.id offset 0) m
left join lateral (select seq, last_seq, request from events where match_id = m.id and idempotency_key = q.key offset 0) receipt on true`

// Read implements game.Reader.
func (s *Store) Read(ctx context.Context, q game.MatchQuery) (game.Snapshot, error) {
	found, err := record.Only(s.ReadMany(ctx, []game.MatchQuery{q}))
	if err == nil && found.Match == nil {
		err = game.ErrNotFound
	} else if err == nil && found.Request != (game.Digest{}) {
		err = s.awaitStandby(ctx)
	}
	return found, err
}

// awaitStandby comes before a retry is told that its request was carried out. A commit that gave
// up waiting for a synchronous standby is visible, though a failover would lose it. Once a later
// commit has reached the standby, so has that one. This one writes to the WAL alone.
func (s *Store) awaitStandby(ctx context.Context) error {
	return s.transact(ctx, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `select pg_logical_emit_message(true, 'digitduel', '')`)
		return err
	})
}

// ReadMany implements game.Reader, in one statement.
func (s *Store) ReadMany(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return s.readMany(ctx, forReading, s.pool.reads, queries)
}

// ReadToCommit implements game.Writer.
func (s *Store) ReadToCommit(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return s.readMany(ctx, forWriting, s.pool.commits, queries)
}

func (s *Store) readMany(ctx context.Context, settings string, slots slots, queries []game.MatchQuery) ([]game.Snapshot, error) {
	type q = game.MatchQuery
	found := make([]game.Snapshot, len(queries))
	return found, s.runEach(ctx, settings, slots, func(row portable.Row) error { return scanAnswer(row, found) }, readMatches, []any{
		ids(queries, func(q q) uuid.UUID { return q.ID }),
		column(queries, func(q q) []byte { return record.Key(q.Key) }),
		column(queries, func(q q) int64 { return int64(q.After) + 1 }),
		column(queries, func(q q) int64 { return int64(q.After) + int64(q.Limit) }),
	})
}

// The index has a token's matches by status, so a page is merged from a page of each.
const listMatches = `
select ` + matchColumns + `
from (
    select id from unnest('{waiting,active,finished}'::match_status[]) wanted, lateral (
        select match_id as id from participants
        where token_hash = $1 and status = wanted and match_id < $2 order by match_id desc limit $4
    ) p
    where $3 in ('', wanted::text)
    order by id desc limit $4
) page
cross join lateral (select * from matches where id = page.id offset 0) m
order by page.id desc`

// List implements game.Finder.
func (s *Store) List(ctx context.Context, q game.MatchFilter) ([]*game.Match, error) {
	return record.Matches(query(ctx, s, scanMatch, listMatches, q.Owner[:], q.Before, string(q.Status), q.Limit))
}

// ByJoinCode implements game.Finder.
func (s *Store) ByJoinCode(ctx context.Context, code string) (uuid.UUID, error) {
	return record.Only(query(ctx, s, pgx.RowTo[uuid.UUID], `select match_id from join_codes where code = $1`, code))
}

// ByCreationKey implements game.Finder.
func (s *Store) ByCreationKey(ctx context.Context, key game.Digest) (uuid.UUID, error) {
	return record.Only(query(ctx, s, pgx.RowTo[uuid.UUID], `select match_id from creation_keys where idempotency_key = $1`, key[:]))
}

// GameStart implements game.Finder.
func (s *Store) GameStart(ctx context.Context, id uuid.UUID, number int) (int, error) {
	return record.Only(query(ctx, s, pgx.RowTo[int],
		`select seq from events where match_id = $1 and type = 'game_started' order by seq limit 1 offset $2`, id, number-1))
}

// scan_at is only a lower bound, so that a move need not change its index. The scan
// raises it for the matches that it finds not to be due yet. Adding 0 keeps the planner
// off the index of rules versions, here and below.
const dueMatches = `
with not_due as (
    update matches set scan_at = least(due_at, bot_at)
    where id = any (array(
        select id from matches where scan_at <= $1 and least(due_at, bot_at) > $1 limit 1000 for no key update skip locked))
)
select id from matches where scan_at <= $1 and least(due_at, bot_at) <= $1 and rules_version + 0 <= $2
order by scan_at limit $3`

// Due implements game.DeadlineStore.
func (s *Store) Due(ctx context.Context, now time.Time, limit int) (due []uuid.UUID, err error) {
	err = s.transact(ctx, func(tx pgx.Tx) (err error) {
		due, err = collect(ctx, tx, pgx.RowTo[uuid.UUID], dueMatches, now, rules.Version, limit)
		return err
	})
	return due, err
}

// FinishedBefore implements game.RetentionStore.
func (s *Store) FinishedBefore(ctx context.Context, t, today time.Time, limit int) ([]game.MatchVersion, error) {
	return query(ctx, s, pgx.RowToStructByPos[game.MatchVersion], `
		select id, version from matches
		where finished_at < $1 and room_id is null and (kind <> 'daily' or created_at < $2) and rules_version + 0 <= $3
		  and not exists (select 1 from results where match_id = matches.id)
		order by finished_at limit $4`, t, today, rules.Version, limit)
}

// Versions implements game.Reader.
func (s *Store) Versions(ctx context.Context, matches []uuid.UUID) ([]int, error) {
	return query(ctx, s, pgx.RowTo[int], `select coalesce((select version from matches where id = q.id), 0) from unnest($1::uuid[]) q (id)`,
		ids(matches, func(id uuid.UUID) uuid.UUID { return id }))
}
