package replay

import (
	"errors"
	"slices"
	"testing"

	"digitduel/internal/game/rules"
)

var twoPlayers = rules.Open{Options: rules.Defaults(), Players: make([]rules.Player, 2)}

// play returns the log and the state that commands give.
func play(t *testing.T, commands ...rules.Command) (log []rules.Event, state rules.State) {
	t.Helper()
	for _, command := range commands {
		next, events, err := rules.Apply(state, rules.Seeded("seed"), command)
		if err != nil {
			t.Fatal(err)
		}
		log, state = append(log, events...), next
	}
	return log, state
}

func follow(seed string, log []rules.Event, version int) (*Match, error) {
	m := New(seed, twoPlayers, rules.TimeOut{})
	for i, event := range log {
		if err := m.Follow(i+1, event); err != nil {
			return m, err
		}
	}
	return m, m.EndsAt(version)
}

func TestATrueLogGivesItsState(t *testing.T) {
	for _, ending := range []rules.Command{rules.Resign{Seat: 1}, rules.Cancel{}, rules.Expire{}} {
		log, state := play(t, twoPlayers, rules.Deal{}, rules.Play{Expression: "1+2"}, rules.Skip{}, rules.TimeOut{}, ending)
		log = append(log, rules.RematchOffered{})
		m, err := follow("seed", log, len(log))
		if err := errors.Join(err, Compare("the match", state, m.State())); err != nil {
			t.Errorf("%T: %v", ending, err)
		}
	}
}

func TestAFalseLogFails(t *testing.T) {
	log, _ := play(t, twoPlayers, rules.Deal{}, rules.Skip{})
	for name, c := range map[string]struct {
		seed    string
		log     []rules.Event
		version int
		gap     bool
	}{
		"another seed":        {"other", log, 4, false},
		"no creation":         {"seed", log[1:], 3, false},
		"a move out of turn":  {"seed", append(slices.Clone(log), log[3]), 5, false},
		"half a deal":         {"seed", log[:2], 2, true},
		"a version too great": {"seed", log, 5, true},
	} {
		if _, err := follow(c.seed, c.log, c.version); err == nil || errors.Is(err, ErrGap) != c.gap {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if err := New("seed", twoPlayers, rules.TimeOut{}).Follow(2, log[0]); !errors.Is(err, ErrGap) {
		t.Errorf("an event out of order: got %v", err)
	}
}
