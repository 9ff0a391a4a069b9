package load

import (
	"fmt"
	"math/rand/v2"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
)

// A plan is a match to create. It chooses the seed, so that every answer can be
// checked as it comes.
type plan struct {
	people  []string
	bots    []wire.BotLevel
	options rules.Options
	seed    string
}

func newPlan(r *rand.Rand) plan {
	p := plan{people: []string{"Alan", "Betty"}, options: rules.Defaults(), seed: fmt.Sprintf("load-%x", r.Uint64())}
	switch r.IntN(4) {
	case 0:
		p.people = append(p.people, "Chidi", "Dána")
	case 1:
		p.people = p.people[:1]
		for range 1 + r.IntN(2) {
			p.bots = append(p.bots, oneOf(r, wire.BotLevelEasy, wire.BotLevelMedium, wire.BotLevelHard))
		}
	}
	if r.IntN(2) == 0 {
		p.options = rules.Options{
			Operators:        expr.AllOperators,
			StartingHandSize: 2 + r.IntN(5), WinsNeeded: 1 + r.IntN(5), PenaltyDigits: r.IntN(4),
			TargetMin: 1 + r.IntN(5), TargetMax: oneOf(r, 9, 12, 24), FinishRound: oneOf(r, true, false),
			// A turn that ran out would be a move that nobody sent, and a bot's
			// hidden hand could not be checked.
			TurnSeconds: oneOf(r, 0, 86400), HiddenHands: p.bots == nil && oneOf(r, true, false),
		}
	}
	return p
}

func (p plan) request() wire.CreateMatchRequest {
	o := p.options
	return wire.CreateMatchRequest{Players: p.people, Bots: p.bots, Seed: &p.seed, Rules: &wire.RulesRequest{
		StartingHandSize: &o.StartingHandSize, WinsNeeded: &o.WinsNeeded, PenaltyDigits: &o.PenaltyDigits,
		TargetMin: &o.TargetMin, TargetMax: &o.TargetMax,
		FinishRound: &o.FinishRound, TurnSeconds: &o.TurnSeconds, HiddenHands: &o.HiddenHands,
	}}
}

func (p plan) open() rules.Open {
	players := make([]rules.Player, len(p.people))
	for _, level := range p.bots {
		players = append(players, rules.Player{Bot: rules.Level(level)})
	}
	return rules.Open{Options: p.options, Players: players}
}

// choose returns what the player on turn types, or "" for a skip. Most choices
// are right, and the rest cover every other verdict.
func choose(r *rand.Rand, s rules.State) string {
	hand := s.Players[s.Turn].Hand
	first, middle, last := hand[0], hand[len(hand)/2], hand[len(hand)-1]
	switch r.IntN(10) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("%d ÷ (%d − %d)", first, middle, last)
	case 2:
		return fmt.Sprintf(oneOf(r, "%d+", "%d*8-4/2", "1%d"), first)
	default:
		// People look at a few digits, which also keeps the solver's work small.
		return solver.Best(hand[:min(len(hand), 6)], s.Target, 3+r.IntN(2), expr.AllOperators).Expression
	}
}

func oneOf[T any](r *rand.Rand, choices ...T) T {
	return choices[r.IntN(len(choices))]
}
