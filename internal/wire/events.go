// Package wire holds the API's requests and answers. All but the event list is
// generated from api/openapi.yaml.
package wire

import "encoding/json"

//go:generate go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0 -config codegen.yaml ../../api/openapi.yaml

// An Event is one of the …Event structs, such as MoveEvent, or a
// json.RawMessage for a type that a later release added. The generator's own
// union would encode every event twice, and could not be used in a type switch.
type Event any

// Events is consecutive entries of a match's log.
type Events []Event

var eventDecoders = map[string]func([]byte) (Event, error){
	"match_created":   decode[MatchCreatedEvent],
	"player_joined":   decode[PlayerJoinedEvent],
	"player_left":     decode[PlayerLeftEvent],
	"game_started":    decode[GameStartedEvent],
	"round_started":   decode[RoundStartedEvent],
	"move":            decode[MoveEvent],
	"game_finished":   decode[GameFinishedEvent],
	"player_resigned": decode[PlayerResignedEvent],
	"clock_restarted": decode[ClockRestartedEvent],
	"pause_started":   decode[PauseStartedEvent],
	"match_finished":  decode[MatchFinishedEvent],
	"rematch_offered": decode[RematchOfferedEvent],
}

// UnmarshalJSON gives each event the struct that its type names.
func (events *Events) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	if err := json.Unmarshal(data, &items); err != nil {
		return err
	}
	*events = make(Events, len(items))
	for i, item := range items {
		var head struct{ Type string }
		err := json.Unmarshal(item, &head)
		(*events)[i] = item
		if decoder, known := eventDecoders[head.Type]; known {
			(*events)[i], err = decoder(item)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func decode[T any](data []byte) (Event, error) {
	var event T
	err := json.Unmarshal(data, &event)
	return event, err
}
