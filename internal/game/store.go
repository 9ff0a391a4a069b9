package game

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Store keeps matches durably. It is the only truth: whatever it has not
// committed has not happened. Package storetest holds every store to this.
type Store interface {
	Reader
	Writer
	Finder
	InboxStore
	ErasureStore
}

// A Reader reads matches by their ids.
type Reader interface {
	// Read answers each query with a match and part of its log as they stood at one moment.
	// A match that is not found is nil.
	Read(ctx context.Context, queries []MatchQuery) ([]Snapshot, error)

	// Revisions returns each match's revision, or 0 if there is no such match.
	Revisions(ctx context.Context, ids []uuid.UUID) ([]int, error)
}

// A Writer creates, changes and deletes matches.
type Writer interface {
	// ReadToCommit is Read on the connection of grouped commits. Like Commit, it waits
	// neither behind other work nor for a lock, since every move would wait with it.
	ReadToCommit(ctx context.Context, queries []MatchQuery) ([]Snapshot, error)

	// Commit writes changes to different matches in one transaction, and returns those that it
	// applied. It leaves out, without waiting, a change whose match is gone, locked, no longer at
	// Before's revision and time, or already has its idempotency key, and a new match whose join code or key is in use.
	Commit(ctx context.Context, changes []*Change) (applied []*Change, err error)

	// CommitRematch writes a new match and its offer on the old one, or neither and returns admit.ErrConflict.
	CommitRematch(ctx context.Context, offer, rematch *Change) error

	// AwaitDurable waits until all that can be read is as durable as an answered commit.
	AwaitDurable(ctx context.Context) error

	// Delete removes a match and its log at a time, and returns who took part in it. The error is
	// admit.ErrConflict if the match is no longer at that version, or its Result is still waiting.
	Delete(ctx context.Context, match MatchVersion, at time.Time) (participants []rules.Owner, err error)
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

	// Due lists matches whose NextAt has come, the longest due first.
	Due(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error)

	// FinishedBefore lists matches that finished before a time, the oldest first. It
	// leaves out rooms' matches, daily ones that were created from today on, and those
	// whose Result is still waiting.
	FinishedBefore(ctx context.Context, t, today time.Time, limit int) ([]MatchVersion, error)
}

// A MatchQuery asks for a match and up to Limit events from After+1 on. If a change to
// that match was made under the idempotency key Key, it gets that change's events instead.
type MatchQuery struct {
	ID           uuid.UUID
	After, Limit int
	Key          Digest
}

// A Snapshot answers a MatchQuery.
type Snapshot struct {
	Match   *Match
	Events  []Event
	Request Digest // what was asked under the query's key, or else zero

	// RematchDeleted says that the match's rematch was played, and has been deleted.
	RematchDeleted bool
}

func (s Snapshot) keyUsed() bool { return s.Request != Digest{} }

// A MatchFilter asks for a page of an owner's matches.
type MatchFilter struct {
	Owner  rules.Owner
	Status rules.Status // or Unfinished, or empty for all
	Before uuid.UUID    // only lower ids, which are older matches
	Limit  int
}

// Unfinished stands in a MatchFilter for both the waiting and the active.
const Unfinished rules.Status = "unfinished"

// A MatchVersion says how far a match has got.
type MatchVersion struct {
	ID      uuid.UUID
	Version int
}

// ErrNotFound says that no match has the id, code or key.
var ErrNotFound = refusal.New(refusal.NotFound, reason.NoMatch("There is no such match."))
