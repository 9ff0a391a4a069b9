package room

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/game/rules"
)

// A solo match need have no clock. So once its room has finished, it expires when it has been left for soloIdleTime.
const (
	soloIdleTime = 10 * time.Minute
	sweepPeriod  = time.Minute
)

// DefaultOptions are what a room's rules start from.
func DefaultOptions(solo bool) rules.Options {
	o := arena.RatedOptions()
	if solo {
		o.TurnSeconds, o.PauseSeconds = 0, 0
	}
	return o
}

// FindToSweep lists the finished solo rooms that may still have matches.
func (s *Service) FindToSweep(ctx context.Context, limit int) ([]uuid.UUID, error) {
	return s.store.RoomsToSweep(ctx, s.Now(), limit)
}

// Sweep expires the matches of a finished solo room that have been left.
func (s *Service) Sweep(ctx context.Context, id uuid.UUID) error {
	r, err := s.store.Room(ctx, id, s.Now())
	if errors.Is(err, ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	defer s.Changed(id)
	var next time.Time
	for _, m := range r.Members {
		if m.MatchID == uuid.Nil {
			continue
		}
		next = s.Now().Add(sweepPeriod)
		if err := s.Game.ExpireIfIdle(ctx, m.MatchID, soloIdleTime); err != nil {
			return err
		}
	}
	return s.store.SetSweep(ctx, id, next)
}
