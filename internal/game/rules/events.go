package rules

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/reason"
)

// An Event is something that happened in a match: one of the structs below. The
// linter requires a switch over events to name them all.
//
//sumtype:decl
type Event interface{ event() }

// The verdicts of a move that has no expression.
const (
	Skipped  expr.Verdict = "skipped"
	TimedOut expr.Verdict = "timed_out"
)

// MatchCreated is the first event of every match.
type MatchCreated struct{}

// PlayerJoined says that an open seat was taken.
type PlayerJoined struct {
	Seat     int
	PlayerID uuid.UUID
	Name     string
}

// PlayerLeft says that a seat was given back before the start.
type PlayerLeft struct {
	Seat     int
	PlayerID uuid.UUID
	Name     string
	Removed  bool // by someone else
}

// GameStarted is the deal of a game.
type GameStarted struct {
	Game      int
	Hands     [][]int // by seat
	SkipCards []int   // the seats that are awarded one
}

// RoundStarted gives a round's target.
type RoundStarted struct {
	Game, Round, Target int
}

// Move is one turn. Its texts are empty where they do not apply.
type Move struct {
	Game, Round, Seat int
	Verdict           expr.Verdict
	Message           string
	Reason            reason.Name // empty in an older log
	Arguments         reason.Arguments
	Expression        string
	Normalized        string
	Value             string
	Used, Drawn       []int
	SkipCardUsed      bool
	Hand              []int // afterwards
}

func (m *Move) say(s reason.Sentence) {
	m.Message, m.Reason, m.Arguments = s.Message, s.Reason, s.Arguments
}

// WithoutFreeText keeps only what was read as an expression of the hand's own digits.
func (m Move) WithoutFreeText() Move {
	switch m.Verdict {
	case expr.SyntaxError:
		m.Normalized, m.Value = "", ""
		m.say(reason.SyntaxError("That was not an expression."))
	case expr.NotInHand:
		m.Normalized, m.Value = "", ""
		m.say(reason.NotInHand("That used digits which are not in the hand."))
	}
	m.Expression = m.Normalized
	return m
}

// GameFinished is the result of a game.
type GameFinished struct {
	Game             int
	Winners          []int
	Rounds           int
	Wins             []int // by seat
	ExpiredSkipCards []int
}

// PlayerResigned says that a player gave up after the start.
type PlayerResigned struct {
	Seat    int
	Removed bool // by someone else
}

// MatchEnded is the result of the match.
type MatchEnded struct {
	Winners []int
	Reason  Reason
}

// ClockRestarted gives a turn its time again. Package game logs it.
type ClockRestarted struct {
	Seat     int
	Deadline time.Time
}

// PauseStarted says when the next game will be dealt. Package game logs it.
type PauseStarted struct {
	Deadline time.Time
}

// RematchOffered points to the next match. Package game logs it.
type RematchOffered struct {
	RematchID uuid.UUID
}

func (MatchCreated) event()   {}
func (PlayerJoined) event()   {}
func (PlayerLeft) event()     {}
func (GameStarted) event()    {}
func (RoundStarted) event()   {}
func (Move) event()           {}
func (GameFinished) event()   {}
func (PlayerResigned) event() {}
func (MatchEnded) event()     {}
func (ClockRestarted) event() {}
func (PauseStarted) event()   {}
func (RematchOffered) event() {}
