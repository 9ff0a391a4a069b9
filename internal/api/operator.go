package api

import (
	"errors"

	"github.com/go-chi/chi/v5"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// moderated lets the operator's token use a route as if it were the host, and logs each
// time that it does, with what it acted on.
func (a *api) moderated(h handler) handler {
	return func(c *call) error {
		c.operator = a.Operator != rules.Nobody && c.owner == a.Operator
		err := h(c)
		if _, refused := errors.AsType[*refusal.Error](err); c.operator && !refused {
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
