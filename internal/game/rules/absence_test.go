package rules_test

import (
	"testing"

	"digitduel/internal/game/rules"
)

func TestTwoTimeoutsInARow(t *testing.T) {
	out := rules.TimeOut{ResignAfter: 2}
	skip := func(seat int) rules.Command { return rules.As{Seat: seat, Move: rules.Skip{}} }
	for name, c := range map[string]struct {
		race     bool
		seats    int
		commands []rules.Command
		reason   rules.Reason // or empty if the match goes on
		winners  []int
	}{
		"resign a racer":             {true, 2, []rules.Command{skip(1), out, skip(1), out}, rules.Resigned, []int{1}},
		"resign the one absent more": {true, 2, []rules.Command{skip(0), out, out}, rules.Resigned, []int{0}},
		"of both expire a race":      {true, 2, []rules.Command{out, out}, rules.Expired, nil},
		"expire a lone player's":     {true, 1, []rules.Command{out, out}, rules.Expired, nil},
		"resign a player on turn":    {false, 2, []rules.Command{out, skip(1), out}, rules.Resigned, []int{1}},
		"are parted by a move":       {true, 2, []rules.Command{out, skip(0), skip(1), out}, "", nil},
		"are not one of each":        {false, 2, []rules.Command{out, out}, "", nil},
		"leave a casual match be":    {true, 2, []rules.Command{rules.TimeOut{}, rules.TimeOut{}}, "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			m := deal(t, options(func(o *rules.Options) { o.Race = c.race }), 5, []string{"1234", "1234"}[:c.seats]...)
			m.do(c.commands...)
			if c.reason == "" {
				equal(t, m.Status, rules.Active)
			} else {
				m.ended(c.reason, c.winners...)
			}
		})
	}
}

func TestResigningIsALossEvenWhenAhead(t *testing.T) {
	for _, digits := range [][]string{{"5"}, {"5", "5"}} {
		m := deal(t, options(func(o *rules.Options) { o.Race, o.StartingHandSize = true, 1 }), 5, digits...)
		m.play("5")
		equal(t, m.Players[0].Wins, 1)
		m.do(rules.Resign{Seat: 0})
		m.ended(rules.Resigned, [][]int{nil, {1}}[len(digits)-1]...)
	}
}
