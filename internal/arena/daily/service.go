package daily

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/user"
	"digitduel/internal/budget"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Service has the use cases of the daily challenge.
type Service struct {
	arena.Base
	Store Store
}

// Begin starts the caller's attempt at today. If they have had it, the outcome is its
// match, with no events.
func (s *Service) Begin(ctx context.Context, caller rules.Owner) (game.Outcome, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (game.Outcome, error) {
		u, err := user.Require(ctx, s.Store, caller)
		if err != nil {
			return game.Outcome{}, err
		}
		now := s.Now()
		entry := Entry{Day: DayOf(now), UserID: u.ID}
		attempt, err := s.Store.Attempt(ctx, entry)
		if err != nil {
			return game.Outcome{}, err
		} else if attempt != nil {
			return s.readAttempt(ctx, attempt.MatchID)
		}
		// A seed is drawn by the day's first attempt, so before the day there is none to learn.
		seed, err := s.Store.DaySeed(ctx, entry.Day, game.NewSeed())
		if err != nil {
			return game.Outcome{}, err
		}
		a := game.Arrangement{Kind: game.Daily, Seed: seed, Options: options(), Players: []rules.Player{u.Player()}, At: now}
		return s.Game.Arrange(a, func(c *game.Change) error {
			if err := budget.Spend(ctx, c.Cost()); err != nil {
				return err
			}
			return s.Store.CommitAttempt(ctx, entry, c)
		})
	})
}

func (s *Service) readAttempt(ctx context.Context, match uuid.UUID) (game.Outcome, error) {
	m, err := s.Game.Load(ctx, match)
	if errors.Is(err, game.ErrNotFound) {
		err = refusal.New(refusal.NotFound, reason.AttemptDeleted("You have had today's attempt, and the operator has deleted its match."))
	}
	return game.Outcome{Match: m}, err
}

// Ranking returns a day's ranking, or today's if day is empty.
func (s *Service) Ranking(ctx context.Context, viewer rules.Owner, day Day, limit int) (Ranking, error) {
	today := DayOf(s.Now())
	if day > today {
		return Ranking{}, refusal.New(refusal.NotFound, reason.DayNotBegun("That day has not begun. By UTC it is %s.", today))
	}
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (r Ranking, err error) {
		r.Day = cmp.Or(day, today)
		r.Leaders, r.Finishers, err = s.Store.DayLeaders(ctx, r.Day, limit)
		if err != nil || viewer == rules.Nobody {
			return r, err
		}
		u, err := user.Require(ctx, s.Store, viewer)
		if errors.Is(err, user.ErrNoUser) {
			return r, nil
		} else if err == nil {
			r.Own, err = s.Store.Attempt(ctx, Entry{Day: r.Day, UserID: u.ID})
		}
		return r, err
	})
}

// Attempts lists all of a user's, the latest first and without their ranks.
func (s *Service) Attempts(ctx context.Context, userID uuid.UUID) ([]Attempt, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]Attempt, error) { return s.Store.Attempts(ctx, userID) })
}

// Streak counts the days that a user has won in a row, up to today or yesterday.
func (s *Service) Streak(ctx context.Context, userID uuid.UUID) (streak int, _ error) {
	won, err := s.Store.DaysWon(ctx, userID)
	if err != nil || len(won) == 0 || won[0] < DayOf(s.Now()).previous() {
		return 0, err
	}
	for day := won[0]; streak < len(won) && won[streak] == day; day = day.previous() {
		streak++
	}
	return streak, nil
}

// ApplyResult ranks an attempt that was won.
func (s *Service) ApplyResult(ctx context.Context, r game.Result) error {
	_, turns, err := s.Game.Turns(ctx, r.MatchID)
	if err != nil {
		return err
	}
	return s.Store.ScoreAttempt(ctx, r, scoreOf(turns))
}
