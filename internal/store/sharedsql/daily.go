package sharedsql

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/daily"
	"digitduel/internal/game"
)

// DaySeed implements daily.Store.
func (s *Store) DaySeed(ctx context.Context, day daily.Day, proposed string) (string, error) {
	seed, err := one(ctx, s.db.Read, nil, whole[string], `select seed from days where day = $1`, string(day))
	if err != nil || seed != "" {
		return seed, err
	}
	return one(ctx, s.Write, admit.ErrConflict, whole[string],
		`insert into days (day, seed) values ($1, $2) on conflict (day) do nothing returning seed`, string(day), proposed)
}

// CommitAttempt implements daily.Store.
func (s *Store) CommitAttempt(ctx context.Context, entry daily.Entry, match *game.Change) error {
	return s.db.Transact(ctx, func(tx Tx) error {
		if err := lockUsers(ctx, tx, entry.UserID, entry.UserID); err != nil {
			return err
		}
		err := tx.expect(ctx, 1, `insert into attempts (user_id, day, match_id) values ($1, $2, $3) on conflict (user_id, day) do nothing returning 1`,
			entry.UserID, string(entry.Day), match.After.ID)
		if err != nil {
			return err
		}
		return tx.commitAll(ctx, match)
	})
}

const attemptColumns = `day, match_id, coalesce(turns, 0), coalesce(milliseconds, 0)`

func intoAttempt(a *daily.Attempt) []any { return []any{&a.Day, &a.MatchID, &a.Turns, &a.Milliseconds} }

// Attempts implements daily.Store.
func (s *Store) Attempts(ctx context.Context, userID uuid.UUID) ([]daily.Attempt, error) {
	return all(ctx, s.db.Read, intoAttempt, `select `+attemptColumns+` from attempts where user_id = $1 order by day desc`, userID)
}

const attempt = `
select ` + attemptColumns + `, (
    select count(*) from attempts b
    where b.day = a.day and b.turns is not null and a.user_id not in (` + hiddenUsers + `) and b.user_id not in (` + hiddenUsers + `)
      and (b.turns, b.milliseconds, b.finished_at, b.user_id) <= (a.turns, a.milliseconds, a.finished_at, a.user_id))
from attempts a where user_id = $1 and day = $2`

// Attempt implements daily.Store.
func (s *Store) Attempt(ctx context.Context, entry daily.Entry) (*daily.Attempt, error) {
	found, err := all(ctx, s.db.Read, func(a *daily.Attempt) []any { return append(intoAttempt(a), &a.Rank) },
		attempt, entry.UserID, string(entry.Day))
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return &found[0], nil
}

const dayLeaders = `
select user_id, (select name from users where id = user_id), turns, milliseconds, (select finishers from days where day = $1) - (
    select count((select turns from attempts where user_id = hidden.id and day = $1)) from (` + hiddenUsers + `) hidden)
from attempts where day = $1 and turns is not null and user_id not in (` + hiddenUsers + `)
order by turns, milliseconds, finished_at, user_id limit $2`

// DayLeaders implements daily.Store.
func (s *Store) DayLeaders(ctx context.Context, day daily.Day, limit int) (leaders []daily.Leader, finishers int, err error) {
	leaders, err = all(ctx, s.db.Read, func(l *daily.Leader) []any { return []any{&l.UserID, &l.Name, &l.Turns, &l.Milliseconds, &finishers} },
		dayLeaders, string(day), limit)
	return leaders, finishers, err
}

// DaysWon implements daily.Store.
func (s *Store) DaysWon(ctx context.Context, userID uuid.UUID) ([]daily.Day, error) {
	return Column[daily.Day](ctx, s.db.Read, `select day from attempts where user_id = $1 and coalesce(turns, 0) > 0 order by day desc`, userID)
}

// ScoreAttempt implements daily.Store.
func (s *Store) ScoreAttempt(ctx context.Context, r game.Result, score daily.Score) error {
	return s.applyResult(ctx, r, func(tx Tx) error {
		// A deletion counts the user's ranks under this lock.
		if err := tx.Locking(ForShare).Exec(ctx, `select 1 from users where id = $1`, r.Players[0]); err != nil {
			return err
		}
		day, err := one(ctx, tx.Query, nil, whole[string], `
			update attempts set turns = $3, milliseconds = $4, finished_at = $5 where user_id = $1 and match_id = $2 returning day`,
			r.Players[0], r.MatchID, score.Turns, score.Milliseconds, r.FinishedAt)
		if err != nil {
			return err
		}
		return tx.Exec(ctx, `update days set finishers = finishers + 1 where day = $1`, day)
	})
}
