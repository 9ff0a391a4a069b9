package sharedsql

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

const userColumns = `id, coalesce(name, ''), token_hash, rating, deviation, volatility, wins, draws, losses, created_at, played_at`

func intoUser(u *user.User) []any {
	r := &u.Rating
	return []any{&u.ID, &u.Name, hash(u.Owner[:]), &r.Value, &r.Deviation, &r.Volatility, &u.Wins, &u.Draws, &u.Losses, Time(&u.CreatedAt), Time(&u.PlayedAt)}
}

// NameUser implements user.Store.
func (s *Store) NameUser(ctx context.Context, u user.User) (user.User, error) {
	return one(ctx, s.Write, user.ErrNotFound, intoUser, `
		insert into users (id, name, token_hash, rating, deviation, volatility, created_at) values ($1, $2, $3, $4, $5, $6, $7)
		on conflict (token_hash) do update set name = excluded.name
		returning `+userColumns, u.ID, u.Name, u.Owner[:], u.Rating.Value, u.Rating.Deviation, u.Rating.Volatility, u.CreatedAt)
}

// UserByOwner implements user.Store.
func (s *Store) UserByOwner(ctx context.Context, owner rules.Owner) (user.User, error) {
	return one(ctx, s.db.Read, user.ErrNotFound, intoUser, `select `+userColumns+` from users where token_hash = $1`, owner[:])
}

// UserByID implements user.Store.
func (s *Store) UserByID(ctx context.Context, id uuid.UUID) (user.User, error) {
	return one(ctx, s.db.Read, user.ErrNotFound, intoUser, `select `+userColumns+` from users where id = $1 and name is not null`, id)
}

// RatingChanges implements user.Store.
func (s *Store) RatingChanges(ctx context.Context, id uuid.UUID, limit int) ([]user.RatingChange, error) {
	return all(ctx, s.db.Read, func(c *user.RatingChange) []any {
		return []any{&c.MatchID, Time(&c.FinishedAt), &c.Outcome, &c.Before, &c.After}
	}, `select match_id, finished_at, outcome, rating_before, rating_after from rating_changes where user_id = $1 order by number desc limit $2`, id, limit)
}

// Leaders implements user.Store. The coalesce keeps the planner on the index of ratings.
func (s *Store) Leaders(ctx context.Context, since time.Time, limit int) ([]user.User, error) {
	return all(ctx, s.db.Read, intoUser, `
		select `+userColumns+` from users where listed and coalesce(played_at, created_at) >= $1
		order by rating desc, created_at, id limit $2`, since, limit)
}

// RetireLeaders implements user.Store. It takes about 1,000 at a time, to stay short.
func (s *Store) RetireLeaders(ctx context.Context, since time.Time) error {
	return Query(s.Write).Exec(ctx, `
		update users set listed = false
		where listed and played_at < $1
		  and played_at <= coalesce((select played_at from users where listed order by played_at limit 1 offset 1000), $1)`, since)
}

// RateUsers implements user.Store.
func (s *Store) RateUsers(ctx context.Context, r game.Result, rate func(*[2]user.User) [2]user.RatingChange) error {
	return s.applyResult(ctx, r, func(tx Tx) error {
		found, err := all(ctx, tx.Locking(ForUpdate), intoUser, `select `+userColumns+` from users where id in ($1, $2) order by id`, r.Players[0], r.Players[1])
		if err != nil {
			return err
		} else if len(found) != 2 {
			return fmt.Errorf("match %s has %d users", r.MatchID, len(found))
		}
		if found[0].ID != r.Players[0] {
			slices.Reverse(found)
		}
		for seat, change := range rate((*[2]user.User)(found)) {
			if err := storeRating(ctx, tx, found[seat], change); err != nil {
				return err
			}
		}
		return nil
	})
}

func storeRating(ctx context.Context, tx Tx, u user.User, c user.RatingChange) error {
	deleted := u.Owner == rules.Nobody
	err := tx.Exec(ctx, `
		update users set rating = $2, deviation = $3, volatility = $4, wins = $5, draws = $6, losses = $7, played_at = $8, listed = $9
		where id = $1`,
		u.ID, u.Rating.Value, u.Rating.Deviation, u.Rating.Volatility, u.Wins, u.Draws, u.Losses, c.FinishedAt, !deleted && !u.Provisional())
	if err != nil || deleted {
		return err
	}
	return tx.Exec(ctx, `
		insert into rating_changes (user_id, number, match_id, finished_at, outcome, rating_before, rating_after)
		values ($1, $2, $3, $4, $5, $6, $7)`, u.ID, u.Played(), c.MatchID, c.FinishedAt, string(c.Outcome), c.Before, c.After)
}

// lockUsers keeps users from being deleted until the transaction ends. It returns
// admit.ErrConflict if one has been.
func lockUsers(ctx context.Context, tx Tx, first, second uuid.UUID) error {
	distinct := len(slices.Compact([]uuid.UUID{first, second}))
	return tx.Locking(ForShare).expect(ctx, distinct, `select 1 from users where id in ($1, $2) and name is not null`, first, second)
}

// DeleteUser implements user.Store. Its lock keeps a new match from being made meanwhile.
func (s *Store) DeleteUser(ctx context.Context, id uuid.UUID) (unfinished []uuid.UUID, _ error) {
	err := s.db.Transact(ctx, func(tx Tx) (err error) {
		if _, err := one(ctx, tx.Locking(ForUpdate), user.ErrNotFound, whole[uuid.UUID], `select id from users where id = $1 and name is not null`, id); err != nil {
			return err
		}
		unfinished, err = Column[uuid.UUID](ctx, tx.Query, `
			select match_id from seats where user_id = $1 and (select finished_at from matches where id = match_id) is null`, id)
		if err != nil || len(unfinished) > 0 {
			return err
		}
		return tx.ExecEach(ctx, []string{
			`update users set name = null, token_hash = null, listed = false where id = $1`,
			`update days set finishers = finishers - 1 where day in (select day from attempts where user_id = $1 and coalesce(turns, 0) > 0)`,
			`delete from attempts where user_id = $1`,
			`delete from rating_changes where user_id = $1`,
			`delete from tickets where holder_id = $1`,
			`update matches set revision = revision + 1 where id in (select match_id from seats where user_id = $1)`,
			`update seats set name = '` + game.FormerPlayer + `', user_id = null where user_id = $1`,
		}, id)
	})
	return unfinished, err
}
