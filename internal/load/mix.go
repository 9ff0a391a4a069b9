package load

import (
	"fmt"
	"math/rand/v2"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/replay"
	"digitduel/internal/game/rules"
	"digitduel/internal/load/choice"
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
			p.bots = append(p.bots, choice.Of(r, wire.BotLevelEasy, wire.BotLevelMedium, wire.BotLevelHard))
		}
	}
	if r.IntN(2) == 0 {
		p.options = rules.Options{
			Operators: expr.AllOperators, ShowValue: true,
			StartingHandSize: 2 + r.IntN(5), WinsNeeded: 1 + r.IntN(5), PenaltyDigits: r.IntN(4),
			TargetMin: 1 + r.IntN(5), TargetMax: choice.Of(r, 9, 12, 24), FinishRound: choice.Of(r, true, false),
			// A turn that ran out would be a move that nobody sent, and a bot's
			// hidden hand could not be checked.
			TurnSeconds: choice.Of(r, 0, 86400), HiddenHands: p.bots == nil && choice.Of(r, true, false),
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

func (p plan) replay() *replay.Match {
	players := make([]rules.Player, len(p.people))
	for _, level := range p.bots {
		players = append(players, rules.Player{Bot: rules.Level(level)})
	}
	return replay.New(p.seed, rules.Open{Options: p.options, Players: players}, rules.TimeOut{})
}

// choose returns what the player on turn types.
func choose(r *rand.Rand, s rules.State) string {
	return choice.Expression(r, s.Players[s.Turn].Hand, s.Target, s.Options.Operators)
}
