package load

import (
	"slices"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/wire"
)

// readEvent turns an event back into the rules' terms. It returns nil for
// those that no player here can cause.
func readEvent(event wire.Event) (seq int, got rules.Event) {
	switch e := event.(type) {
	case wire.MatchCreatedEvent:
		if e.Seq == 1 {
			return e.Seq, rules.MatchCreated{}
		}
	case wire.GameStartedEvent:
		return e.Seq, rules.GameStarted{Game: e.Game, Hands: e.Hands, SkipCards: orNil(e.SkipCards)}
	case wire.RoundStartedEvent:
		return e.Seq, rules.RoundStarted{Game: e.Game, Round: e.Round, Target: e.Target}
	case wire.MoveEvent:
		var arguments reason.Arguments
		if e.Verdict == wire.VerdictTimedOut || e.Reason != nil && arguments.UnmarshalJSON(e.Arguments) != nil {
			break
		}
		return e.Seq, rules.Move{
			Game: e.Game, Round: e.Round, Seat: e.Seat, Verdict: expr.Verdict(e.Verdict),
			Message: e.Message, Reason: reason.Name(orZero(e.Reason)), Arguments: arguments,
			Expression: orZero(e.Expression), Normalized: orZero(e.Normalized), Value: orZero(e.Value),
			Used: orNil(e.Used), Drawn: orNil(e.Drawn), SkipCardUsed: e.SkipCardUsed, Hand: orNil(e.Hand),
		}
	case wire.GameFinishedEvent:
		return e.Seq, rules.GameFinished{Game: e.Game, Winners: e.Winners, Rounds: e.Rounds, Wins: e.Wins, ExpiredSkipCards: orNil(e.ExpiredSkipCards)}
	case wire.MatchFinishedEvent:
		if rules.Reason(e.Reason) == rules.Won {
			return e.Seq, rules.MatchEnded{Winners: e.Winners, Reason: rules.Won}
		}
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
			ClearableTargets: o.ClearableTargets, ShowValue: o.ShowValue,
		},
		Status: rules.Status(m.Status), OpenSeats: m.OpenSeats, Order: m.Order,
		Game: m.Game, Round: m.Round, Target: orZero(m.Target), Turn: orZero(m.TurnSeat),
		Winners: orNil(m.Winners), Reason: rules.Reason(orZero(m.FinishReason)),
	}
	for _, p := range m.Players {
		s.Players = append(s.Players, rules.Player{
			Bot: rules.Level(orZero(p.BotLevel)), Wins: p.Wins, Resigned: p.Resigned, Hand: orNil(p.Hand), SkipCard: heldIf(p.HasSkipCard),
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

// orNil undoes the API's [] for a list that the rules leave nil.
func orNil(list []int) []int {
	if len(list) == 0 {
		return nil
	}
	return list
}

func orZero[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
