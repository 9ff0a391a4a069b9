package user

import (
	"context"
	"errors"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// This file says who may do what with users. Anyone may read a profile, and a token may name and delete its own.

// Require returns a token's user, for what only a user may do, or else ErrNoUser.
func Require(ctx context.Context, users Finder, owner rules.Owner) (User, error) {
	u, err := users.UserByOwner(ctx, owner)
	if errors.Is(err, ErrNotFound) {
		err = ErrNoUser
	}
	return u, err
}

func mayModerate(caller game.Caller) error {
	if !caller.Operator {
		return refusal.New(refusal.NotOperator, reason.NotOperator("Only this server's operator may do that. The routes under /v1/me are for your own user."))
	}
	return nil
}
