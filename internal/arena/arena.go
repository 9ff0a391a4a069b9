// Package arena has what is common to all that lies above one match. Its packages are
// the users, the queue, the daily challenge, rooms, accounts and groups.
package arena

import (
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// RatedOptions are the rules of a rated match, and what a room's rules start from.
func RatedOptions() rules.Options {
	o := rules.Defaults()
	o.Race, o.TurnSeconds, o.PauseSeconds = true, 60, 3
	return o
}

// An Outcome is how a match went for one of its players.
type Outcome string

// A match with two winners is a draw.
const (
	Win  Outcome = "win"
	Draw Outcome = "draw"
	Loss Outcome = "loss"
	// None is everyone's outcome in a match that nobody won. A Record does not count it.
	None Outcome = "none"
)

// OutcomeOf returns a seat's outcome in a result that counts.
func OutcomeOf(r game.Result, seat int) Outcome {
	switch {
	case !r.Won[seat]:
		return Loss
	case r.Won[1-seat]:
		return Draw
	default:
		return Win
	}
}

// A Record counts someone's outcomes.
type Record struct {
	Wins, Draws, Losses int
}

// Add counts an outcome.
func (r *Record) Add(outcome Outcome) {
	switch outcome {
	case Win:
		r.Wins++
	case Draw:
		r.Draws++
	case Loss:
		r.Losses++
	}
}

// Played is the number of outcomes.
func (r Record) Played() int { return r.Wins + r.Draws + r.Losses }

// Base is what every service here is built on.
type Base struct {
	Game *game.Service
	Gate *admit.Gate
	Now  func() time.Time
}
