package queue

import (
	"context"
	"errors"
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/budget"
	"digitduel/internal/game"
)

// EnterAlone is Enter for a solo room. If that is active, the ticket is used up at once for a match of one.
func (s *Service) EnterAlone(ctx context.Context, h Holder, at time.Time) (Place, error) {
	place, err := s.Enter(ctx, h, at)
	if err != nil || place.Status == Paired {
		return place, err
	}
	now := s.Now()
	t, live, err := s.Store.LiveTicket(ctx, h.ID, now)
	if err == nil && live {
		var o game.Outcome
		o, err = s.Game.Arrange(arrangement(now, t), func(c *game.Change) error {
			if err := budget.Spend(ctx, c.Cost()); err != nil {
				return err
			}
			return s.Store.CommitSolo(ctx, t, c)
		})
		place = Place{Status: Paired, Match: o.Match}
	}
	if errors.Is(err, admit.ErrConflict) || err == nil && !live {
		return s.Enter(ctx, h, at) // another request may have used the ticket
	}
	return place, err
}
