// Package replay plays a match again from its seed, to check an account of it. It takes
// only the players' choices and the clock's verdicts from the log; the rules give the rest.
package replay

import (
	"errors"
	"fmt"
	"reflect"

	"digitduel/internal/game/rules"
)

// ErrGap is wrapped by the errors that say that events are missing or out of order.
var ErrGap = errors.New("the log has a gap")

// A Match is a replay that has followed the start of a log.
type Match struct {
	chance  rules.Chance
	timeOut rules.TimeOut

	state rules.State
	seq   int           // of the last event followed
	due   []rules.Event // what the rules say must come next
}

// New begins a replay. Open has the players who were seated at the start, and timeOut is
// the command for a turn that runs out.
func New(seed string, open rules.Open, timeOut rules.TimeOut) *Match {
	m := &Match{chance: rules.Seeded(seed), timeOut: timeOut}
	m.state, m.due, _ = rules.Apply(rules.State{}, m.chance, open) // Open is never refused
	return m
}

// State is what the rules give for the log so far.
func (m *Match) State() rules.State { return m.state }

// Seq is that of the last event followed.
func (m *Match) Seq() int { return m.seq }

// Follow takes the log's next event, and fails unless the rules give it.
func (m *Match) Follow(seq int, event rules.Event) error {
	if seq != m.seq+1 {
		return fmt.Errorf("%w: event %d is followed by event %d", ErrGap, m.seq, seq)
	}
	m.seq = seq
	if len(m.due) == 0 {
		command := m.causeOf(event)
		if command == nil {
			return nil
		}
		state, events, err := rules.Apply(m.state, m.chance, command)
		if err != nil {
			return fmt.Errorf("event %d is %s, which the rules refuse: %w", seq, describe(event), err)
		}
		m.state, m.due = state, events
	}
	want := m.due[0]
	m.due = m.due[1:]
	return Compare(fmt.Sprint("event ", seq), event, withoutUnloggedReason(event, want))
}

// withoutUnloggedReason clears the reason of the expected move if the logged one, from an older release, has none.
func withoutUnloggedReason(got, want rules.Event) rules.Event {
	logged, _ := got.(rules.Move)
	if move, ok := want.(rules.Move); ok && logged.Reason == "" {
		move.Reason, move.Arguments = "", ""
		return move
	}
	return want
}

// EndsAt fails unless the log so far ends with a whole command, at the given version.
func (m *Match) EndsAt(version int) error {
	if version != m.seq {
		return fmt.Errorf("%w: the match is at version %d, but its events end at %d", ErrGap, version, m.seq)
	}
	if len(m.due) > 0 {
		return fmt.Errorf("%w: event %d is not followed by %s", ErrGap, m.seq, describe(m.due[0]))
	}
	return nil
}

// causeOf returns the command whose first event this is, or nil if the rules have no part in it.
func (m *Match) causeOf(event rules.Event) rules.Command {
	switch e := event.(type) {
	case rules.Move:
		if e.Verdict == rules.TimedOut {
			return m.timeOut
		}
		return rules.As{Seat: e.Seat, Move: rules.Play{Expression: e.Expression}}
	case rules.PlayerResigned:
		return rules.Resign(e)
	case rules.MatchEnded:
		if e.Reason == rules.Cancelled {
			return rules.Cancel{}
		}
		return rules.Expire{}
	case rules.GameStarted, rules.RoundStarted, rules.GameFinished:
		return rules.Deal{}
	case rules.MatchCreated, rules.PlayerJoined, rules.PlayerLeft, rules.PauseStarted, rules.ClockRestarted, rules.RematchOffered:
	}
	return nil
}

// Compare fails unless an event or a state is exactly what the rules give. The rules
// give nil for an empty list.
func Compare(what string, got, want any) error {
	if reflect.DeepEqual(got, want) {
		return nil
	}
	return fmt.Errorf("%s is %s, but the rules give %s", what, describe(got), describe(want))
}

func describe(value any) string { return fmt.Sprintf("%T%+v", value, value) }
