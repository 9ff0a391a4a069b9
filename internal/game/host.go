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
		if err := cmp.Or(d.allowsCancel(caller), d.requireStatus(status)); err != nil {
			return err
		}
		return d.apply(rules.Cancel{})
	})
}

// RemovePlayer frees a person's seat in a lobby, or resigns them from play.
func (s *Service) RemovePlayer(ctx context.Context, id uuid.UUID, caller Caller, player uuid.UUID) (Outcome, error) {
	return s.matches.update(ctx, id, caller.receipt("remove", player.String()), func(d *draft) error {
		if err := d.allowsRemoval(caller); err != nil {
			return err
		}
		seat := slices.IndexFunc(d.Players, func(p rules.Player) bool { return p.ID == player })
		if seat < 0 {
			return refusal.New(refusal.NotFound, "The match has no such player.")
		}
		if d.Players[seat].Bot != "" {
			return refusal.Invalid("player_id", "is a bot, and only a person can be removed")
		}
		return d.resign(rules.Resign{Seat: seat, Removed: true})
	})
}

// Delete removes a match for good.
func (s *Service) Delete(ctx context.Context, id uuid.UUID, caller Caller) error {
	return s.matches.deleteIf(ctx, id, func(m *Match) error { return m.allowsDeletion(caller) })
}
