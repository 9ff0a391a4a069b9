package room

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Store keeps rooms. It finds none that has been marked for deletion. Where a method takes
// now, that decides which tickets are live.
type Store interface {
	// CreateRoom returns admit.ErrConflict if the join code or the idempotency key is taken.
	CreateRoom(ctx context.Context, r *Room, record game.IdempotencyRecord) error

	// UpdateRoom locks a room, lets change work on a copy of it, and stores what differs. A member's
	// new name also reaches their unfinished match, and a solo room that finishes is due for a sweep.
	UpdateRoom(ctx context.Context, id uuid.UUID, now time.Time, change func(*Room) error) (*Room, error)

	// ScoreRoom applies a result, and makes change as UpdateRoom does if its room is still there. If
	// the match is a group's, it adds the summary to that group's results.
	ScoreRoom(ctx context.Context, r game.Result, groupID uuid.UUID, summary arena.GroupResult, now time.Time, change func(*Room) error) error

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

	// MemberMatches lists a member's last ListedMatches from newest back, or returns ErrNoMember.
	MemberMatches(ctx context.Context, id, memberID, newest uuid.UUID, limit int) ([]uuid.UUID, error)

	// RoomsToSweep lists the rooms whose sweep has come, and SetSweep sets a room's next one, or none if at is zero.
	RoomsToSweep(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error)
	SetSweep(ctx context.Context, id uuid.UUID, at time.Time) error

	DeletionStore
}

// A DeletionStore deletes a room in steps, since its matches may be many.
type DeletionStore interface {
	// MarkRoomDeleted hides a room for good, and ends its pairing.
	MarkRoomDeleted(ctx context.Context, id uuid.UUID) error

	// RoomsToDelete lists the marked rooms, and those that finished before a time, as did all their matches.
	RoomsToDelete(ctx context.Context, finishedBefore time.Time, limit int) ([]uuid.UUID, error)

	RoomMatches(ctx context.Context, id uuid.UUID, limit int) ([]game.MatchVersion, error)

	// DeleteRoom deletes a marked room that has no matches left, and keeps its id.
	DeleteRoom(ctx context.Context, id uuid.UUID) error

	// RoomWasDeleted reports whether a room has been marked or deleted.
	RoomWasDeleted(ctx context.Context, id uuid.UUID) (bool, error)
}

var (
	// ErrNotFound says that no room has the id or key.
	ErrNotFound = refusal.New(refusal.NotFound, reason.NoRoom("There is no such room."))

	// ErrDeleted is ErrNotFound for a room that there once was.
	ErrDeleted = refusal.New(refusal.NotFound, reason.RoomDeleted("This room has been deleted."))

	// ErrNoMember says that no member of the room has the id.
	ErrNoMember = refusal.New(refusal.NotFound, reason.NoSuchPlayer("The room has no such member."))

	// ErrNoCode says that a join code leads to no room.
	ErrNoCode = refusal.New(refusal.NotFound, reason.NoOpenRoom("No room is open under that code."))
)
