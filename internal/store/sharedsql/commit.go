package sharedsql

import (
	"context"
	"slices"
	"strings"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/record"
)

// A Statement writes rows, which it finds in a relation r. Each store makes r in its own
// way, from the changes that have passed its guard.
type Statement struct {
	Columns, Types []string // of r; the types are Postgres's
	SQL            string
}

// statement takes r's columns as "name type, …". The first, which it leaves out, is match_id.
func statement(columns, sql string) *Statement {
	s := &Statement{SQL: sql}
	for column := range strings.SplitSeq("match_id uuid, "+columns, ",") {
		name, kind, _ := strings.Cut(strings.TrimSpace(column), " ")
		s.Columns, s.Types = append(s.Columns, name), append(s.Types, kind)
	}
	return s
}

const playColumns = `version int, revision int, play json, updated_at timestamptz, due_at timestamptz, bot_at timestamptz, scan_at timestamptz`

// A move within a game needs only these two. It seldom lowers scan_at, and so seldom changes an index of matches.
var (
	updatePlay = statement(playColumns, `
		update matches set version = r.version, revision = r.revision, play = r.play, updated_at = r.updated_at, due_at = r.due_at,
			bot_at = r.bot_at, scan_at = case when matches.scan_at < r.scan_at then matches.scan_at else r.scan_at end
		from r where id = r.match_id`)
	insertEvents = statement(`seq int, at timestamptz, type text, data json, idempotency_key bytea, request bytea, last_seq int`,
		`insert into events (match_id, seq, at, type, data, idempotency_key, request, last_seq) select * from r`)
)

// SQLite needs a where before on conflict.
var (
	putMatches = statement(playColumns+`, rules_version int, status match_status, kind text, room_id uuid, host_token_hash bytea, seed text,
		custom_seed bool, options json, group_id uuid, rematch_id uuid, created_at timestamptz, started_at timestamptz, finished_at timestamptz`, `
		insert into matches (id, version, revision, play, updated_at, due_at, bot_at, scan_at, rules_version, status, kind, room_id,
			host_token_hash, seed, custom_seed, options, group_id, rematch_id, created_at, started_at, finished_at)
		select * from r where true
		on conflict (id) do update set version = excluded.version, revision = excluded.revision, play = excluded.play,
			updated_at = excluded.updated_at, due_at = excluded.due_at, bot_at = excluded.bot_at, scan_at = excluded.scan_at,
			rules_version = excluded.rules_version, status = excluded.status, kind = excluded.kind, room_id = excluded.room_id,
			host_token_hash = excluded.host_token_hash, seed = excluded.seed, custom_seed = excluded.custom_seed, options = excluded.options,
			group_id = excluded.group_id, rematch_id = excluded.rematch_id, created_at = excluded.created_at,
			started_at = excluded.started_at, finished_at = excluded.finished_at`)
	insertJoinCodes    = statement(`code text`, `insert into join_codes (match_id, code) select * from r`)
	insertCreationKeys = statement(`idempotency_key bytea`, `insert into creation_keys (match_id, idempotency_key) select * from r`)
	putSeats           = statement(`seat int, player_id uuid, name text, token_hash bytea, bot_level text, user_id uuid, external_id text`, `
		insert into seats (match_id, seat, player_id, name, token_hash, bot_level, user_id, external_id) select * from r where true
		on conflict (match_id, seat) do update set player_id = excluded.player_id, name = excluded.name,
			token_hash = excluded.token_hash, bot_level = excluded.bot_level, user_id = excluded.user_id, external_id = excluded.external_id`)
	deleteSeats      = statement(`seat int`, `delete from seats where (match_id, seat) in (select * from r)`)
	insertDepartures = statement(`player_id uuid, token_hash bytea`, `insert into departures (match_id, player_id, token_hash) select * from r`)
	putParticipants  = statement(`token_hash bytea, status match_status`, `
		insert into participants (match_id, token_hash, status) select * from r where true
		on conflict (match_id, token_hash) do update set status = excluded.status`)
	deleteParticipants = statement(`token_hash bytea`, `delete from participants where (match_id, token_hash) in (select * from r)`)
	putRecentChanges   = statement(`token_hash bytea, at timestamptz`, `
		insert into recent_changes (match_id, token_hash, at) select * from r where true
		on conflict (token_hash, match_id) do update set at = excluded.at`)
	insertGames   = statement(`game int, winners json, rounds int, seats json`, `insert into games (match_id, game, winners, rounds, seats) select * from r`)
	insertResults = statement(`kind text, room_id uuid, finished_at timestamptz, first_id uuid, second_id uuid, first_won bool, second_won bool`,
		`insert into results (match_id, kind, room_id, finished_at, first_id, second_id, first_won, second_won) select * from r`)
)

// Statements are all that a commit may run. A match comes before the rows that refer to it.
var Statements = []*Statement{
	updatePlay, putMatches, insertEvents, insertJoinCodes, insertCreationKeys, putSeats, deleteSeats, insertDepartures,
	putParticipants, deleteParticipants, putRecentChanges, insertGames, insertResults,
}

// GuardValues are what a store's guard needs: the match, the revision that it must have, which
// is 0 for a new one, the change's idempotency key, the join code, and the time of that revision.
// The time is there because a revision that a failover has lost is used again.
func GuardValues(c *game.Change) []any {
	return []any{c.After.ID, c.Before.Revision, keyOrNull(c.Idempotency.Key), c.After.JoinCode, c.Before.UpdatedAt}
}

// Rows are what changes write, by statement. They come from comparing each match before
// and after, so a store need not know what a command does.
type Rows map[*Statement][][]any

func (r Rows) add(s *Statement, values ...any) { r[s] = append(r[s], values) }

// Add appends a change's rows.
func (r Rows) Add(c *game.Change) {
	m := c.After
	r.addMatch(c)
	r.addSeats(c)
	r.addParticipants(c)
	for _, ended := range c.EndedGames {
		g := ended.Games[len(ended.Games)-1]
		r.add(insertGames, m.ID, g.Number, record.JSON(g.Winners), g.Rounds, record.Seats(ended))
	}
	if result, ok := c.Result(); ok {
		r.add(insertResults, m.ID, string(m.Kind), orNull(m.RoomID), m.FinishedAt, result.Players[0], orNull(result.Players[1]), result.Won[0], result.Won[1])
	}
	for i, e := range c.Events {
		var key, request, lastSeq any
		if i == 0 && c.Idempotency != (game.IdempotencyRecord{}) {
			key, request, lastSeq = c.Idempotency.Key[:], c.Idempotency.Request[:], m.Version
		}
		kind, data := record.Event(e.What)
		r.add(insertEvents, m.ID, e.Seq, e.At, kind, record.JSON(data), key, request, lastSeq)
	}
}

func (r Rows) addMatch(c *game.Change) {
	was, m := c.Before, c.After
	play := []any{m.ID, m.Version, m.Revision, record.Play(m), m.UpdatedAt, orNull(m.DueAt), orNull(m.BotAt), orNull(m.NextAt())}
	if !c.Creates() && was.RulesVersion == m.RulesVersion && was.Status == m.Status && was.Kind == m.Kind && was.RoomID == m.RoomID &&
		was.GroupID == m.GroupID && was.Host == m.Host && was.Seed == m.Seed && was.CustomSeed == m.CustomSeed && was.Options == m.Options &&
		was.RematchID == m.RematchID && was.CreatedAt.Equal(m.CreatedAt) && was.StartedAt.Equal(m.StartedAt) && was.FinishedAt.Equal(m.FinishedAt) {
		r.add(updatePlay, play...)
		return
	}
	r.add(putMatches, append(play, m.RulesVersion, string(m.Status), string(m.Kind), orNull(m.RoomID), ownerOrNull(m.Host), m.Seed,
		m.CustomSeed, record.JSON(record.Options(m.Options)), orNull(m.GroupID), orNull(m.RematchID),
		m.CreatedAt, orNull(m.StartedAt), orNull(m.FinishedAt))...)
	if c.Creates() && m.JoinCode != "" {
		r.add(insertJoinCodes, m.ID, m.JoinCode)
	}
	if c.Creates() && c.Idempotency != (game.IdempotencyRecord{}) {
		r.add(insertCreationKeys, m.ID, c.Idempotency.Key[:])
	}
}

func (r Rows) addSeats(c *game.Change) {
	before, m := c.Before.Players, c.After
	same := func(a, b rules.Player) bool {
		return a.ID == b.ID && a.Name == b.Name && a.Owner == b.Owner && a.Bot == b.Bot && a.UserID == b.UserID && a.ExternalID == b.ExternalID
	}
	for seat, p := range m.Players {
		if c.Creates() || seat >= len(before) || !same(before[seat], p) {
			r.add(putSeats, m.ID, seat, p.ID, p.Name, ownerOrNull(p.Owner), orNull(string(p.Bot)), orNull(p.UserID), orNull(p.ExternalID))
		}
	}
	for seat := len(m.Players); seat < len(before); seat++ {
		r.add(deleteSeats, m.ID, seat)
	}
	for _, e := range c.Events {
		if left, ok := e.What.(rules.PlayerLeft); ok {
			seat := slices.IndexFunc(before, func(p rules.Player) bool { return p.ID == left.PlayerID })
			r.add(insertDepartures, m.ID, left.PlayerID, before[seat].Owner[:])
		}
	}
}

func (r Rows) addParticipants(c *game.Change) {
	m := c.After
	sameOwner := func(a, b rules.Player) bool { return a.Owner == b.Owner }
	if !c.BeginsPeriod() && c.Before.Status == m.Status && c.Before.Host == m.Host && slices.EqualFunc(c.Before.Players, m.Players, sameOwner) {
		return // as for most moves
	}
	before, after := c.Before.Participants(), m.Participants()
	for _, owner := range after {
		if c.Creates() || c.Before.Status != m.Status || !slices.Contains(before, owner) {
			r.add(putParticipants, m.ID, ownerOrNull(owner), string(m.Status))
		}
		if c.BeginsPeriod() || !slices.Contains(before, owner) {
			r.add(putRecentChanges, m.ID, ownerOrNull(owner), m.UpdatedAt)
		}
	}
	for _, owner := range before {
		if !slices.Contains(after, owner) {
			r.add(deleteParticipants, m.ID, ownerOrNull(owner))
			r.add(putRecentChanges, m.ID, ownerOrNull(owner), m.UpdatedAt)
		}
	}
}

// CommitRematch implements game.Writer.
func (s *Store) CommitRematch(ctx context.Context, offer, rematch *game.Change) error {
	return s.db.Transact(ctx, func(tx Tx) error { return tx.commitAll(ctx, offer, rematch) })
}

// commitAll returns admit.ErrConflict unless every change is applied.
func (tx Tx) commitAll(ctx context.Context, changes ...*game.Change) error {
	applied, err := tx.Commit(ctx, changes)
	if err == nil && len(applied) < len(changes) {
		return admit.ErrConflict
	}
	return err
}
