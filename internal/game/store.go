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
	// Create stores a new match. If offer is not nil, that change to an older
	// match is committed with it. The error is ErrConflict if the join code or the
	// receipt's key is taken, or the older match has moved on.
	Create(ctx context.Context, match, offer *Change) error

	// Commit writes changes to different matches in one transaction, and reports
	// which it took. It leaves out, without waiting, a change whose match is gone,
	// locked, no longer at Before's version, or already has the receipt's key.
	// After any error but ErrUnavailable, nothing was written, and that error may
	// be the fault of a single change.
	Commit(ctx context.Context, changes []*Change) (taken []bool, err error)

	// Delete removes a match and its log, or returns ErrConflict if the match is
	// no longer at that version.
	Delete(ctx context.Context, id uuid.UUID, version int) error

	// Read returns a match and part of its log as they stood at one moment.
	Read(ctx context.Context, q Query) (Reading, error)

	// List returns the matches that an owner hosts or has a seat in, newest first.
	List(ctx context.Context, q Listing) ([]*Match, error)

	// ByJoinCode and ByCreationKey find a match, or return ErrNotFound.
	ByJoinCode(ctx context.Context, code string) (uuid.UUID, error)
	ByCreationKey(ctx context.Context, key Digest) (uuid.UUID, error)

	// Due lists matches whose DueAt has come, the longest due first.
	Due(ctx context.Context, now time.Time, limit int) ([]Head, error)

	// FinishedBefore lists matches that finished before a time.
	FinishedBefore(ctx context.Context, t time.Time, limit int) ([]Head, error)

	// Heads returns the versions of those of the matches that exist.
	Heads(ctx context.Context, ids []uuid.UUID) ([]Head, error)

	// Announce tells other instances that matches have changed. It may be lost.
	Announce(ctx context.Context, ids []uuid.UUID) error

	// Listen calls ready once it can hear other instances, and changed for each
	// match that they announce, until ctx ends or the connection is lost.
	Listen(ctx context.Context, ready func(), changed func(uuid.UUID)) error

	// Ping checks that the database answers.
	Ping(ctx context.Context) error
}

// A Query asks for a match and up to Limit events from After+1 on. If Key is on
// a receipt of that match, it gets the events of that commit instead.
type Query struct {
	ID           uuid.UUID
	After, Limit int
	Key          Digest
}

// A Reading answers a Query.
type Reading struct {
	Match   *Match
	Events  []Event
	Request Digest // from the receipt with the query's key, or else zero
}

// A Listing asks for a page of an owner's matches.
type Listing struct {
	Owner  rules.Owner
	Status rules.Status // or empty for all
	Before uuid.UUID    // only lower ids, which are older matches
	Limit  int
}

// A Head says how far a match has got.
type Head struct {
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

	// ErrBusy says that a call was turned away because too many are under way.
	ErrBusy = errors.New("the server is full")

	// ErrNewer says that stored data comes from a later release.
	ErrNewer = errors.New("this server is too old for the stored data; upgrade it")
)
