package user

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/rating"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

// A Service has the use cases of users.
type Service struct {
	arena.Base
	Store Store

	// Streak returns the number of daily challenges that a user has won in a row.
	Streak func(ctx context.Context, id uuid.UUID) (int, error)
}

// SetName makes a token a user, or renames it.
func (s *Service) SetName(ctx context.Context, owner rules.Owner, text string) (Profile, error) {
	var faults refusal.Faults
	u := User{ID: uuid.Must(uuid.NewV7()), Name: name.Clean(&faults, "name", text), Owner: owner, Rating: rating.Initial, CreatedAt: s.Now()}
	if faults != nil {
		return Profile{}, faults.Err()
	}
	return s.profile(ctx, func(ctx context.Context) (User, error) { return s.Store.NameUser(ctx, u) })
}

// ProfileOf returns a token's profile.
func (s *Service) ProfileOf(ctx context.Context, owner rules.Owner) (Profile, error) {
	return s.profile(ctx, func(ctx context.Context) (User, error) { return s.Store.UserByOwner(ctx, owner) })
}

// Profile returns anyone's profile.
func (s *Service) Profile(ctx context.Context, id uuid.UUID) (Profile, error) {
	return s.profile(ctx, func(ctx context.Context) (User, error) { return s.Store.UserByID(ctx, id) })
}

func (s *Service) profile(ctx context.Context, find func(context.Context) (User, error)) (Profile, error) {
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (p Profile, err error) {
		if p.User, err = find(ctx); err != nil {
			return p, err
		}
		if p.Recent, err = s.Store.RatingChanges(ctx, p.ID, RecentMatches); err != nil {
			return p, err
		}
		if len(p.Recent) > 0 && p.Recent[0].After != p.Rating.Value {
			return p, game.ErrConflict // a result came between the two reads
		}
		p.DailyStreak, err = s.Streak(ctx, p.ID)
		return p, err
	})
}

// Require returns a token's user, or ErrNoUser.
func (s *Service) Require(ctx context.Context, owner rules.Owner) (User, error) {
	u, err := arena.Call(ctx, s.Gate, func(ctx context.Context) (User, error) { return s.Store.UserByOwner(ctx, owner) })
	if errors.Is(err, ErrNotFound) {
		err = ErrNoUser
	}
	return u, err
}

// Leaderboard returns the best of the users who play.
func (s *Service) Leaderboard(ctx context.Context, limit int) ([]User, error) {
	return arena.Call(ctx, s.Gate, func(ctx context.Context) ([]User, error) {
		return s.Store.Leaders(ctx, s.Now().Add(-activeTime), limit)
	})
}

// DeleteOwn deletes a token's user. With none there is nothing to do, so it is safe to repeat.
func (s *Service) DeleteOwn(ctx context.Context, owner rules.Owner) error {
	u, err := s.Require(ctx, owner)
	if err == nil {
		err = s.delete(ctx, u.ID)
	}
	if errors.Is(err, ErrNoUser) || errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// Delete lets the operator delete any user.
func (s *Service) Delete(ctx context.Context, caller game.Caller, id uuid.UUID) error {
	if !caller.Operator {
		return refusal.New(refusal.NotOperator, "Only this server's operator may delete another's user. DELETE /v1/me deletes your own.")
	}
	return s.delete(ctx, id)
}

// delete resigns the user's matches first, so that stopping halfway leaves a whole user.
func (s *Service) delete(ctx context.Context, id uuid.UUID) error {
	return arena.Do(ctx, s.Gate, func(ctx context.Context) error {
		unfinished, err := s.Store.DeleteUser(ctx, id)
		if err != nil || len(unfinished) == 0 {
			return err
		}
		for _, match := range unfinished {
			if err := s.Game.WithdrawUser(ctx, match, id); err != nil {
				return err
			}
		}
		return game.ErrConflict // to try again
	})
}
