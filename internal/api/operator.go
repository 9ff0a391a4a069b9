package api

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

// isOperator goes by the token itself, so the other tokens of its account are not the operator.
func (c *call) isOperator() bool { return c.token != "" && c.credential.Hash == c.api.Operator }

// moderated lets the operator's token use a route as if it were the host, and logs each
// time that it does, with what it acted on.
func (a *api) moderated(h handler) handler {
	return func(c *call) error {
		c.who.Operator = c.isOperator()
		err := h(c)
		if _, refused := errors.AsType[*refusal.Error](err); c.who.Operator && !refused {
			route := chi.RouteContext(c.r.Context())
			attrs := []any{"request_id", c.w.Header().Get(requestIDHeader), "method", c.r.Method, "route", route.RoutePattern(), "confirmed", err == nil}
			for _, parameter := range route.URLParams.Keys {
				attrs = append(attrs, parameter, c.pathID(parameter))
			}
			a.Log.Warn("operator acted", attrs...)
		}
		return err
	}
}

func (a *api) findUsers(c *call) error {
	var faults refusal.Faults
	query := c.query(&faults)
	limit := pageLimit(&faults, query)
	if faults != nil {
		return faults.Err()
	}
	found, err := a.Users.Find(c.r.Context(), c.who, query.Get("name"), limit)
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, wire.UserList{Users: each(found, func(p user.Profile) wire.User { return showProfile(p, c.who) })})
}

func (a *api) moderateUser(c *call, id uuid.UUID) error {
	var request wire.ModerateUserRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.profile(a.Users.Moderate(c.r.Context(), c.who, id, request.Name, request.Hidden))
}

func (a *api) deleteUser(c *call, id uuid.UUID) error {
	return c.noContent(a.Users.Delete(c.r.Context(), c.who, id))
}

func (a *api) exportUser(c *call, id uuid.UUID) error {
	owner, err := a.Users.AccountOf(c.r.Context(), c.who, id)
	if err != nil {
		return err
	}
	return a.export(c, owner)
}

func (a *api) eraseUser(c *call, id uuid.UUID) error {
	owner, err := a.Users.AccountOf(c.r.Context(), c.who, id)
	if err != nil {
		return err
	}
	return a.erase(c, owner)
}
