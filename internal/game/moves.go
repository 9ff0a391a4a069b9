package game

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Guard is what a caller believes of a match. A move is refused if it is wrong.
type Guard struct {
	Version, Game, Round *int

	// Seat is the seat to move for. Without it, that is the caller's first to move.
	Seat *int
}

func (g Guard) request(move string, more ...string) request {
	return append(request{move, optional(g.Version), optional(g.Seat)}, more...).with("game", optional(g.Game)).with("round", optional(g.Round))
}

// Play submits an expression for a seat that is to move.
func (s *Service) Play(ctx context.Context, id uuid.UUID, caller Caller, guard Guard, expression string) (Outcome, error) {
	record := caller.record(guard.request("play", expression)...)
	return s.change(ctx, id, caller, mayPlay, record, guard.move(caller.Owner, rules.Play{Expression: expression}))
}

// Skip passes the turn of a seat that is to move.
func (s *Service) Skip(ctx context.Context, id uuid.UUID, caller Caller, guard Guard) (Outcome, error) {
	return s.change(ctx, id, caller, mayPlay, caller.record(guard.request("skip")...), guard.move(caller.Owner, rules.Skip{}))
}

func (g Guard) move(caller rules.Owner, move rules.Command) func(*draft) error {
	return func(d *draft) error {
		if err := cmp.Or(d.Require(rules.Active), g.check(d.Match)); err != nil {
			return err
		}
		for _, seat := range d.ToMove() {
			if d.Plays(caller, seat) && (g.Seat == nil || *g.Seat == seat) {
				return d.apply(rules.As{Seat: seat, Move: move})
			}
		}
		return d.notYourTurn()
	}
}

func (g Guard) check(m *Match) error {
	differs := func(given *int, actual int) bool { return given != nil && *given != actual }
	switch {
	case differs(g.Version, m.Version):
		return refusal.New(refusal.StaleVersion, reason.StaleVersion("The match is at version %d, not %d.", m.Version, *g.Version))
	case m.AwaitsDeal() && (g.Game != nil || g.Round != nil):
		return refusal.New(refusal.StaleRound, reason.NotDealt("No round is being played: the next game has not been dealt yet."))
	case differs(g.Game, m.Game) || differs(g.Round, m.Round):
		return refusal.New(refusal.StaleRound, reason.StaleRound("The match is in game %d, round %d.", m.Game, m.Round))
	default:
		return nil
	}
}

func (m *Match) notYourTurn() error {
	switch {
	case m.AwaitsDeal():
		return refusal.New(refusal.NotYourTurn, reason.NotDealt("The next game has not been dealt yet."))
	case m.Options.Race:
		return refusal.New(refusal.NotYourTurn, reason.NotYourTurn("That is no seat of yours that is still to move in this round."))
	default:
		return refusal.New(refusal.NotYourTurn, reason.TurnOf("It is the turn of %s, in seat %d.", m.Players[m.Turn].Name, m.Turn))
	}
}
