package client

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

const pageSize = 200

// Create makes a match that the client hosts.
func (c *Client) Create(ctx context.Context, match wire.CreateMatchRequest) (wire.Entry, error) {
	return call[wire.Entry](ctx, c, postOnce("/v1/matches", match))
}

// Lobby reads the match that waits under a join code.
func (c *Client) Lobby(ctx context.Context, code string) (wire.Match, error) {
	return call[wire.Match](ctx, c, get("/v1/lobbies/"+url.PathEscape(code)))
}

// Join takes an open seat. It needs no key: the same token and name get the same seat.
func (c *Client) Join(ctx context.Context, code, name string) (wire.Entry, error) {
	return call[wire.Entry](ctx, c, post("/v1/lobbies/"+url.PathEscape(code)+"/players", wire.JoinRequest{Name: name}))
}

// Match reads a match as the client's token may see it.
func (c *Client) Match(ctx context.Context, id uuid.UUID) (wire.Match, error) {
	return call[wire.Match](ctx, c, get(matchPath(id)))
}

// Log reads all of a match's events, oldest first.
func (c *Client) Log(ctx context.Context, id uuid.UUID) (wire.Events, error) {
	var log wire.Events
	for {
		// Events are numbered from 1 without gaps, so their count is the last seq.
		path := fmt.Sprintf("%s/events?after=%d&limit=%d", matchPath(id), len(log), pageSize)
		page, err := call[wire.EventPage](ctx, c, get(path))
		if err != nil {
			return nil, err
		}
		log = append(log, page.Events...)
		if !page.HasMore {
			return log, nil
		}
	}
}

// List reads a page of the client's matches. The first has the empty cursor.
func (c *Client) List(ctx context.Context, cursor string) (wire.MatchPage, error) {
	return call[wire.MatchPage](ctx, c, get(fmt.Sprintf("/v1/matches?limit=%d&cursor=%s", pageSize, url.QueryEscape(cursor))))
}

// Play submits an expression for the match's TurnSeat, unless that turn has passed.
// A wrong expression is a move, not an error.
func (c *Client) Play(ctx context.Context, match wire.Match, expression string) (wire.MoveResult, error) {
	g := guard(match)
	move := wire.ExpressionRequest{Expression: &expression, Version: g.Version, Game: g.Game, Round: g.Round, Seat: g.Seat}
	return call[wire.MoveResult](ctx, c, postOnce(matchPath(match.ID)+"/expressions", move))
}

// Skip passes the turn of the match's TurnSeat, unless that turn has passed.
func (c *Client) Skip(ctx context.Context, match wire.Match) (wire.MoveResult, error) {
	return call[wire.MoveResult](ctx, c, postOnce(matchPath(match.ID)+"/skips", guard(match)))
}

// Resign gives up one of the client's seats.
func (c *Client) Resign(ctx context.Context, id uuid.UUID, seat int) (wire.Update, error) {
	return call[wire.Update](ctx, c, postOnce(matchPath(id)+"/resignations", wire.ResignRequest{Seat: &seat}))
}

// Cancel ends a match that the client hosts.
func (c *Client) Cancel(ctx context.Context, id uuid.UUID) (wire.Update, error) {
	return call[wire.Update](ctx, c, postOnce(matchPath(id)+"/cancel", nil))
}

// Solve finds the play that uses most digits of a hand.
func (c *Client) Solve(ctx context.Context, question wire.SolveRequest) (wire.Solution, error) {
	return call[wire.Solution](ctx, c, post("/v1/expressions/solve", question))
}

// guard ties a move to the turn that match shows, by those of its fields that are set.
// A race's version is left out, because every rival's move changes it.
func guard(match wire.Match) wire.SkipRequest {
	g := wire.SkipRequest{Game: unlessZero(match.Game), Round: unlessZero(match.Round), Seat: match.TurnSeat}
	if !match.Rules.Race {
		g.Version = unlessZero(match.Version)
	}
	return g
}

func unlessZero(n int) *int {
	if n == 0 {
		return nil
	}
	return &n
}

func matchPath(id uuid.UUID) string { return "/v1/matches/" + id.String() }

func get(path string) request { return request{method: http.MethodGet, path: path} }

func post(path string, body any) request {
	return request{method: http.MethodPost, path: path, body: body}
}

// postOnce is a POST with a fresh key, which makes the server apply it once however often it is sent.
func postOnce(path string, body any) request {
	r := post(path, body)
	r.header = http.Header{"Idempotency-Key": {rand.Text()}}
	return r
}
