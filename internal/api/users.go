package api

import (
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func (a *api) setName(c *call) error {
	var request wire.NameRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	c.ensureToken()
	profile, err := a.Users.SetName(c.r.Context(), c.who, request.Name)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, wire.UserEntry{User: showProfile(profile, c.who), Token: c.token})
}

func (a *api) getMe(c *call) error {
	return c.profile(a.Users.ProfileOf(c.r.Context(), c.who.Owner))
}

func (a *api) getUser(c *call, id uuid.UUID) error {
	c.who.Operator = c.isOperator()
	return c.profile(a.Users.Profile(c.r.Context(), id))
}

func (c *call) profile(p user.Profile, err error) error {
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, showProfile(p, c.who))
}

func (a *api) deleteMe(c *call) error {
	return c.noContent(a.Users.DeleteOwn(c.r.Context(), c.who.Owner))
}

func (a *api) getLeaderboard(c *call) error {
	var faults refusal.Faults
	limit := pageLimit(&faults, c.query(&faults))
	if faults != nil {
		return faults.Err()
	}
	users, err := a.Users.Leaderboard(c.r.Context(), limit)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, showLeaderboard(users))
}
