// Package user gives a token a name, a rating and a record.
package user

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/rating"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	// ProvisionalMatches must have counted before a rating is on the leaderboard.
	ProvisionalMatches = 5

	// activeTime is how long after their last rated match someone stays on it.
	activeTime = 30 * 24 * time.Hour

	// RecentMatches are shown on a profile.
	RecentMatches = 20
)

// A User is a token that has given a name.
type User struct {
	ID     uuid.UUID
	Name   string
	Owner  rules.Owner // Nobody once the user is deleted
	Hidden bool        // from the rankings, by the operator
	Rating rating.Rating
	arena.Record
	CreatedAt time.Time
	PlayedAt  time.Time // when their last rated match finished, if any
}

// Provisional reports whether too few matches have counted for the rating to mean much.
func (u User) Provisional() bool { return u.Played() < ProvisionalMatches }

// Player is the user as they sit down at a match.
func (u User) Player() rules.Player {
	return rules.Player{ID: uuid.New(), Name: u.Name, Owner: u.Owner, UserID: u.ID}
}

// A RatingChange is what one rated match did to a user's rating.
type RatingChange struct {
	Number        int // counts the user's rated matches from 1; the store sets it
	MatchID       uuid.UUID
	FinishedAt    time.Time
	Outcome       arena.Outcome
	Before, After float64
}

// A Profile is a user with what they have done lately.
type Profile struct {
	User
	Recent      []RatingChange // newest first
	DailyStreak int
}

// A Finder finds a token's user, or returns ErrNotFound.
type Finder interface {
	UserByOwner(ctx context.Context, owner rules.Owner) (User, error)
}

// A Store keeps users. It finds no deleted one, and returns ErrNotFound instead.
type Store interface {
	Finder

	// NameUser renames the user that has u's owner, or else stores u, and returns the user. A name from the
	// operator takes the place of u's, and else one from a group's host does.
	NameUser(ctx context.Context, u User) (User, error)

	UserByID(ctx context.Context, id uuid.UUID) (User, error)
	// UsersNamed lists the users whose names start with a text in any case, the shortest first.
	UsersNamed(ctx context.Context, start string, limit int) ([]User, error)
	// ModerateUser stores what is not nil with the user's account, and puts a name on their seats too.
	ModerateUser(ctx context.Context, id uuid.UUID, name *string, hidden *bool) error
	// RatingChanges lists those with a lower Number than before, newest first.
	RatingChanges(ctx context.Context, id uuid.UUID, before, limit int) ([]RatingChange, error)

	// Leaders lists the users who are neither provisional nor hidden and have played since a time, best first.
	Leaders(ctx context.Context, since time.Time, limit int) ([]User, error)

	// RetireLeaders takes those who have not played since a time out of the leaders' index.
	RetireLeaders(ctx context.Context, since time.Time) error

	// RateUsers applies a result. It locks its two users, deleted or not, and stores what rate makes of them.
	RateUsers(ctx context.Context, r game.Result, rate func(*[2]User) [2]RatingChange) error

	// DeleteUser keeps only a user's rating, and takes their name off their matches, whose revisions
	// it raises. If any of those is unfinished, it changes nothing and returns them.
	DeleteUser(ctx context.Context, id uuid.UUID) (unfinished []uuid.UUID, err error)
}

var (
	// ErrNotFound says that a token or an id has no user.
	ErrNotFound = refusal.New(refusal.NotFound, reason.NoSuchPlayer("There is no such user."))

	// ErrNoUser refuses a token that has no user where one is needed.
	ErrNoUser = refusal.New(refusal.NoUser, reason.NoUser("This needs a user. PUT /v1/me with a name makes your token one."))
)
