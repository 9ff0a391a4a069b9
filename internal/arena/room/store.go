package room

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// A Store keeps rooms. It finds none that has been marked for deletion. Where a method takes
// now, that decides which tickets are live.
type Store interface {
	// CreateRoom returns admit.ErrConflict if the join code or the idempotency key is taken.
	CreateRoom(ctx context.Context, r *Room, record game.IdempotencyRecord) error

	// UpdateRoom locks a room, lets change work on a copy of it, and stores what differs.
	UpdateRoom(ctx context.Context, id uuid.UUID, now time.Time, change func(*Room) error) (*Room, error)

	// ScoreRoom applies a result, and makes change as UpdateRoom does if its room is still there.
	ScoreRoom(ctx context.Context, r game.Result, now time.Time, change func(*Room) error) error

	Room(ctx context.Context, id uuid.UUID, now time.Time) (*Room, error)
	RoomByCode(ctx context.Context, code string) (uuid.UUID, error)
	RoomByKey(ctx context.Context, key game.Digest) (id uuid.UUID, request game.Digest, err error)

	// RoomSummaries lists the rooms that an owner hosts or is in, newest first.
	RoomSummaries(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]Summary, error)

	// MembersOf returns the members of an owner's rooms in a range of ids, by room.
	MembersOf(ctx context.Context, owner rules.Owner, oldest, newest uuid.UUID, now time.Time) (map[uuid.UUID][]Member, error)

	RoomAccess(ctx context.Context, id uuid.UUID, owner rules.Owner) (Access, error)

	// RoomsDue lists the unfinished rooms whose end has come.
	RoomsDue(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error)

	DeletionStore
}

// A DeletionStore deletes a room in steps, since its matches may be many.
type DeletionStore interface {
	// MarkRoomDeleted hides a room for good, and ends its pairing.
	MarkRoomDeleted(ctx context.Context, id uuid.UUID) error

	// RoomsToDelete lists the marked rooms, and those that finished before a time, as did all their matches.
	RoomsToDelete(ctx context.Context, finishedBefore time.Time, limit int) ([]uuid.UUID, error)

	RoomMatches(ctx context.Context, id uuid.UUID, limit int) ([]game.MatchVersion, error)

	// DeleteRoom deletes a marked room that has no matches left.
	DeleteRoom(ctx context.Context, id uuid.UUID) error
}

var (
	// ErrNotFound says that no room has the id or key.
	ErrNotFound = refusal.New(refusal.NotFound, "There is no such room.")

	// ErrNoCode says that a join code leads to no room.
	ErrNoCode = refusal.New(refusal.NotFound, "No room is open under that code.")
)
