package rules

import (
	"errors"
	"slices"
	"strconv"

	"digitduel/internal/game/expr"
	"digitduel/internal/reason"
)

// Play submits an expression for the seat on turn. A blank one is a skip.
type Play struct {
	Expression string
}

func (c Play) apply(t *table) error {
	if expr.Blank(c.Expression) {
		return Skip{}.apply(t)
	}
	if err := t.requireTurn(); err != nil {
		return err
	}
	player := &t.Players[t.Turn]
	judged := expr.Judge(c.Expression, player.Hand, t.Target, t.Options.Operators)
	move := Move{Verdict: judged.Verdict, Expression: c.Expression, Normalized: judged.Normalized, Value: judged.Value}
	move.say(judged.Sentence)
	if t.Options.HiddenHands {
		move.say(judged.Discreet)
	}
	if judged.Verdict == expr.Correct {
		move.Used = judged.Used
		player.Hand = without(player.Hand, judged.Used)
	} else {
		move.Drawn = t.draw(t.Turn, t.Options.PenaltyDigits)
	}
	t.logMove(move)
	t.afterMove()
	return nil
}

// Skip passes the turn, for a Skip card or else a penalty.
type Skip struct{}

func (Skip) apply(t *table) error {
	if err := t.requireTurn(); err != nil {
		return err
	}
	t.skip(Skipped)
	t.afterMove()
	return nil
}

// TimeOut is the skip of all who are to move, when their time has run out.
type TimeOut struct {
	// ResignAfter, unless 0, is how many timeouts in a row resign a player. If that
	// would be everyone, the match expires.
	ResignAfter int
}

func (c TimeOut) apply(t *table) error {
	if err := t.requireTurn(); err != nil {
		return err
	}
	for _, seat := range t.ToMove() {
		t.Turn = seat
		t.skip(TimedOut)
	}
	switch absent := t.Seats(func(p Player) bool { return playing(p) && c.ResignAfter > 0 && p.Timeouts >= c.ResignAfter }); len(absent) {
	case 0:
		t.afterMove()
	case len(t.Seats(playing)):
		t.finishMatch(Expired, nil)
	default:
		for _, seat := range absent {
			t.resign(Resign{Seat: seat})
		}
		t.afterResignations(true)
	}
	return nil
}

func (t *table) requireTurn() error {
	if t.AwaitsDeal() {
		return errors.New("rules: nobody is to move before the deal")
	}
	return t.Require(Active)
}

func (t *table) skip(verdict expr.Verdict) {
	player := &t.Players[t.Turn]
	move := Move{Verdict: verdict, SkipCardUsed: player.HoldsSkipCard()}
	if move.SkipCardUsed {
		player.SkipCard = CardSpent
	} else {
		move.Drawn = t.draw(t.Turn, t.Options.PenaltyDigits)
	}
	move.say(skipSentence(move))
	t.logMove(move)
}

func skipSentence(m Move) reason.Sentence {
	switch drawn := len(m.Drawn); {
	case m.Verdict == Skipped && m.SkipCardUsed:
		return reason.SkippedWithCard("Skipped and spent the Skip card.")
	case m.Verdict == Skipped:
		return reason.Skipped("Skipped and drew %[2]s.", drawn, countDigits(drawn))
	case m.SkipCardUsed:
		return reason.TimedOutWithCard("Ran out of time and spent the Skip card.")
	default:
		return reason.TimedOut("Ran out of time and drew %[2]s.", drawn, countDigits(drawn))
	}
}

// logMove completes the move of the seat on turn.
func (t *table) logMove(move Move) {
	player := &t.Players[t.Turn]
	move.Game, move.Round, move.Seat, move.Hand = t.Game, t.Round, t.Turn, player.Hand
	t.log(move)

	if move.Verdict == TimedOut {
		player.Timeouts++
	} else {
		player.Timeouts = 0
	}
	if t.Options.Race {
		t.Moved = append(slices.Clip(t.Moved), t.Turn)
	}
}

// afterMove lets the match go on from the move of the seat on turn.
func (t *table) afterMove() {
	switch {
	case t.abandoned():
		t.finishMatch(Expired, nil)
	case len(t.Players[t.Turn].Hand) == 0 && !t.Options.FinishRound:
		t.finishGame([]int{t.Turn})
	default:
		t.passTurn()
	}
}

// draw adds up to n digits to a hand, and returns them.
func (t *table) draw(seat, n int) []int {
	player := &t.Players[seat]
	var drawn []int
	for range min(n, MaxHand-len(player.Hand)) {
		player.Received++
		drawn = append(drawn, t.chance.Digit(t.Game, t.digitSource(seat), player.Received))
	}
	player.Hand = slices.Concat(player.Hand, drawn)
	return drawn
}

// without returns a hand less the used digits. Of equal ones the leftmost goes.
func without(hand, used []int) []int {
	var toGo [10]int
	for _, digit := range used {
		toGo[digit]++
	}
	var rest []int
	for _, digit := range hand {
		toGo[digit]--
		if toGo[digit] < 0 {
			rest = append(rest, digit)
		}
	}
	return rest
}

func countDigits(n int) string {
	switch n {
	case 0:
		return "no digits"
	case 1:
		return "1 digit"
	default:
		return strconv.Itoa(n) + " digits"
	}
}
