// Package daily is the challenge that everyone gets once a day, with its ranking and streaks.
package daily

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/game/review"
	"digitduel/internal/game/rules"
)

// A Day is a date by UTC, such as 2026-12-25. Days sort as text.
type Day string

// DayOf returns the day that a moment is in.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// ParseDay reads a date.
func ParseDay(text string) (_ Day, ok bool) {
	_, err := time.Parse(time.DateOnly, text)
	return Day(text), err == nil
}

func (d Day) start() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // every Day has been checked
	return t
}

// End is the first moment of the next day.
func (d Day) End() time.Time { return d.start().AddDate(0, 0, 1) }

func (d Day) previous() Day { return DayOf(d.start().AddDate(0, 0, -1)) }

func options() rules.Options {
	o := rules.Defaults()
	o.Race, o.WinsNeeded, o.TargetMax, o.TurnSeconds, o.PauseSeconds = true, 5, 24, 120, 3
	return o
}

// An Entry names a user's one attempt at a day.
type Entry struct {
	Day    Day
	UserID uuid.UUID
}

// A Score is how an attempt was won. Less is better, and then an earlier finish.
type Score struct {
	Turns, Milliseconds int
}

// scoreOf counts a turn whose time is not known as a whole round, so that a wrong clock improves no rank.
func scoreOf(turns []review.Turn) Score {
	score := Score{Turns: len(turns)}
	for _, turn := range turns {
		took := turn.Took
		if turn.Untimed {
			took = time.Duration(options().TurnSeconds) * time.Second
		}
		score.Milliseconds += int(took.Milliseconds())
	}
	return score
}

// An Attempt is an entry's match and, if it was won, its score and its rank from 1. A hidden user has no rank.
type Attempt struct {
	Day     Day
	MatchID uuid.UUID
	Score
	Rank int
}

// A Leader is one of those who won a day's challenge.
type Leader struct {
	UserID uuid.UUID
	Name   string
	Score
}

// A Ranking is a day's best, and the viewer's own attempt if they made one.
type Ranking struct {
	Day       Day
	Finishers int
	Leaders   []Leader
	Own       *Attempt
}

// A Store keeps the days and their attempts.
type Store interface {
	user.Finder

	// CommitAttempt writes a new match and uses up an entry. If the user has had that
	// attempt, or has been deleted, it does neither and returns admit.ErrConflict.
	CommitAttempt(ctx context.Context, entry Entry, match *game.Change) error

	// DaySeed returns a day's seed, which is the one proposed if it had none.
	DaySeed(ctx context.Context, day Day, proposed string) (string, error)

	// Attempt returns nil if there has been none.
	Attempt(ctx context.Context, entry Entry) (*Attempt, error)

	// Attempts lists all of a user's, the latest first and without their ranks.
	Attempts(ctx context.Context, userID uuid.UUID) ([]Attempt, error)
	// DayLeaders leaves out hidden users.
	DayLeaders(ctx context.Context, day Day, limit int) (leaders []Leader, finishers int, err error)

	// DaysWon lists the days on which a user won, the latest first.
	DaysWon(ctx context.Context, userID uuid.UUID) ([]Day, error)

	// ScoreAttempt applies a result, and ranks its attempt unless its user has been deleted.
	ScoreAttempt(ctx context.Context, r game.Result, score Score) error
}
