package game

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// A Store keeps matches durably. It is the only truth: whatever it has not
// committed has not happened. Package storetest holds every store to this.
type Store interface {
	Reader
	Writer
	Finder
	InboxStore
}

// A Reader reads matches by their ids.
type Reader interface {
	// Read returns a match and part of its log as they stood at one moment. If it finds a
	// receipt, it also waits until that commit is as durable as an answered one.
	Read(ctx context.Context, q MatchQuery) (Snapshot, error)

	// ReadMany answers several queries at once, without that wait. A match that is not found is nil.
	ReadMany(ctx context.Context, queries []MatchQuery) ([]Snapshot, error)

	// Versions returns each match's version, or 0 if there is no such match.
	Versions(ctx context.Context, ids []uuid.UUID) ([]int, error)
}

// A Writer creates, changes and deletes matches.
type Writer interface {
	// ReadToCommit is ReadMany for a grouped commit. Like Commit, it waits neither
	// behind other reads nor for a lock, since every move would wait with it.
	ReadToCommit(ctx context.Context, queries []MatchQuery) ([]Snapshot, error)

	// Commit writes changes to different matches in one transaction, and reports
	// which it took. It leaves out, without waiting, a change whose match is gone,
	// locked, no longer at Before's version, or already has the receipt's key, and a
	// new match whose join code or key is taken. After any error but ErrUnavailable
	// and ErrUnconfirmed nothing was written, and the error may be the fault of a single change.
	Commit(ctx context.Context, changes []*Change) (taken []bool, err error)

	// CommitWith writes a change and a claim in one transaction. If either cannot be
	// made, it writes neither and returns ErrConflict.
	CommitWith(ctx context.Context, change *Change, claim Claim) error

	// Delete removes a match and its log at a time, and returns who took part in it. The error
	// is ErrConflict if the match is no longer at that version, or its Result is still waiting.
	Delete(ctx context.Context, match MatchVersion, at time.Time) (participants []rules.Owner, err error)
}

// A Claim is something that creating a match uses up, so that it leads to one match
// only: a pair of tickets, a day's attempt, or the *Change that offers a rematch. The
// store has a case for each type.
type Claim interface {
	Claim()
}

// A Finder searches among matches, and in their logs.
type Finder interface {
	// List returns the matches that an owner hosts or has a seat in, newest first.
	List(ctx context.Context, filter MatchFilter) ([]*Match, error)

	// ByJoinCode and ByCreationKey find a match, or return ErrNotFound.
	ByJoinCode(ctx context.Context, code string) (uuid.UUID, error)
	ByCreationKey(ctx context.Context, key Digest) (uuid.UUID, error)

	// GameStart returns the seq of the event that dealt a game, or ErrNotFound.
	GameStart(ctx context.Context, id uuid.UUID, game int) (seq int, err error)
}

// A MatchQuery asks for a match and up to Limit events from After+1 on. If Key is on
// a receipt of that match, it gets the events of that commit instead.
type MatchQuery struct {
	ID           uuid.UUID
	After, Limit int
	Key          Digest
}

// A Snapshot answers a MatchQuery.
type Snapshot struct {
	Match   *Match
	Events  []Event
	Request Digest // from the receipt with the query's key, or else zero

	// RematchDeleted says that the match's rematch was played, and has been deleted.
	RematchDeleted bool
}

// A MatchFilter asks for a page of an owner's matches.
type MatchFilter struct {
	Owner  rules.Owner
	Status rules.Status // or empty for all
	Before uuid.UUID    // only lower ids, which are older matches
	Limit  int
}

// A MatchVersion says how far a match has got.
type MatchVersion struct {
	ID      uuid.UUID
	Version int
}

var (
	// ErrNotFound says that no match has the id, code or key.
	ErrNotFound = refusal.New(refusal.NotFound, "There is no such match.")

	// ErrConflict says that another change came first, and this one was not made.
	ErrConflict = errors.New("another change came first")

	// ErrUnavailable says that the database is away or slow. A write that fails
	// with it may or may not have been made.
	ErrUnavailable = errors.New("the database is not answering")

	// ErrUnconfirmed says that the answer to a write could not be read, so it may
	// have been made. Unless it comes with ErrUnavailable, the cause is a bug.
	ErrUnconfirmed = errors.New("the write may have been made")

	// ErrNewer says that stored data comes from a later release.
	ErrNewer = errors.New("this server is too old for the stored data; upgrade it")
)
