package api

import (
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// readOptions takes what a request leaves out from o.
func readOptions(given *wire.RulesRequest, o rules.Options) rules.Options {
	r := or(given, wire.RulesRequest{})
	return rules.Options{
		StartingHandSize: or(r.StartingHandSize, o.StartingHandSize),
		WinsNeeded:       or(r.WinsNeeded, o.WinsNeeded),
		PenaltyDigits:    or(r.PenaltyDigits, o.PenaltyDigits),
		TargetMin:        or(r.TargetMin, o.TargetMin),
		TargetMax:        or(r.TargetMax, o.TargetMax),
		FinishRound:      or(r.FinishRound, o.FinishRound),
		TurnSeconds:      or(r.TurnSeconds, o.TurnSeconds),
		HiddenHands:      or(r.HiddenHands, o.HiddenHands),
		Race:             or(r.Race, o.Race),
		PauseSeconds:     or(r.PauseSeconds, o.PauseSeconds),
		Operators:        expr.Operators(or(r.Operators, wire.Operators(o.Operators))),
		ClearableTargets: or(r.ClearableTargets, o.ClearableTargets),
		ShowValue:        or(r.ShowValue, o.ShowValue),
	}
}

func showRules(o rules.Options) wire.Rules {
	return wire.Rules{
		StartingHandSize: o.StartingHandSize, WinsNeeded: o.WinsNeeded, PenaltyDigits: o.PenaltyDigits,
		TargetMin: o.TargetMin, TargetMax: o.TargetMax,
		FinishRound: o.FinishRound, TurnSeconds: o.TurnSeconds, HiddenHands: o.HiddenHands,
		Race: o.Race, PauseSeconds: o.PauseSeconds, Operators: wire.Operators(o.Operators),
		ClearableTargets: o.ClearableTargets, ShowValue: o.ShowValue,
	}
}
