package rules

import (
	"digitduel/internal/game/expr"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Options are the rules that a host may choose. Idempotency records depend on the names and
// the order of the fields, so a new one goes at the end.
type Options struct {
	StartingHandSize int
	WinsNeeded       int
	PenaltyDigits    int
	TargetMin        int
	TargetMax        int
	FinishRound      bool
	TurnSeconds      int // 0 for no clock
	HiddenHands      bool
	Race             bool
	PauseSeconds     int
	Operators        expr.Operators
	ClearableTargets bool
	ShowValue        bool // only a request to clients
}

// Defaults returns the options of the classic game.
func Defaults() Options {
	return Options{StartingHandSize: 4, WinsNeeded: 3, PenaltyDigits: 2, TargetMin: 1, TargetMax: 9, Operators: expr.AllOperators, ShowValue: true}
}

// Check adds a fault for each option that is out of range.
func (o Options) Check(faults *refusal.Faults) {
	faults.Range("rules.starting_hand_size", o.StartingHandSize, 1, 12)
	faults.Range("rules.wins_needed", o.WinsNeeded, 1, 9)
	faults.Range("rules.penalty_digits", o.PenaltyDigits, 0, 5)
	minOK := faults.Range("rules.target_min", o.TargetMin, 1, MaxTarget)
	maxOK := faults.Range("rules.target_max", o.TargetMax, 1, MaxTarget)
	if minOK && maxOK && o.TargetMin > o.TargetMax {
		faults.Add("rules.target_min", reason.MinAboveMax("must not be above target_max, but %d is above %d", o.TargetMin, o.TargetMax))
	}
	if o.TurnSeconds != 0 && (o.TurnSeconds < 5 || o.TurnSeconds > 86400) {
		faults.Add("rules.turn_seconds", reason.OutOfRange("must be 0 for no clock or from %d to %d, not %d", 5, 86400, o.TurnSeconds))
	}
	if o.Race && o.FinishRound {
		faults.Add("rules.race", reason.RaceWithFinishRound("cannot go with finish_round, since the first empty hand wins a race at once"))
	}
	if o.Race && o.HiddenHands {
		faults.Add("rules.race", reason.NeedsOpenHands("cannot go with hidden_hands, since everyone in a race gets the same digits"))
	}
	if o.ClearableTargets && o.HiddenHands {
		faults.Add("rules.clearable_targets", reason.NeedsOpenHands("cannot go with hidden_hands, since a target would tell what others hold"))
	}
	faults.Range("rules.pause_seconds", o.PauseSeconds, 0, 30)
	o.Operators.Check(faults, "rules.operators")
}
