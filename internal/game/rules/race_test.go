package rules_test

import (
	"testing"

	"digitduel/internal/game/rules"
)

func race(o *rules.Options) { o.Race = true }

func (m *match) playAs(seat int, expression string) {
	m.t.Helper()
	m.do(rules.As{Seat: seat, Move: rules.Play{Expression: expression}})
}

func TestARaceHasOneRunOfDigitsAndOneTurnEachInAnyOrder(t *testing.T) {
	m := deal(t, options(race), 6, "521134", "", "")
	m.is("1.1 >5211 5211 5211")
	m.playAs(2, "5+1")
	m.playAs(0, "")
	equal(t, m.ToMove(), []int{1})
	if _, _, err := rules.Apply(m.State, m.chance, rules.As{Seat: 2, Move: rules.Skip{}}); err == nil {
		t.Error("a seat moved twice in a round")
	}
	m.playAs(1, "1")
	m.is("1.2 >521134 521134 21")
	equal(t, m.ToMove(), []int{0, 1, 2})
}

func TestTheFirstEmptyHandWinsARaceAtOnce(t *testing.T) {
	m := deal(t, options(race), 6, "5211", "", "")
	m.playAs(1, "5+2-1*1")
	m.is("2.1 >5211S 5211 5211S")
}

func TestAllWhoHaveNotMovedTimeOutTogether(t *testing.T) {
	m := deal(t, options(race), 6, "521134", "", "")
	m.playAs(1, "5+1")
	m.do(rules.TimeOut{})
	m.is("1.2 >521134 21 521134")
	equal(t, []int{m.events[0].(rules.Move).Seat, m.events[1].(rules.Move).Seat, len(m.events)}, []int{0, 2, 3})
}

func TestARoundEndsWhenItsLastMoverResigns(t *testing.T) {
	m := deal(t, options(race), 6, "5211", "", "")
	m.playAs(0, "5+1")
	m.playAs(2, "5+1")
	m.do(rules.Resign{Seat: 1})
	m.is("1.2 >21 5211x 21")
}

func TestPracticeEnds(t *testing.T) {
	won := deal(t, options(race), 6, "5211")
	won.play("5+2-1*1", "5+2-1*1", "5+2-1*1")
	won.ended(rules.Won, 0)

	resigned := deal(t, options(race), 6, "5211")
	resigned.do(rules.Resign{})
	resigned.ended(rules.Resigned)

	stuck := deal(t, options(race), 6, "5211")
	stuck.play(make([]string, rules.MaxRounds)...)
	stuck.ended(rules.Expired)
	equal(t, len(stuck.Games), 0)
}
