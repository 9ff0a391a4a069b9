// Package record is the JSON that the stores keep: a match's play, its options and its events.
// It is independent of the API's format. What a release has stored, every later one must read.
package record

import (
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
)

// Each struct below is an event of the rules with stored names. They convert to
// one another, so a change to the rules' events does not compile until its
// storage has been thought about.

type joined struct {
	Seat     int       `json:"seat"`
	PlayerID uuid.UUID `json:"player_id"`
	Name     string    `json:"name"`
}

type left struct {
	Seat     int       `json:"seat"`
	PlayerID uuid.UUID `json:"player_id"`
	Name     string    `json:"name"`
	Removed  bool      `json:"removed,omitempty"`
}

type gameStarted struct {
	Game      int     `json:"game"`
	Hands     [][]int `json:"hands"`
	SkipCards []int   `json:"skip_cards,omitempty"`
}

type roundStarted struct {
	Game   int `json:"game"`
	Round  int `json:"round"`
	Target int `json:"target"`
}

type move struct {
	Game         int              `json:"game"`
	Round        int              `json:"round"`
	Seat         int              `json:"seat"`
	Verdict      expr.Verdict     `json:"verdict"`
	Message      string           `json:"message"`
	Reason       reason.Name      `json:"reason,omitempty"`
	Arguments    reason.Arguments `json:"arguments,omitzero"`
	Expression   string           `json:"expression,omitempty"`
	Normalized   string           `json:"normalized,omitempty"`
	Value        string           `json:"value,omitempty"`
	Used         []int            `json:"used,omitempty"`
	Drawn        []int            `json:"drawn,omitempty"`
	SkipCardUsed bool             `json:"skip_card_used,omitempty"`
	Hand         []int            `json:"hand,omitempty"`
}

type gameFinished struct {
	Game             int   `json:"game"`
	Winners          []int `json:"winners"`
	Rounds           int   `json:"rounds"`
	Wins             []int `json:"wins"`
	ExpiredSkipCards []int `json:"expired_skip_cards,omitempty"`
}

type resigned struct {
	Seat    int  `json:"seat"`
	Removed bool `json:"removed,omitempty"`
}

type matchEnded struct {
	Winners []int        `json:"winners,omitempty"`
	Reason  rules.Reason `json:"reason"`
}

type clockRestarted struct {
	Seat     int       `json:"seat"`
	Deadline time.Time `json:"deadline"`
}

type pauseStarted struct {
	Deadline time.Time `json:"deadline"`
}

type rematchOffered struct {
	RematchID uuid.UUID `json:"rematch_id"`
}

// Event returns the values of events.type and events.data.
func Event(event rules.Event) (kind string, data any) {
	switch e := event.(type) {
	case rules.MatchCreated:
		return "match_created", struct{}{}
	case rules.PlayerJoined:
		return "player_joined", joined(e)
	case rules.PlayerLeft:
		return "player_left", left(e)
	case rules.GameStarted:
		return "game_started", gameStarted(e)
	case rules.RoundStarted:
		return "round_started", roundStarted(e)
	case rules.Move:
		if e.Verdict == expr.Correct { // Most moves are, and their other fields give these again.
			e.Reason, e.Arguments = "", ""
		}
		return "move", move(e)
	case rules.GameFinished:
		return "game_finished", gameFinished(e)
	case rules.PlayerResigned:
		return "player_resigned", resigned(e)
	case rules.MatchEnded:
		return "match_finished", matchEnded(e)
	case rules.ClockRestarted:
		return "clock_restarted", clockRestarted(e)
	case rules.PauseStarted:
		return "pause_started", pauseStarted(e)
	case rules.RematchOffered:
		return "rematch_offered", rematchOffered(e)
	}
	panic(fmt.Sprintf("record: no stored form for %T", event))
}

// ReadEvent is the reverse of Event.
func ReadEvent(kind string, data []byte) (rules.Event, error) {
	switch kind {
	case "match_created":
		return rules.MatchCreated{}, nil
	case "player_joined":
		e, err := decode[joined](data)
		return rules.PlayerJoined(e), err
	case "player_left":
		e, err := decode[left](data)
		return rules.PlayerLeft(e), err
	case "game_started":
		e, err := decode[gameStarted](data)
		return rules.GameStarted(e), err
	case "round_started":
		e, err := decode[roundStarted](data)
		return rules.RoundStarted(e), err
	case "move":
		e, err := decode[move](data)
		if e.Verdict == expr.Correct {
			right := expr.Right(e.Normalized, e.Value)
			e.Reason, e.Arguments = right.Reason, right.Arguments
		}
		return rules.Move(e), err
	case "game_finished":
		e, err := decode[gameFinished](data)
		return rules.GameFinished(e), err
	case "player_resigned":
		e, err := decode[resigned](data)
		return rules.PlayerResigned(e), err
	case "match_finished":
		e, err := decode[matchEnded](data)
		return rules.MatchEnded(e), err
	case "clock_restarted":
		e, err := decode[clockRestarted](data)
		return rules.ClockRestarted(e), err
	case "pause_started":
		e, err := decode[pauseStarted](data)
		return rules.PauseStarted(e), err
	case "rematch_offered":
		e, err := decode[rematchOffered](data)
		return rules.RematchOffered(e), err
	}
	return nil, fmt.Errorf("the log has an event of type %q: %w", kind, admit.ErrNewer)
}

func decode[T any](data []byte) (T, error) {
	var value T
	err := json.Unmarshal(data, &value)
	return value, err
}
