package game

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// StartEarly begins a waiting match with those who are seated.
func (s *Service) StartEarly(ctx context.Context, id uuid.UUID, caller Caller) (Outcome, error) {
	return s.matches.update(ctx, id, caller.receipt("start"), func(d *draft) error {
		if err := d.requireHost(caller.Owner); err != nil {
			return err
		}
		return d.apply(rules.Start{})
	})
}

// Cancel finishes a match with no winners. Unless status is empty, the match must
// have that status.
func (s *Service) Cancel(ctx context.Context, id uuid.UUID, caller Caller, status rules.Status) (Outcome, error) {
	receipt := caller.receipt(request{"cancel"}.with("status", string(status))...)
	return s.matches.update(ctx, id, receipt, func(d *draft) error {
		if err := cmp.Or(d.requireHost(caller.Owner), d.requireStatus(status)); err != nil {
			return err
		}
		return d.apply(rules.Cancel{})
	})
}

// Delete removes a match for good, unless others are in the middle of it.
func (s *Service) Delete(ctx context.Context, id uuid.UUID, caller rules.Owner) error {
	guest := func(p rules.Player) bool { return p.Bot == "" && p.Owner != caller }
	return s.matches.deleteIf(ctx, id, func(m *Match) error {
		if err := m.requireHost(caller); err != nil {
			return err
		}
		if m.Status == rules.Active && slices.ContainsFunc(m.Players, guest) {
			return refusal.New(refusal.MatchActive, "Others are playing this match. Cancel it first.")
		}
		return nil
	})
}
