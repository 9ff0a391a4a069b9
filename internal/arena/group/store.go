package group

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// A Store keeps groups. It finds none that has been marked for deletion. A method that takes a
// caller checks their token in its transaction, as account.Store's UpdateAccount does.
type Store interface {
	// CreateGroup stores a group if may allows it, and returns its id. If one was created under the
	// record's key, it returns that one's id instead, or game.ErrKeyReused.
	CreateGroup(ctx context.Context, caller account.Credential, g Group, record game.IdempotencyRecord, may func(*account.Account) error) (uuid.UUID, error)
	// UpdateGroup stores what is not nil.
	UpdateGroup(ctx context.Context, id uuid.UUID, name *string, strangers *bool) error
	Group(ctx context.Context, id uuid.UUID, viewer rules.Owner) (Group, error)
	// Groups lists those that an account hosts or is in, newest first.
	Groups(ctx context.Context, viewer rules.Owner, before uuid.UUID, limit int) ([]Group, error)
	// GroupRooms lists a group's rooms, newest first. It also finds a marked group's.
	GroupRooms(ctx context.Context, id uuid.UUID, viewer rules.Owner, before uuid.UUID, limit int) ([]room.Summary, error)

	MemberStore
	ResultStore
	DeletionStore
}

// A MemberStore keeps groups' members. One whose account is being erased is a member no longer.
type MemberStore interface {
	// PutGroupMember renames the member who has m's external id, and their user, or else stores m. It returns the member.
	PutGroupMember(ctx context.Context, caller account.Credential, m Member) (Member, error)
	// UpdateGroupMember locks a member's account, lets change work on it and on their code, and stores what differs.
	UpdateGroupMember(ctx context.Context, caller account.Credential, id uuid.UUID, externalID string, now time.Time, change MemberChange) (Member, error)
	// SignIn is UpdateGroupMember for whoever has a code.
	SignIn(ctx context.Context, code string, now time.Time, change MemberChange) (Member, error)
	GroupMember(ctx context.Context, id uuid.UUID, externalID string) (Member, error)
	// GroupMembers lists those with a higher ID than after, the oldest first. It also finds a marked group's.
	GroupMembers(ctx context.Context, id, after uuid.UUID, limit int) ([]Member, error)
}

// A MemberChange is made under the lock of the member's account.
type MemberChange func(*Member, *account.Account) error

// A ResultStore has each group's feed, and its sums by member and week.
type ResultStore interface {
	// AddGroupResult applies a game.Result, and gives r the group's next Seq unless the group has been deleted.
	AddGroupResult(ctx context.Context, applied game.Result, id uuid.UUID, r arena.GroupResult) error
	GroupResults(ctx context.Context, id uuid.UUID, after, limit int) ([]arena.GroupResult, error)
	// GroupProgress lists members as GroupMembers does, each with no more than so many of their latest weeks.
	GroupProgress(ctx context.Context, id, after uuid.UUID, limit, weeks int) ([]Progress, error)
	WeeksOf(ctx context.Context, member rules.Owner) ([]Week, error)
}

// A DeletionStore deletes a group in steps, since its members, matches and results may be many.
type DeletionStore interface {
	// MarkGroupDeleted hides a group for good.
	MarkGroupDeleted(ctx context.Context, caller account.Credential, id uuid.UUID, now time.Time) error
	// GroupsToDelete lists the marked groups that have members, rooms or matches, and all that were marked by a time.
	GroupsToDelete(ctx context.Context, markedBy time.Time, limit int) ([]Deletion, error)
	// EraseGroupMember begins the erasure of a marked group's member.
	EraseGroupMember(ctx context.Context, member rules.Owner, now time.Time) error
	GroupMatches(ctx context.Context, id uuid.UUID, limit int) ([]game.MatchVersion, error)
	// DeleteGroupResults deletes some results, and reports whether there were any.
	DeleteGroupResults(ctx context.Context, id uuid.UUID, limit int) (bool, error)
	// DeleteGroup deletes a marked group that has nothing left.
	DeleteGroup(ctx context.Context, id uuid.UUID) error
}
