package web_test

import (
	"fmt"
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/skip"
)

// levels has the signs, the digits, the penalty, the targets and whether those are clearable.
var levels = map[string]string{
	"First steps":    "+- 2 0 1-9 true",
	"Plus and minus": "+- 3 1 1-9 true",
	"Standard":       "+-*/ 4 2 1-9 false",
	"Large targets":  "+-*/ 4 2 10-36 true",
}

func levelOf(r wire.Rules) string {
	return fmt.Sprintf("%s %d %d %d-%d %t", r.Operators, r.StartingHandSize, r.PenaltyDigits, r.TargetMin, r.TargetMax, r.ClearableTargets)
}

func TestSlowRoomsAndPracticeHaveTheFourLevels(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	p := s.visitor()
	for level, want := range levels {
		p.navigate("/#/new/practice").click(level)
		p.click("Deal")
		if got := levelOf(p.shownMatch().Rules); got != want {
			t.Errorf("practice at %s has %s, want %s", level, got, want)
		}
		p.navigate("/#/new/room").click(level)
		p.click("Open the room")
		p.seeCount(".projector", 1)
		room := fetch[wire.Room](p.user(s), "GET /rooms/"+strings.Split(p.path(), "/")[3], nil)
		if got := levelOf(room.Rules); got != want {
			t.Errorf("a room at %s has %s, want %s", level, got, want)
		}
	}
}

func TestSlowWithoutTheRunningValueThePlayerDoesTheArithmetic(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visit("/#/new/local")
	p.click("Show the running value")
	p.shareScreen()
	p.see(".chips", "No running value")
	for _, draft := range [][2]string{{firstMove, "2 of 4 digits"}, {"5+2+1", "3 of 4 digits"}, {"5*", "1 of 4 digits"}} {
		p.fill("Expression", draft[0])
		p.seeLines("#preview", draft[1])
		p.seeCount("#preview.good", 0)
	}
}

func TestASkipIsPraisedOnlyWhenNobodyCouldHaveMadeTheTarget(t *testing.T) {
	// One digit cannot make 10, and the six that he holds next can.
	p := newSite(t).createMatch(`"players":["Alan"],"rules":{"race":true,"operators":"+-","starting_hand_size":1,` +
		`"penalty_digits":5,"target_min":10,"target_max":10}`).open()
	p.move("")
	p.see(".no-play", "nobody could have made 10")
	p.move("")
	p.click("Show the best play")
	p.see(".best", "Best play, with")
	p.seeLines(".no-play", "")
}
