package sharedsql

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
)

const userColumns = `id, coalesce(name, ''), token_hash, rating, deviation, volatility, wins, draws, losses, created_at, played_at,
    coalesce((select hidden from accounts a where a.token_hash = users.token_hash), false)`

// hiddenUsers are few, so rankings leave them out by this list, and store nothing about them.
const hiddenUsers = `select u.id from users u where u.token_hash in (select token_hash from accounts where hidden)`

func intoUser(u *user.User) []any {
	r := &u.Rating
	return []any{
		&u.ID, &u.Name, hash(u.Owner[:]), &r.Value, &r.Deviation, &r.Volatility, &u.Wins, &u.Draws, &u.Losses, Time(&u.CreatedAt), Time(&u.PlayedAt), &u.Hidden,
	}
}

// givenName is the name that the account $1 has from others, or else $2.
const givenName = `coalesce((select given_name from accounts where token_hash = $1), (select name from group_members where token_hash = $1), $2)`

// NameUser implements user.Store. It takes the lock first, so as to see a name that was being given meanwhile.
func (s *Store) NameUser(ctx context.Context, u user.User) (named user.User, _ error) {
	err := s.db.Transact(ctx, func(tx Tx) (err error) {
		if err := tx.Locking(ForUpdate).Exec(ctx, `select 1 from users where token_hash = $1`, u.Owner[:]); err != nil {
			return err
		}
		named, err = one(ctx, tx.Query, user.ErrNotFound, intoUser, `
			insert into users (token_hash, name, id, rating, deviation, volatility, created_at) values ($1, `+givenName+`, $3, $4, $5, $6, $7)
			on conflict (token_hash) do update set name = excluded.name
			returning `+userColumns, u.Owner[:], u.Name, u.ID, u.Rating.Value, u.Rating.Deviation, u.Rating.Volatility, u.CreatedAt)
		return err
	})
	return named, err
}

// ModerateUser implements user.Store.
func (s *Store) ModerateUser(ctx context.Context, id uuid.UUID, name *string, hidden *bool) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		owner, err := one(ctx, tx.Locking(ForUpdate), user.ErrNotFound, intoOwner, `select token_hash from users where id = $1 and name is not null`, id)
		if err != nil {
			return err
		}
		if err := recordAccount(ctx, tx, owner); err != nil {
			return err
		}
		err = tx.Exec(ctx, `update accounts set given_name = coalesce($2, given_name), hidden = coalesce($3, hidden) where token_hash = $1`, owner[:], name, hidden)
		if err != nil || name == nil {
			return err
		}
		return tx.ExecEach(ctx, []string{
			`update users set name = $2 where id = $1`,
			`update matches set revision = revision + 1 where id in (select match_id from seats where user_id = $1 and name <> $2)`,
			`update seats set name = $2 where user_id = $1 and name <> $2`,
		}, id, *name)
	})
}

// UsersNamed implements user.Store. Neither database folds every alphabet's case in every locale, so it
// names the cases of each character. That reads all users, which only the operator can ask for.
func (s *Store) UsersNamed(ctx context.Context, start string, limit int) ([]user.User, error) {
	tests, args := []string{"name is not null"}, []any{limit}
	for i, r := range []rune(start) {
		var forms []string
		for _, form := range name.Cases(r) {
			args = append(args, string(form))
			forms = append(forms, "$"+strconv.Itoa(len(args)))
		}
		tests = append(tests, fmt.Sprintf("substr(name, %d, 1) in (%s)", i+1, strings.Join(forms, ", ")))
	}
	return all(ctx, s.db.Read, intoUser, `select `+userColumns+` from users where `+strings.Join(tests, " and ")+` order by length(name), id limit $1`, args...)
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
func (s *Store) RatingChanges(ctx context.Context, id uuid.UUID, before, limit int) ([]user.RatingChange, error) {
	return all(ctx, s.db.Read, func(c *user.RatingChange) []any {
		return []any{&c.Number, &c.MatchID, Time(&c.FinishedAt), &c.Outcome, &c.Before, &c.After}
	}, `select number, match_id, finished_at, outcome, rating_before, rating_after from rating_changes
		where user_id = $1 and number < $2 order by number desc limit $3`, id, before, limit)
}

// Leaders implements user.Store. The coalesce keeps the planner on the index of ratings.
func (s *Store) Leaders(ctx context.Context, since time.Time, limit int) ([]user.User, error) {
	return all(ctx, s.db.Read, intoUser, `
		select `+userColumns+` from users where listed and coalesce(played_at, created_at) >= $1 and id not in (`+hiddenUsers+`)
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
