package user

import (
	"context"
	"errors"
	"math"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/rating"
	"digitduel/internal/budget"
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

// SetName makes an account a user, or renames it.
func (s *Service) SetName(ctx context.Context, caller game.Caller, text string) (Profile, error) {
	var faults refusal.Faults
	u := User{ID: uuid.Must(uuid.NewV7()), Name: caller.Name, Owner: caller.Owner, Rating: rating.Initial, CreatedAt: s.Now()}
	if u.Name == "" {
		u.Name = name.Clean(&faults, "name", text)
	}
	if faults != nil {
		return Profile{}, faults.Err()
	}
	if err := budget.Spend(ctx, arena.HolderBytes); err != nil {
		return Profile{}, err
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
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (Profile, error) {
		for {
			u, err := find(ctx)
			if err != nil {
				return Profile{}, err
			}
			recent, err := s.Store.RatingChanges(ctx, u.ID, math.MaxInt32, RecentMatches)
			if err != nil {
				return Profile{}, err
			}
			if len(recent) > 0 && recent[0].After != u.Rating.Value {
				continue // a result came between the two reads
			}
			streak, err := s.Streak(ctx, u.ID)
			return Profile{User: u, Recent: recent, DailyStreak: streak}, err
		}
	})
}

// RatingChanges returns a page of those with a lower Number than before, newest first.
func (s *Service) RatingChanges(ctx context.Context, id uuid.UUID, before, limit int) ([]RatingChange, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]RatingChange, error) {
		return s.Store.RatingChanges(ctx, id, before, limit)
	})
}

// Leaderboard returns the best of the users who play.
func (s *Service) Leaderboard(ctx context.Context, limit int) ([]User, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]User, error) {
		return s.Store.Leaders(ctx, s.Now().Add(-activeTime), limit)
	})
}

// DeleteOwn deletes an account's user. With none there is nothing to do, so it is safe to repeat.
func (s *Service) DeleteOwn(ctx context.Context, owner rules.Owner) error {
	return admit.Do(ctx, s.Gate, func(ctx context.Context) error { return s.Erase(ctx, owner, owner) })
}

// Erase deletes an account's user, if it has one, in work that has been admitted.
func (s *Service) Erase(ctx context.Context, owner, asker rules.Owner) error {
	u, err := s.Store.UserByOwner(ctx, owner)
	if err == nil {
		err = s.delete(ctx, u.ID, asker)
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// delete resigns the user's matches first, so that stopping halfway leaves a whole user.
func (s *Service) delete(ctx context.Context, id uuid.UUID, asker rules.Owner) error {
	for {
		unfinished, err := s.Store.DeleteUser(ctx, id)
		if err != nil || len(unfinished) == 0 {
			return err
		}
		for _, match := range unfinished {
			if err := s.Game.WithdrawUser(ctx, match, id, asker); err != nil {
				return err
			}
		}
	}
}
