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
	return s.matches.update(ctx, id, receipt, guard.move(caller.Owner, rules.Play{Expression: expression}))
}

// Skip passes the turn of the seat on turn.
func (s *Service) Skip(ctx context.Context, id uuid.UUID, caller Caller, guard Guard) (Outcome, error) {
	receipt := caller.receipt("skip", optional(guard.Version), optional(guard.Seat))
	return s.matches.update(ctx, id, receipt, guard.move(caller.Owner, rules.Skip{}))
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
