// Package review reads a match's log as turns: what each player held, played and could
// have played, and how long that took. It is pure.
package review

import (
	"fmt"
	"slices"
	"time"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

// A Turn is one seat's chance to move in one round.
type Turn struct {
	Seq          int // of the event that ended it, where its reader needs that
	Game, Round  int
	Seat, Target int
	Hand         []int       // before the move
	Move         *rules.Move // nil if another won the race first
	Took         time.Duration
	Untimed      bool        // it seems to end before it began, as instances' clocks differed; Took is then 0
	Best         solver.Play // see AddBestPlays
}

// A Log turns events into Turns. It must be given whole games, in order.
type Log struct {
	Turns []Turn

	race  bool
	order []int

	hands       [][]int // by seat; nil once resigned
	game, round int
	target      int
	toMove      []int     // all who have a turn left in this round, in playing order
	began       time.Time // of the turn, or of a race's round
}

// NewLog returns an empty Log for a match that has started.
func NewLog(s rules.State) *Log {
	return &Log{race: s.Options.Race, order: s.Order}
}

// Add follows an event.
func (l *Log) Add(at time.Time, event rules.Event) {
	switch e := event.(type) {
	case rules.GameStarted:
		l.hands = slices.Clone(e.Hands)
	case rules.RoundStarted:
		l.game, l.round, l.target, l.began = e.Game, e.Round, e.Target, at
		l.toMove = slices.DeleteFunc(slices.Clone(l.order), func(seat int) bool { return l.hands[seat] == nil })
	case rules.Move:
		l.addTurn(e.Seat, at, &e)
		l.hands[e.Seat] = e.Hand
		l.endTurn(e.Seat, at)
	case rules.PlayerResigned:
		if l.hands != nil {
			l.hands[e.Seat] = nil
		}
		l.endTurn(e.Seat, at)
	case rules.ClockRestarted:
		l.began = at
	case rules.GameFinished:
		if l.race {
			for _, seat := range slices.Sorted(slices.Values(l.toMove)) {
				l.addTurn(seat, at, nil)
			}
		}
		l.toMove = nil
	case rules.MatchCreated, rules.PlayerJoined, rules.PlayerLeft, rules.PauseStarted, rules.MatchEnded, rules.RematchOffered:
	}
}

func (l *Log) addTurn(seat int, at time.Time, move *rules.Move) {
	took := at.Sub(l.began)
	l.Turns = append(l.Turns, Turn{
		Game: l.game, Round: l.round, Seat: seat, Target: l.target, Hand: l.hands[seat], Move: move, Took: max(took, 0), Untimed: took < 0,
	})
}

func (l *Log) endTurn(seat int, at time.Time) {
	i := slices.Index(l.toMove, seat)
	if i < 0 {
		return
	}
	l.toMove = slices.Delete(l.toMove, i, i+1)
	if i == 0 && !l.race {
		l.began = at
	}
}

// AddBestPlays fills in each turn's Best. Hands and targets often repeat, in a race
// most of all, so each is solved once.
func AddBestPlays(turns []Turn, operators expr.Operators) {
	solved := map[string]solver.Play{}
	for i, turn := range turns {
		question := fmt.Sprint(turn.Target, turn.Hand)
		if _, known := solved[question]; !known {
			solved[question] = solver.Best(turn.Hand, turn.Target, rules.MaxHand, operators)
		}
		turns[i].Best = solved[question]
	}
}
