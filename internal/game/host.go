package game

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// StartEarly begins a waiting match with those who are seated.
func (s *Service) StartEarly(ctx context.Context, id uuid.UUID, caller Caller) (Outcome, error) {
	return s.asHost(ctx, id, caller, "start", rules.Start{})
}

// Cancel finishes a match with no winners.
func (s *Service) Cancel(ctx context.Context, id uuid.UUID, caller Caller) (Outcome, error) {
	return s.asHost(ctx, id, caller, "cancel", rules.Cancel{})
}

func (s *Service) asHost(ctx context.Context, id uuid.UUID, caller Caller, request string, command rules.Command) (Outcome, error) {
	return s.change(ctx, id, caller.receipt(request), func(d *draft) error {
		if err := d.requireHost(caller.Owner); err != nil {
			return err
		}
		return d.apply(command)
	})
}

// Delete removes a match for good, unless others are in the middle of it.
func (s *Service) Delete(ctx context.Context, id uuid.UUID, caller rules.Owner) error {
	guest := func(p rules.Player) bool { return p.Bot == "" && p.Owner != caller }
	_, err := admit(ctx, s, func(ctx context.Context) (*Match, error) {
		return untilNoConflict(ctx, func() (*Match, error) {
			found, err := s.store.Read(ctx, Query{ID: id})
			if err != nil {
				return nil, err
			}
			m := found.Match
			if err := m.requireHost(caller); err != nil {
				return nil, err
			}
			if m.Status == rules.Active && slices.ContainsFunc(m.Players, guest) {
				return nil, refusal.New(refusal.MatchActive, "Others are playing this match. Cancel it first.")
			}
			return m, s.delete(ctx, Head{ID: id, Version: m.Version})
		})
	})
	return err
}

func (s *Service) delete(ctx context.Context, match Head) error {
	if err := s.store.Delete(ctx, match.ID, match.Version); err != nil {
		return err
	}
	s.outdate(match.ID)
	s.willAnnounce(match.ID)
	return nil
}
