package room

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// This file says who may do what in a room. Anyone who has its id may read it.

// Access is what a room is to one token. It is read without the room's lock, so that a
// caller who is refused holds up nobody. A host never changes, and nor does a member's id.
type Access struct {
	Host     rules.Owner
	MemberID uuid.UUID // the token's, or uuid.Nil
	Removed  bool
	EndsAt   time.Time // zero once the room has finished
}

// A permission returns the refusal for a caller who may not do something in a room.
type permission func(Access, game.Caller) error

var errRemoved = refusal.New(refusal.NotInRoom, "The host has removed you from this room.")

func mayHost(a Access, caller game.Caller) error {
	if a.Host != caller.Owner && !caller.Operator {
		return refusal.New(refusal.NotHost, "Only the room's host may do that.")
	}
	return nil
}

// mayRemove lets a member leave, and the host remove anyone.
func mayRemove(memberID uuid.UUID) permission {
	return func(a Access, caller game.Caller) error {
		if a.MemberID != uuid.Nil && a.MemberID == memberID {
			return nil
		}
		return mayHost(a, caller)
	}
}

func mayJoin(now time.Time) permission {
	return func(a Access, _ game.Caller) error {
		if a.Removed && now.Before(a.EndsAt) {
			return errRemoved
		}
		return nil
	}
}

func mayQueue(a Access, _ game.Caller) error {
	if a.MemberID == uuid.Nil {
		return refusal.New(refusal.NotInRoom, "This token is not a member of the room.")
	}
	return nil
}
