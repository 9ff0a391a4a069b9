package game

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game/rules"
)

// Delete removes a match for good.
func (s *Service) Delete(ctx context.Context, id uuid.UUID, caller Caller) error {
	_, err := admit.Request(ctx, s.config.Gate, func(ctx context.Context) (*Match, error) {
		m, err := s.Load(ctx, id)
		if err != nil {
			return nil, err
		}
		if err := cmp.Or(maySee(m, caller), mayDelete(m, caller)); err != nil {
			return nil, err
		}
		return m, s.delete(ctx, MatchVersion{ID: id, Version: m.Version})
	})
	return err
}

// FindOld returns a way to list the matches that finished longer ago than keep.
func (s *Service) FindOld(keep time.Duration) func(context.Context, int) ([]MatchVersion, error) {
	return func(ctx context.Context, limit int) ([]MatchVersion, error) {
		now := s.config.Now()
		return s.store.FinishedBefore(ctx, now.Add(-keep), now.Truncate(24*time.Hour), limit)
	}
}

// Discard deletes a match if it is still at that version, and else does nothing. Each
// match goes in a transaction of its own, so play never waits behind a large one.
func (s *Service) Discard(ctx context.Context, match MatchVersion) error {
	if err := s.delete(ctx, match); !errors.Is(err, admit.ErrConflict) {
		return err
	}
	return nil
}

func (s *Service) delete(ctx context.Context, match MatchVersion) error {
	participants, err := s.store.Delete(ctx, match, s.config.Now())
	if err != nil {
		return err
	}
	s.dropCopies(match.ID, participants)
	return nil
}

// dropCopies follows a write that was no Change.
func (s *Service) dropCopies(id uuid.UUID, participants []rules.Owner) {
	s.cache.remove(id)
	s.feeds.Invalidate(id)
	s.announce(id, participants)
}
