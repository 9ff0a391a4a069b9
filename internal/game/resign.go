package game

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Resign gives up one of the caller's seats, which need not be named if the
// caller plays just one. Unless status is empty, the match must have that status.
func (s *Service) Resign(ctx context.Context, id uuid.UUID, caller Caller, seat *int, status rules.Status) (Outcome, error) {
	record := caller.record(request{"resign", optional(seat)}.with("status", string(status))...)
	return s.change(ctx, id, caller, mayPlay, record, func(d *draft) error {
		if err := d.requireStatus(status); err != nil {
			return err
		}
		if d.Status == rules.Finished {
			return d.Require(rules.Active)
		}
		chosen, err := d.seatToResign(caller.Owner, seat)
		if err != nil {
			return err
		}
		return d.resign(rules.Resign{Seat: chosen})
	})
}

// resignBy resigns a seat at someone's wish. If that is its opponent, the match counts for nobody.
func (d *draft) resignBy(asker rules.Owner, command rules.Resign) error {
	if winsByRemoving(d.Match, asker, command.Seat) {
		return d.apply(rules.Cancel{})
	}
	return d.resign(command)
}

func (d *draft) resign(command rules.Resign) error {
	if err := d.apply(command); err != nil {
		return err
	}
	return d.cancelDesertedOffer()
}

func (m *Match) seatToResign(caller rules.Owner, named *int) (int, error) {
	if named != nil {
		if !m.Plays(caller, *named) {
			return 0, refusal.New(refusal.NotInMatch, reason.NotInMatch("This token does not play seat %d.", *named))
		}
		return *named, nil
	}
	switch seats := m.Seats(func(p rules.Player) bool { return p.Owner == caller && !p.Resigned }); len(seats) {
	case 0:
		return 0, refusal.New(refusal.AlreadyResigned, reason.AlreadyResigned("You have already resigned."))
	case 1:
		return seats[0], nil
	default:
		return 0, refusal.Invalid("seat", reason.Required("is required, since this token plays %d seats", len(seats)))
	}
}
