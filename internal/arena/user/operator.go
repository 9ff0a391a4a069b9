package user

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

// Find lets the operator list the users whose names start with a text, in any case.
func (s *Service) Find(ctx context.Context, caller game.Caller, text string, limit int) ([]Profile, error) {
	var faults refusal.Faults
	start := name.CleanLong(&faults, "name", text)
	if err := cmp.Or(mayModerate(caller), faults.Err()); err != nil {
		return nil, err
	}
	users, err := admit.Request(ctx, s.Gate, func(ctx context.Context) ([]User, error) { return s.Store.UsersNamed(ctx, start, limit) })
	var profiles []Profile
	for _, u := range users {
		if p, err := s.Profile(ctx, u.ID); err == nil {
			profiles = append(profiles, p)
		} else if !errors.Is(err, ErrNotFound) {
			return nil, err
		}
	}
	return profiles, err
}

// Moderate lets the operator rename a user, and hide them or show them again. What is nil stays as it is.
func (s *Service) Moderate(ctx context.Context, caller game.Caller, id uuid.UUID, text *string, hidden *bool) (Profile, error) {
	var faults refusal.Faults
	if text != nil {
		text = new(name.Clean(&faults, "name", *text))
	}
	if err := cmp.Or(mayModerate(caller), faults.Err()); err != nil {
		return Profile{}, err
	}
	if err := admit.Do(ctx, s.Gate, func(ctx context.Context) error { return s.Store.ModerateUser(ctx, id, text, hidden) }); err != nil {
		return Profile{}, err
	}
	return s.Profile(ctx, id)
}

// AccountOf gives the operator a user's account, to export or erase.
func (s *Service) AccountOf(ctx context.Context, caller game.Caller, id uuid.UUID) (rules.Owner, error) {
	if err := mayModerate(caller); err != nil {
		return rules.Nobody, err
	}
	u, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (User, error) { return s.Store.UserByID(ctx, id) })
	return u.Owner, err
}

// Delete lets the operator delete any user.
func (s *Service) Delete(ctx context.Context, caller game.Caller, id uuid.UUID) error {
	if err := mayModerate(caller); err != nil {
		return err
	}
	return admit.Do(ctx, s.Gate, func(ctx context.Context) error { return s.delete(ctx, id, caller.Owner) })
}
