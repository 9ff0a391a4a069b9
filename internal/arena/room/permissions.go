package room

import (
	"cmp"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/review"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// This file says who may do what in a room.

// Access is what a room is to one token. It is read without the room's lock, so that a
// caller who is refused holds up nobody. A host never changes, and nor does a member's id.
type Access struct {
	Host     rules.Owner
	GroupID  uuid.UUID
	Solo     bool
	MemberID uuid.UUID // the token's, or uuid.Nil
	Removed  bool
	EndsAt   time.Time // zero once the room has finished
}

// A permission returns the refusal for a caller who may not do something in a room.
type permission func(Access, game.Caller) error

// ErrRemoved refuses someone whom the host has removed.
var ErrRemoved = refusal.New(refusal.NotInRoom, reason.Removed("The host has removed you from this room."))

// maySee lets anyone who has a room's id know of it, unless it is a group's. Every permission but mayJoin begins with it.
func maySee(a Access, caller game.Caller) error {
	if a.GroupID != uuid.Nil && a.GroupID != caller.GroupID && a.Host != caller.Owner {
		return ErrNotFound
	}
	return nil
}

// mayVisit also keeps a member whose group allows no strangers to that group's rooms.
func mayVisit(a Access, caller game.Caller) error {
	if a.GroupID == uuid.Nil {
		return game.MayMeetStrangers(caller)
	}
	return maySee(a, caller)
}

func mayHost(a Access, caller game.Caller) error {
	if a.Host != caller.Owner && !caller.Operator {
		return cmp.Or(maySee(a, caller), refusal.New(refusal.NotHost, reason.NotHost("Only the room's host may do that.")))
	}
	return maySee(a, caller)
}

// mayRemove lets the host remove anyone, and a member leave unless the room is their group's.
func mayRemove(memberID uuid.UUID) permission {
	return func(a Access, caller game.Caller) error {
		if a.is(memberID) && a.GroupID == uuid.Nil {
			return nil
		}
		return mayHost(a, caller)
	}
}

func mayReadTurns(memberID uuid.UUID) permission {
	return func(a Access, caller game.Caller) error {
		if a.is(memberID) {
			return nil
		}
		return mayHost(a, caller)
	}
}

// maySeeTurn is for a caller who may read a member's turns. Until the match ends, it keeps back
// what would help the caller to play, or show them a hidden hand.
func maySeeTurn(m *game.Match, caller game.Caller, t review.Turn) bool {
	switch {
	case m.Status == rules.Finished:
		return true
	case m.HostedBy(caller.Owner):
		return !m.Seated(caller.Owner) && !m.Options.HiddenHands
	default:
		return t.Game != m.Game || t.Target != m.Target
	}
}

func (a Access) is(memberID uuid.UUID) bool { return a.MemberID != uuid.Nil && a.MemberID == memberID }

// mayJoin lets a member return even to a finished room, whose code leads nobody else anywhere.
func mayJoin(now time.Time) permission {
	return func(a Access, caller game.Caller) error {
		switch {
		case a.MemberID == uuid.Nil && !now.Before(a.EndsAt):
			return ErrNoCode
		case a.GroupID != uuid.Nil && a.GroupID != caller.GroupID:
			return refusal.New(refusal.NotInRoom, reason.OnlyForGroup("This room is only for the members of its group. Sign in as one first."))
		case a.Removed:
			return ErrRemoved
		default:
			return mayVisit(a, caller)
		}
	}
}

func mayEnterQueue(a Access, caller game.Caller) error {
	return cmp.Or(mayVisit(a, caller), mayLeaveQueue(a, caller))
}

func mayLeaveQueue(a Access, caller game.Caller) error {
	switch err := maySee(a, caller); {
	case err != nil || a.MemberID != uuid.Nil:
		return err
	case a.Removed:
		return ErrRemoved
	default:
		return refusal.New(refusal.NotInRoom, reason.NotInRoom("This token is not a member of the room."))
	}
}
