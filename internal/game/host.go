package game

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// StartEarly begins a waiting match with those who are seated.
func (s *Service) StartEarly(ctx context.Context, id uuid.UUID, caller Caller) (Outcome, error) {
	return s.change(ctx, id, caller, mayHost, caller.record("start"), func(d *draft) error { return d.apply(rules.Start{}) })
}

// Cancel finishes a match with no winners. Unless status is empty, the match must
// have that status.
func (s *Service) Cancel(ctx context.Context, id uuid.UUID, caller Caller, status rules.Status) (Outcome, error) {
	record := caller.record(request{"cancel"}.with("status", string(status))...)
	return s.change(ctx, id, caller, mayCancel, record, func(d *draft) error {
		if err := d.requireStatus(status); err != nil {
			return err
		}
		return d.apply(rules.Cancel{})
	})
}

// RemovePlayer frees a person's seat in a lobby, or resigns them from play, and keeps their
// token out. Unless status is empty, the match must have that status.
func (s *Service) RemovePlayer(ctx context.Context, id uuid.UUID, caller Caller, player uuid.UUID, status rules.Status) (Outcome, error) {
	record := caller.record(request{"remove", player.String()}.with("status", string(status))...)
	return s.change(ctx, id, caller, mayRemovePlayer, record, func(d *draft) error {
		if err := d.requireStatus(status); err != nil {
			return err
		}
		seat := slices.IndexFunc(d.Players, func(p rules.Player) bool { return p.ID == player })
		if seat < 0 {
			return refusal.New(refusal.NotFound, reason.NoSuchPlayer("The match has no such player."))
		}
		if d.Players[seat].Bot != "" {
			return refusal.Invalid("player_id", reason.InvalidValue("is a bot, and only a person can be removed"))
		}
		return d.remove(caller.Owner, seat)
	})
}

// maxRemoved tokens are kept out of a match, and then the earliest is forgotten, since every move rewrites the list.
const maxRemoved = 200

func (d *draft) remove(remover rules.Owner, seat int) error {
	owner := d.Players[seat].Owner
	keptOut := d.Kind == Casual && owner != remover
	if keptOut && !slices.Contains(d.Removed, owner) {
		d.Removed = append(slices.Clone(d.Removed[max(len(d.Removed)+1-maxRemoved, 0):]), owner)
	}
	if err := d.resignBy(remover, rules.Resign{Seat: seat, Removed: true}); err != nil {
		return err
	}
	if keptOut && d.isWaitingRematch() {
		d.OpenSeats-- // the seat was kept for that token alone
	}
	return nil
}
