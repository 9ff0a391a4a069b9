package record

import (
	"github.com/go-json-experiment/json"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
)

// Options are rules.Options with stored names. The two convert to one another, so a
// new option does not compile until it is here too.
type Options struct {
	StartingHandSize int            `json:"starting_hand_size"`
	WinsNeeded       int            `json:"wins_needed"`
	PenaltyDigits    int            `json:"penalty_digits"`
	TargetMin        int            `json:"target_min"`
	TargetMax        int            `json:"target_max"`
	FinishRound      bool           `json:"finish_round"`
	TurnSeconds      int            `json:"turn_seconds"`
	HiddenHands      bool           `json:"hidden_hands"`
	Race             bool           `json:"race"`
	PauseSeconds     int            `json:"pause_seconds"`
	Operators        expr.Operators `json:"operators"`
	ClearableTargets bool           `json:"clearable_targets"`
	ShowValue        bool           `json:"show_value"`
}

// ReadOptions reads over the defaults, so that what was stored before an option existed needs no migration.
func ReadOptions(data []byte, into *rules.Options) error {
	*into = rules.Defaults()
	return json.Unmarshal(data, (*Options)(into))
}
