package sqlite

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/portable"
	"digitduel/internal/store/record"
)

// matchDocument is the fields of a record document, for a match m.
const matchDocument = `
    'id', m.id, 'version', m.version, 'game', m.game, 'round', m.round, 'target', m.target, 'turn_seat', m.turn_seat,
    'moved', json(m.moved), 'updated_at', m.updated_at, 'due_at', m.due_at, 'bot_at', m.bot_at,
    'rules_version', m.rules_version, 'status', m.status, 'kind', m.kind, 'room_id', m.room_id, 'host_token_hash', hex(m.host_token_hash),
    'seed', m.seed, 'custom_seed', json(iif(m.custom_seed, 'true', 'false')), 'options', json(m.options),
    'open_seats', m.open_seats, 'playing_order', json(m.playing_order), 'winners', json(m.winners), 'finish_reason', m.finish_reason,
    'rematch_id', m.rematch_id, 'rematch_by', json(m.rematch_by), 'rematch_deleted', json(iif(m.rematch_deleted, 'true', 'false')),
    'created_at', m.created_at, 'started_at', m.started_at, 'finished_at', m.finished_at,
    'join_code', (select code from join_codes where match_id = m.id),
    'seats', json((
        select json_group_array(json_object(
            'player_id', s.player_id, 'name', s.name, 'token_hash', hex(s.token_hash), 'bot_level', s.bot_level, 'user_id', s.user_id,
            'wins', s.wins, 'resigned', json(iif(s.resigned, 'true', 'false')), 'timeouts', s.timeouts,
            'digits', json(h.digits), 'received', h.received, 'skip_card', k.state) order by s.seat)
        from seats s
        left join hands h on (h.match_id, h.game, h.seat) = (m.id, m.game, s.seat)
        left join skip_cards k on (k.match_id, k.game, k.seat) = (m.id, m.game, s.seat)
        where s.match_id = m.id)),
    'games', json((
        select json_group_array(json_object('game', g.game, 'winners', json(g.winners), 'rounds', g.rounds) order by g.game)
        from games g where g.match_id = m.id))`

const readMatch = `
select json_object(` + matchDocument + `, 'request', hex(receipt.request), 'events', json((
    select json_group_array(json_object('seq', e.seq, 'at', e.at, 'type', e.type, 'data', json(e.data)) order by e.seq)
    from events e
    where e.match_id = m.id and e.seq between coalesce(receipt.seq, ?3) and coalesce(receipt.last_seq, ?4))))
from matches m
left join events receipt on receipt.match_id = m.id and receipt.idempotency_key = ?2
where m.id = ?1`

// Read implements game.Reader.
func (s *Store) Read(ctx context.Context, q game.MatchQuery) (game.Snapshot, error) {
	found, err := record.Only(s.ReadMany(ctx, []game.MatchQuery{q}))
	if err == nil && found.Match == nil {
		err = game.ErrNotFound
	}
	return found, err
}

// ReadMany implements game.Reader.
func (s *Store) ReadMany(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return readEach(ctx, s.portable().Read, queries)
}

// ReadToCommit implements game.Writer, on the writer's connection.
func (s *Store) ReadToCommit(ctx context.Context, queries []game.MatchQuery) (found []game.Snapshot, _ error) {
	err := s.transactNext(ctx, func(t *transaction) {
		var err error
		found, err = readEach(ctx, on(t), queries)
		t.fail(err)
	})
	return found, err
}

// readEach reads matches one by one, as there are no round trips to save.
func readEach(ctx context.Context, run portable.Query, queries []game.MatchQuery) ([]game.Snapshot, error) {
	found := make([]game.Snapshot, len(queries))
	for i, q := range queries {
		scan := func(row portable.Row) error { return scanDocument(row, &found[i]) }
		if err := run(ctx, scan, readMatch, q.ID, record.Key(q.Key), q.After+1, q.After+q.Limit); err != nil {
			return nil, err
		}
	}
	return found, nil
}

func scanDocument[Row portable.Row](row Row, found *game.Snapshot) (err error) {
	var data []byte
	if err := row.Scan(&data); err != nil {
		return err
	}
	var document record.Document
	if err := json.Unmarshal(data, &document); err != nil {
		return fmt.Errorf("reading a stored match: %w", err)
	}
	*found, err = document.Snapshot()
	return err
}

// The index has a token's matches by status, so a page is merged from a page of each.
var listMatches = `
select json_object(` + matchDocument + `)
from matches m
where m.id in (` + pageOf(rules.Waiting) + ` union all ` + pageOf(rules.Active) + ` union all ` + pageOf(rules.Finished) + `
    order by 1 desc limit ?4)
order by m.id desc`

func pageOf(status rules.Status) string {
	return fmt.Sprintf(`select * from (select match_id from participants
		where ?3 in ('', '%s') and token_hash = ?1 and status = '%[1]s' and match_id < ?2 order by match_id desc limit ?4)`, status)
}

// List implements game.Finder.
func (s *Store) List(ctx context.Context, q game.MatchFilter) ([]*game.Match, error) {
	return record.Matches(query(ctx, s, scanDocument, listMatches, q.Owner[:], q.Before, q.Status, q.Limit))
}

// ByJoinCode implements game.Finder.
func (s *Store) ByJoinCode(ctx context.Context, code string) (uuid.UUID, error) {
	return record.Only(query(ctx, s, scanOne[uuid.UUID], `select match_id from join_codes where code = ?`, code))
}

// ByCreationKey implements game.Finder.
func (s *Store) ByCreationKey(ctx context.Context, key game.Digest) (uuid.UUID, error) {
	return record.Only(query(ctx, s, scanOne[uuid.UUID], `select match_id from creation_keys where idempotency_key = ?`, key[:]))
}

// GameStart implements game.Finder.
func (s *Store) GameStart(ctx context.Context, id uuid.UUID, number int) (int, error) {
	return record.Only(query(ctx, s, scanOne[int],
		`select seq from events where match_id = ? and type = 'game_started' order by seq limit 1 offset ?`, id, number-1))
}

// Due implements game.DeadlineStore. The unary plus keeps the planner off the index of
// rules versions.
func (s *Store) Due(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	return query(ctx, s, scanOne[uuid.UUID], `
		select id from matches where due_at is not null and coalesce(bot_at, due_at) <= ? and +rules_version <= ?
		order by coalesce(bot_at, due_at) limit ?`, timestamp(now), rules.Version, limit)
}

// FinishedBefore implements game.RetentionStore.
func (s *Store) FinishedBefore(ctx context.Context, t, today time.Time, limit int) ([]game.MatchVersion, error) {
	return query(ctx, s, scanVersion, `
		select id, version from matches indexed by matches_finished
		where finished_at < ? and room_id is null and (kind <> 'daily' or created_at < ?) and rules_version <= ?
		  and not exists (select 1 from results where match_id = matches.id)
		order by finished_at limit ?`, timestamp(t), timestamp(today), rules.Version, limit)
}

// Versions implements game.Reader.
func (s *Store) Versions(ctx context.Context, ids []uuid.UUID) ([]int, error) {
	list, err := json.Marshal(ids)
	if err != nil {
		return nil, err
	}
	return query(ctx, s, scanOne[int], `select coalesce((select version from matches where matches.id = value), 0) from json_each(?) order by key`, string(list))
}

// query is the way to read.
func query[T any](ctx context.Context, s *Store, scan func(*sql.Rows, *T) error, statement string, args ...any) ([]T, error) {
	conn, err := s.reader.Conn(ctx)
	if err != nil {
		return nil, unavailable(err)
	}
	defer func() { _ = conn.Close() }()
	rows, err := conn.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, classify(ctx, err)
	}
	defer func() { _ = rows.Close() }()
	var found []T
	for rows.Next() {
		var row T
		if err := scan(rows, &row); err != nil {
			return nil, classify(ctx, err)
		}
		found = append(found, row)
	}
	return found, classify(ctx, rows.Err())
}

func scanOne[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

func scanVersion(rows *sql.Rows, match *game.MatchVersion) error {
	return rows.Scan(&match.ID, &match.Version)
}
