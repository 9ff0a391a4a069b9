package client

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"digitduel/internal/wire"
)

// Me reads the token's user. The code is "not_found" if it has none.
func (c *Client) Me(ctx context.Context) (wire.User, error) {
	return call[wire.User](ctx, c, get("/v1/me"))
}

// SetName makes the token a user, or renames it.
func (c *Client) SetName(ctx context.Context, name string) (wire.User, error) {
	entry, err := call[wire.UserEntry](ctx, c, request{method: http.MethodPut, path: "/v1/me", body: wire.NameRequest{Name: name}})
	return entry.User, err
}

// EnterQueue takes or renews a ticket for a rated match. A user who has such a match gets that instead.
func (c *Client) EnterQueue(ctx context.Context) (wire.QueuePlace, error) {
	return call[wire.QueuePlace](ctx, c, request{method: http.MethodPut, path: "/v1/queue"})
}

// LeaveQueue gives up the ticket. The answer has a match if that came too late.
func (c *Client) LeaveQueue(ctx context.Context) (wire.QueuePlace, error) {
	return call[wire.QueuePlace](ctx, c, request{method: http.MethodDelete, path: "/v1/queue"})
}

// BeginDaily returns the user's one attempt at today's challenge, which it begins if need be.
func (c *Client) BeginDaily(ctx context.Context) (wire.Update, error) {
	return call[wire.Update](ctx, c, post("/v1/daily", nil))
}

// Daily reads the ranking of the UTC day that includes at, with up to limit leaders.
func (c *Client) Daily(ctx context.Context, at time.Time, limit int) (wire.Daily, error) {
	return call[wire.Daily](ctx, c, get(fmt.Sprintf("/v1/daily?date=%s&limit=%d", at.UTC().Format(time.DateOnly), limit)))
}
