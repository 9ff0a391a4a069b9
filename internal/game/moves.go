package game

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// A Guard is what a caller believes of a match. A move is refused if it is wrong.
type Guard struct {
	Version, Seat *int
}

// Play submits an expression for the seat on turn.
func (s *Service) Play(ctx context.Context, id uuid.UUID, caller Caller, guard Guard, expression string) (Outcome, error) {
	receipt := caller.receipt("play", optional(guard.Version), optional(guard.Seat), expression)
	return s.change(ctx, id, receipt, guard.move(caller.Owner, rules.Play{Expression: expression}))
}

// Skip passes the turn of the seat on turn.
func (s *Service) Skip(ctx context.Context, id uuid.UUID, caller Caller, guard Guard) (Outcome, error) {
	receipt := caller.receipt("skip", optional(guard.Version), optional(guard.Seat))
	return s.change(ctx, id, receipt, guard.move(caller.Owner, rules.Skip{}))
}

func (g Guard) move(caller rules.Owner, command rules.Command) func(*draft) error {
	return func(d *draft) error {
		if err := d.requireSeat(caller); err != nil {
			return err
		}
		if err := d.Require(rules.Active); err != nil {
			return err
		}
		if g.Version != nil && *g.Version != d.Version {
			return refusal.New(refusal.StaleVersion, "The match is at version %d, not %d.", d.Version, *g.Version)
		}
		if !d.Plays(caller, d.Turn) || g.Seat != nil && *g.Seat != d.Turn {
			return refusal.New(refusal.NotYourTurn, "It is the turn of %s, in seat %d.", d.Players[d.Turn].Name, d.Turn)
		}
		return d.apply(command)
	}
}

// Resign gives up one of the caller's seats, which need not be named if the
// caller plays just one.
func (s *Service) Resign(ctx context.Context, id uuid.UUID, caller Caller, seat *int) (Outcome, error) {
	return s.change(ctx, id, caller.receipt("resign", optional(seat)), func(d *draft) error {
		if err := d.requireSeat(caller.Owner); err != nil {
			return err
		}
		if d.Status == rules.Finished {
			return d.Require(rules.Active)
		}
		chosen, err := d.seatToResign(caller.Owner, seat)
		if err != nil {
			return err
		}
		return d.apply(rules.Resign{Seat: chosen})
	})
}

func (m *Match) seatToResign(caller rules.Owner, named *int) (int, error) {
	if named != nil {
		if !m.Plays(caller, *named) {
			return 0, refusal.New(refusal.NotInMatch, "This token does not play seat %d.", *named)
		}
		return *named, nil
	}
	switch seats := m.Seats(func(p rules.Player) bool { return p.Owner == caller && !p.Resigned }); len(seats) {
	case 0:
		return 0, refusal.New(refusal.AlreadyResigned, "You have already resigned.")
	case 1:
		return seats[0], nil
	default:
		return 0, refusal.Invalid("seat", "is required, since this token plays %d seats", len(seats))
	}
}
