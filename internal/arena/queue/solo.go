package queue

import (
	"context"
	"time"

	"digitduel/internal/budget"
	"digitduel/internal/game"
)

// EnterAlone is Enter for a solo room. If that is active, the ticket is used up at once for a match of one.
// Of two requests that find the same ticket, one conflicts, and is paired when it is tried again.
func (s *Service) EnterAlone(ctx context.Context, h Holder, at time.Time) (Place, error) {
	place, err := s.Enter(ctx, h, at)
	if err != nil || place.Status == Paired {
		return place, err
	}
	now := s.Now()
	t, live, err := s.Store.LiveTicket(ctx, h.ID, now)
	if err != nil {
		return Place{}, err
	} else if !live {
		return s.Enter(ctx, h, at) // the room has not started, or another request has just used the ticket
	}
	o, err := s.Game.Arrange(arrangement(now, t), func(c *game.Change) error {
		if err := budget.Spend(ctx, c.Cost()); err != nil {
			return err
		}
		return s.Store.CommitSolo(ctx, t, c)
	})
	return Place{Status: Paired, Match: o.Match}, err
}
