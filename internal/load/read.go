package load

import (
	"slices"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// readEvent turns an event back into the rules' terms. It returns nil for the
// kinds that no player here can cause.
func readEvent(event wire.Event) (seq int, got rules.Event) {
	switch e := event.(type) {
	case wire.MatchCreatedEvent:
		return e.Seq, rules.MatchCreated{}
	case wire.GameStartedEvent:
		return e.Seq, rules.GameStarted{Game: e.Game, Hands: e.Hands, SkipCards: e.SkipCards}
	case wire.RoundStartedEvent:
		return e.Seq, rules.RoundStarted{Game: e.Game, Round: e.Round, Target: e.Target}
	case wire.MoveEvent:
		return e.Seq, rules.Move{
			Game: e.Game, Round: e.Round, Seat: e.Seat, Verdict: expr.Verdict(e.Verdict), Message: e.Message,
			Expression: orZero(e.Expression), Normalized: orZero(e.Normalized), Value: orZero(e.Value),
			Used: e.Used, Drawn: e.Drawn, SkipCardUsed: e.SkipCardUsed, Hand: e.Hand,
		}
	case wire.GameFinishedEvent:
		return e.Seq, rules.GameFinished{Game: e.Game, Winners: e.Winners, Rounds: e.Rounds, Wins: e.Wins, ExpiredSkipCards: e.ExpiredSkipCards}
	case wire.MatchFinishedEvent:
		return e.Seq, rules.MatchEnded{Winners: e.Winners, Reason: rules.Reason(e.Reason)}
	}
	return 0, nil
}

// readState turns a match back into the rules' terms.
func readState(m wire.Match) rules.State {
	o := m.Rules
	s := rules.State{
		Options: rules.Options{
			StartingHandSize: o.StartingHandSize, WinsNeeded: o.WinsNeeded, PenaltyDigits: o.PenaltyDigits,
			TargetMin: o.TargetMin, TargetMax: o.TargetMax,
			FinishRound: o.FinishRound, TurnSeconds: o.TurnSeconds, HiddenHands: o.HiddenHands,
			Race: o.Race, PauseSeconds: o.PauseSeconds, Operators: expr.Operators(o.Operators),
		},
		Status: rules.Status(m.Status), OpenSeats: m.OpenSeats, Order: m.Order,
		Game: m.Game, Round: m.Round, Target: orZero(m.Target), Turn: orZero(m.TurnSeat),
		Winners: m.Winners, Reason: rules.Reason(orZero(m.FinishReason)),
	}
	for _, p := range m.Players {
		s.Players = append(s.Players, rules.Player{
			Bot: rules.Level(orZero(p.BotLevel)), Wins: p.Wins, Resigned: p.Resigned, Hand: p.Hand, SkipCard: heldIf(p.HasSkipCard),
		})
	}
	for _, g := range m.Games {
		s.Games = append(s.Games, rules.Game{Number: g.Game, Winners: g.Winners, Rounds: g.Rounds})
	}
	return s
}

// public leaves out of a state what the API does not show.
func public(s rules.State) rules.State {
	s.Players = slices.Clone(s.Players)
	s.RulesVersion = 0
	for seat, p := range s.Players {
		s.Players[seat].Received, s.Players[seat].SkipCard = 0, heldIf(p.HoldsSkipCard())
	}
	return s
}

func heldIf(held bool) rules.Card {
	if held {
		return rules.CardHeld
	}
	return ""
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
