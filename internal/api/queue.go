package api

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/queue"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

func atQueue(act func(context.Context, rules.Owner) (queue.Place, error)) handler {
	return func(c *call) error {
		if err := c.decode(&struct{}{}); err != nil {
			return err
		}
		return c.place(act(c.r.Context(), c.who.Owner))
	}
}

func atRoomQueue(act func(context.Context, uuid.UUID, game.Caller) (queue.Place, error)) func(*call, uuid.UUID) error {
	return func(c *call, id uuid.UUID) error {
		if err := c.decode(&struct{}{}); err != nil {
			return err
		}
		return c.place(act(c.r.Context(), id, c.who))
	}
}

func (c *call) place(p queue.Place, err error) error {
	if err != nil {
		return err
	}
	shown := wire.QueuePlace{Status: string(p.Status)}
	if p.Match != nil {
		shown.Match = new(c.view(p.Match).match())
	}
	return c.reply(http.StatusOK, shown)
}
