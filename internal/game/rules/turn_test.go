package rules_test

import (
	"strings"
	"testing"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

func TestAMoveChangesTheHand(t *testing.T) {
	for _, c := range []struct {
		digits  string
		target  int
		plays   string
		verdict expr.Verdict
		then    string
	}{
		{"5211", 6, "5+1", expr.Correct, "21"},
		{"1287", 6, "8-2", expr.Correct, "17"},
		{"212147", 5, "", rules.Skipped, "212147"},
		{"212147", 5, " \t\u200b", rules.Skipped, "212147"},
		{"1521", 6, "5+1", expr.Correct, "21"}, // the leftmost 1 leaves
		{"3657", 5, "5", expr.Correct, "367"},
		{"521147", 6, "5+2", expr.WrongResult, "521147"},
		{"521147", 6, "3+3", expr.NotInHand, "521147"},
		{"521147", 6, "2+2+2", expr.NotInHand, "521147"},
		{"521147", 6, "5/(1-1)", expr.DivisionByZero, "521147"},
		{"521147", 6, "5+", expr.SyntaxError, "521147"},
	} {
		m := deal(t, rules.Defaults(), c.target, c.digits, "8888")
		m.play(c.plays)
		m.is("1.1 " + c.then + " >8888")
		equal(t, m.events[0].(rules.Move).Verdict, c.verdict)
	}
}

func TestASkipSpendsTheCardAndDrawsNothing(t *testing.T) {
	m := deal(t, rules.Defaults(), 5, "1112", "3657")
	m.play("1+1+1+2", "1+1")
	m.is("2.1 111299 >3657S")
	m.do(rules.Skip{})
	m.is("2.2 >111299 3657")
	equal(t, m.events[0].(rules.Move).SkipCardUsed, true)
	m.play("", "")
	m.is("2.3 >11129999 365799")
}

func TestTheCardDoesNotPardonAWrongExpression(t *testing.T) {
	m := deal(t, rules.Defaults(), 5, "1112", "3657")
	m.play("1+1+1+2", "", "3+6")
	m.is("2.2 >111299 365799S")
}

func TestCardsLastOneGame(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "1111", "1111", "2222")
	m.play("1+1+1+1")
	m.is("2.1 >1111 1111S 2222S")
	m.play("1", "1+1+1+1")
	m.is("3.1 >1111S 1111 2222S") // the winner's unspent card is gone, and the loser has one again
	equal[rules.Event](t, m.events[1], rules.GameFinished{Game: 2, Winners: []int{1}, Rounds: 1, Wins: []int{1, 1, 0}, ExpiredSkipCards: []int{1, 2}})
	m.play("1", "1", "", "1", "1", "")
	m.is("3.3 >11119999S 11119999 222299") // it was one card, not two
}

func TestTheLastGameAwardsNoCard(t *testing.T) {
	m := deal(t, rules.Defaults(), 4, "1111", "2222")
	m.play("1+1+1+1", "1+1+1+1", "1+1+1+1")
	m.is("3.1 - 2222")
	m.ended(rules.Won, 0)
	for _, command := range []rules.Command{rules.Play{Expression: "2"}, rules.Skip{}, rules.Resign{}, rules.Cancel{}, rules.Start{}} {
		m.refuses(command, refusal.MatchFinished)
	}
}

func TestFinishRoundLetsSeveralWin(t *testing.T) {
	m := deal(t, options(func(o *rules.Options) { o.FinishRound, o.WinsNeeded = true, 2 }), 4, "1111", "2222", "1111")
	m.play("1+1+1+1")
	m.is("1.1 - >2222 1111")
	m.play("2+2", "1+1+1+1")
	m.is("2.1 >1111 2222S 1111")
	m.play("1+1+1+1", "", "1+1+1+1")
	m.ended(rules.Won, 0, 2)
}

func TestAPenaltyStopsAtAFullHand(t *testing.T) {
	m := deal(t, options(func(o *rules.Options) { o.StartingHandSize, o.PenaltyDigits = 12, 5 }), 4, "", "")
	var drawn []int
	for range 7 {
		m.play("")
		drawn = append(drawn, len(m.events[0].(rules.Move).Drawn))
		m.play("")
	}
	equal(t, drawn, []int{5, 5, 5, 5, 5, 3, 0})
	equal(t, []int{len(m.Players[0].Hand), m.Players[0].Received}, []int{40, 40})
}

func TestRound100GoesToTheFewestDigits(t *testing.T) {
	m := deal(t, options(func(o *rules.Options) { o.PenaltyDigits = 0 }), 4, "4111", "2222", "4333")
	m.play("4", "", "4")
	for m.Round < rules.MaxRounds {
		m.play("")
	}
	m.play("", "")
	m.is("1.100 111 2222 >333")
	m.play("")
	equal(t, m.Games, []rules.Game{{Number: 1, Winners: []int{0, 2}, Rounds: 100}})
}

func TestAMessageUnderHiddenHandsDoesNotSayWhichDigitIsLacking(t *testing.T) {
	message := func(hidden bool, hand string) string {
		m := deal(t, options(func(o *rules.Options) { o.HiddenHands = hidden }), 9, hand, "1111")
		m.play("4+5")
		return m.events[0].(rules.Move).Message
	}
	equal(t, message(true, "4111"), message(true, "5111"))
	if open := message(false, "4111"); open == message(false, "5111") || !strings.Contains(open, "5") {
		t.Errorf("with open hands the message should name the digit: %q", open)
	}
}
