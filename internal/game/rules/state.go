// Package rules is the match as a pure state machine: Apply takes a state and a
// command, and returns the next state with its events, or a refusal. It knows
// nothing of clocks, storage or HTTP, and all its chance is passed in.
package rules

import (
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Version is that of the rules by which new matches are played. It goes up if the
// same seed and commands would no longer give the same match; the rules then keep
// the old behaviour for a State with an older RulesVersion.
const Version = 1

// The bounds that keep every match finite.
const (
	MinSeats  = 2 // but a race may have one, for practice
	MaxSeats  = 8
	MaxHand   = 40
	MaxRounds = 100
	MaxTarget = 99

	// MaxTimeouts in a row show that a person has left.
	MaxTimeouts = 3
)

// Status is the stage that a match is in.
type Status string

// A match passes through these in order, and may leave one out.
const (
	Waiting  Status = "waiting"
	Active   Status = "active"
	Finished Status = "finished"
)

// Reason says why a match finished.
type Reason string

// The ways in which a match finishes.
const (
	Won       Reason = "won"
	Resigned  Reason = "resigned"
	Cancelled Reason = "cancelled"
	Expired   Reason = "expired"
)

// Level is how well a bot plays. A person has none.
type Level string

// The levels of bot.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// An Owner is whoever plays a seat or hosts a match: the SHA-256 of a token.
// The zero Owner is nobody, and plays the bots.
type Owner [32]byte

// Nobody is the owner of a bot, and a caller without a token.
var Nobody Owner

// A Player is a person or a bot in a seat.
type Player struct {
	ID     uuid.UUID
	Name   string
	Owner  Owner
	Bot    Level
	UserID uuid.UUID // if the match counts for a user
	// ExternalID is what a group's host knows the player by, in the group's matches.
	ExternalID string

	Wins     int
	Resigned bool
	Removed  bool // resigned by someone else
	Timeouts int  // turns in a row that ran out

	Hand     []int
	Received int // digits dealt and drawn in this game
	SkipCard Card
}

// A Card says what has become of a player's Skip card for the present game. It is
// empty if the player was given none.
type Card string

// A Skip card is held until it is spent, or expires unspent.
const (
	CardHeld    Card = "held"
	CardSpent   Card = "spent"
	CardExpired Card = "expired"
)

// HoldsSkipCard reports whether the player has a Skip card to spend.
func (p Player) HoldsSkipCard() bool { return p.SkipCard == CardHeld }

func (p *Player) expireSkipCard() {
	if p.HoldsSkipCard() {
		p.SkipCard = CardExpired
	}
}

// A Game is the result of a finished game.
type Game struct {
	Number  int
	Winners []int
	Rounds  int
}

// State is all that the rules know of a match. Nothing changes its slices in
// place, so states and events can share them.
type State struct {
	RulesVersion int
	Options      Options
	Status       Status
	Players      []Player // by seat
	OpenSeats    int
	Order        []int // the seats in playing order

	Game, Round int
	Target      int   // 0 unless a game is being played
	Turn        int   // the first of ToMove; 0 unless a game is being played
	Moved       []int // in a race, the seats that have had this round's turn

	Games   []Game
	Winners []int
	Reason  Reason
}

// AwaitsDeal reports whether the match is active, but between two games or before
// the first. Only Deal goes on from there.
func (s State) AwaitsDeal() bool {
	return s.Status == Active && s.Target == 0
}

// Seats lists the seats whose players pass a test, in ascending order.
func (s State) Seats(test func(Player) bool) []int {
	var seats []int
	for seat, p := range s.Players {
		if test(p) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// SeatsOf lists the seats that owner has, resigned or not.
func (s State) SeatsOf(owner Owner) []int {
	return s.Seats(func(p Player) bool { return owner != Nobody && p.Owner == owner })
}

// Plays reports whether owner has the given seat.
func (s State) Plays(owner Owner, seat int) bool {
	return owner != Nobody && seat < len(s.Players) && s.Players[seat].Owner == owner
}

// Seated reports whether owner has any seat, resigned or not.
func (s State) Seated(owner Owner) bool {
	return owner != Nobody && slices.ContainsFunc(s.Players, func(p Player) bool { return p.Owner == owner })
}

// Require refuses unless the match has the wanted status.
func (s State) Require(want Status) error {
	switch s.Status {
	case want:
		return nil
	case Waiting:
		return refusal.New(refusal.MatchWaiting, reason.MatchWaiting("The match is still waiting for players."))
	case Active:
		return refusal.New(refusal.MatchActive, reason.MatchActive("The match is being played."))
	default:
		return refusal.New(refusal.MatchFinished, reason.MatchFinished("The match has finished."))
	}
}

func playing(p Player) bool       { return !p.Resigned }
func playingPerson(p Player) bool { return !p.Resigned && p.Bot == "" }
