package rules_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// script is a scripted deal: seats play in order, every round has the same target,
// and in each game a seat receives the digits of its string, and after them nines.
type script struct {
	target int
	digits []string
}

func (s script) Place(seat int) uint64     { return uint64(seat) }
func (s script) Target(_, _, _, _ int) int { return s.target }
func (s script) Digit(_, seat, k int) int {
	if k > len(s.digits[seat]) {
		return 9
	}
	return int(s.digits[seat][k-1] - '0')
}

type match struct {
	rules.State
	t      *testing.T
	chance rules.Chance
	events []rules.Event // of the last command
}

// deal starts a match with a seat for each string of digits.
func deal(t *testing.T, options rules.Options, target int, digits ...string) *match {
	m := &match{t: t, chance: script{target, digits}}
	m.do(rules.Open{Options: options, Players: people(len(digits))})
	return m
}

func people(n int) []rules.Player {
	players := make([]rules.Player, n)
	for seat := range players {
		players[seat].Name = fmt.Sprint("P", seat)
	}
	return players
}

func options(change func(*rules.Options)) rules.Options {
	o := rules.Defaults()
	change(&o)
	return o
}

func (m *match) do(commands ...rules.Command) {
	m.t.Helper()
	for _, command := range commands {
		var err error
		m.State, m.events, err = rules.Apply(m.State, m.chance, command)
		if err != nil {
			m.t.Fatalf("%#v: %v", command, err)
		}
		if before := m.events; m.AwaitsDeal() {
			m.do(rules.Deal{})
			m.events = append(before, m.events...)
		}
	}
}

func (m *match) play(expressions ...string) {
	m.t.Helper()
	for _, expression := range expressions {
		m.do(rules.Play{Expression: expression})
	}
}

func (m *match) refuses(command rules.Command, want refusal.Code) {
	m.t.Helper()
	_, _, err := rules.Apply(m.State, m.chance, command)
	if refused, ok := errors.AsType[*refusal.Error](err); !ok || refused.Code != want {
		m.t.Errorf("%#v: got %v, want %s", command, err, want)
	}
}

// is compares the position with a drawing of it: "game.round", then the hands by
// seat. > marks the turn, S a Skip card, x a resigned player and - an empty hand.
func (m *match) is(want string) {
	m.t.Helper()
	got := fmt.Sprintf("%d.%d", m.Game, m.Round)
	for seat, p := range m.Players {
		hand := strings.NewReplacer("[]", "-", "[", "", "]", "", " ", "").Replace(fmt.Sprint(p.Hand))
		if m.Status == rules.Active && m.Turn == seat {
			hand = ">" + hand
		}
		if p.HoldsSkipCard() {
			hand += "S"
		}
		if p.Resigned {
			hand += "x"
		}
		got += " " + hand
	}
	if got != want {
		m.t.Errorf("the position is %q, want %q", got, want)
	}
}

func (m *match) ended(reason rules.Reason, winners ...int) {
	m.t.Helper()
	equal(m.t, m.Status, rules.Finished)
	equal[rules.Event](m.t, m.events[len(m.events)-1], rules.MatchEnded{Reason: reason, Winners: winners})
	equal(m.t, m.Winners, winners)
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
