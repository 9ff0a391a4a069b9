package api_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"digitduel/internal/game/rules"
)

// A new option that is left out of a request, an answer, a receipt or the store fails here.
func TestEveryOptionIsKeptAndShown(t *testing.T) {
	t.Parallel()
	changes := map[string]any{
		"starting_hand_size": 5, "wins_needed": 2, "penalty_digits": 0, "target_min": 2, "target_max": 24,
		"finish_round": true, "turn_seconds": 60, "hidden_hands": true, "race": true, "pause_seconds": 3, "operators": "+-",
		"clearable_targets": true, "show_value": false,
	}
	equal(t, len(changes), reflect.TypeFor[rules.Options]().NumField())
	onBothStores(t, func(in *instance) {
		token := in.newToken()
		in.send("POST /v1/matches", token, `{"open_seats":2}`, key, "k").is("201")
		for option, value := range changes {
			body, _ := json.Marshal(map[string]any{"open_seats": 2, "rules": map[string]any{option: value}})
			shown := read[struct{ Rules map[string]any }](in.createWith(token, string(body)).get("")).Rules
			equal(in, fmt.Sprintln(option, shown[option]), fmt.Sprintln(option, value))
			in.send("POST /v1/matches", token, string(body), key, "k").is("422 idempotency_key_reused")
		}
	})
}
