package sharedsql

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// ByJoinCode implements game.Finder.
func (s *Store) ByJoinCode(ctx context.Context, code string) (uuid.UUID, error) {
	return one(ctx, s.db.Read, game.ErrNotFound, whole[uuid.UUID], `select match_id from join_codes where code = $1`, code)
}

// ByCreationKey implements game.Finder.
func (s *Store) ByCreationKey(ctx context.Context, key game.Digest) (uuid.UUID, error) {
	return one(ctx, s.db.Read, game.ErrNotFound, whole[uuid.UUID], `select match_id from creation_keys where idempotency_key = $1`, key[:])
}

// GameStart implements game.Finder.
func (s *Store) GameStart(ctx context.Context, id uuid.UUID, number int) (int, error) {
	return one(ctx, s.db.Read, game.ErrNotFound, whole[int],
		`select seq from events where match_id = $1 and type = 'game_started' order by seq limit 1 offset $2`, id, number-1)
}

// FinishedBefore implements game.Finder. Adding 0 keeps the planner off the index of rules versions.
func (s *Store) FinishedBefore(ctx context.Context, t, today time.Time, limit int) ([]game.MatchVersion, error) {
	return all(ctx, s.db.Read, intoVersion, `
		select id, version from matches
		where finished_at < $1 and room_id is null and (kind <> 'daily' or created_at < $2) and rules_version + 0 <= $3
		  and not exists (select 1 from results where match_id = matches.id)
		order by finished_at limit $4`, t, today, rules.Version, limit)
}

func intoVersion(m *game.MatchVersion) []any { return []any{&m.ID, &m.Version} }

// Delete implements game.Writer.
func (s *Store) Delete(ctx context.Context, match game.MatchVersion, at time.Time) (participants []rules.Owner, _ error) {
	err := s.db.Transact(ctx, func(tx Tx) error {
		err := tx.Locking(ForUpdate).expect(ctx, 1,
			`select 1 from matches where id = $1 and version = $2 and not exists (select 1 from results where match_id = $1)`, match.ID, match.Version)
		if err != nil {
			return err
		}
		participants, err = all(ctx, tx.Query, intoOwner, `
			insert into recent_changes (token_hash, match_id, at) select token_hash, match_id, $2 from participants where match_id = $1
			on conflict (token_hash, match_id) do update set at = excluded.at returning token_hash`, match.ID, at)
		if err != nil {
			return err
		}
		return tx.ExecEach(ctx, []string{
			`update matches set rematch_deleted = true where rematch_id = $1 and (select started_at from matches where id = $1) is not null`,
			`delete from events where match_id = $1`,
			`delete from matches where id = $1`,
		}, match.ID)
	})
	return participants, err
}

// DropActivity implements game.InboxStore.
func (s *Store) DropActivity(ctx context.Context, before time.Time) error {
	return Query(s.Write).Exec(ctx, `delete from recent_changes where at < $1`, before)
}

// ReadActivity runs a store's query for game.InboxStore, whose rows are an owner, a match and its version.
func ReadActivity(ctx context.Context, q Query, statement string, args ...any) (map[rules.Owner]game.Activity, error) {
	found := map[rules.Owner]game.Activity{}
	return found, q(ctx, func(row Row) error {
		var owner rules.Owner
		var match game.MatchVersion
		if err := row.Scan(hash(owner[:]), &match.ID, &match.Version); err != nil {
			return err
		}
		if found[owner] == nil {
			found[owner] = game.Activity{}
		}
		found[owner][match.ID] = match.Version
		return nil
	}, statement, args...)
}

// ReadMatches runs a store's query for a listing, whose rows are a match with its seats and games.
func ReadMatches(ctx context.Context, q Query, statement string, args ...any) ([]*game.Match, error) {
	matches := []*game.Match{}
	err := q(ctx, func(row Row) error {
		found, err := scanMatch(row)
		matches = append(matches, found.Match)
		return err
	}, statement, args...)
	return matches, err
}
