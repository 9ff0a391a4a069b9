package api

import (
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func (a *api) playExpression(c *call, id uuid.UUID) error {
	var request wire.ExpressionRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	text := checkText(&faults, request.Expression)
	caller := c.caller(&faults)
	guard := checkGuard(&faults, game.Guard{Version: request.Version, Game: request.Game, Round: request.Round, Seat: request.Seat})
	if faults != nil {
		return faults.Err()
	}
	return c.moved(a.Game.Play(c.r.Context(), id, caller, guard, text))
}

func (a *api) skip(c *call, id uuid.UUID) error {
	var request wire.SkipRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	caller := c.caller(&faults)
	guard := checkGuard(&faults, game.Guard{Version: request.Version, Game: request.Game, Round: request.Round, Seat: request.Seat})
	if faults != nil {
		return faults.Err()
	}
	return c.moved(a.Game.Skip(c.r.Context(), id, caller, guard))
}

// moved answers a move, which is always the first event of its commit.
func (c *call) moved(o game.Outcome, err error) error {
	if err != nil {
		return err
	}
	update := c.view(o.Match).update(o.Events)
	return c.replyTo(o.Replayed, http.StatusOK, wire.MoveResult{Move: update.Events[0].(wire.MoveEvent), Events: update.Events, Match: update.Match})
}

func (a *api) resign(c *call, id uuid.UUID) error {
	var request wire.ResignRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	var faults refusal.Faults
	checkRange(&faults, "seat", request.Seat, 0, rules.MaxSeats-1)
	caller, status := c.caller(&faults), checkStatusGuard(&faults, request.Status)
	if faults != nil {
		return faults.Err()
	}
	return c.changed(a.Game.Resign(c.r.Context(), id, caller, request.Seat, status))
}
