package game

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// This file says who may do what to a match.

// maySee lets anyone who has a match's id read it, unless it is a group's. It comes before every other permission.
func maySee(m *Match, caller Caller) error {
	if m.GroupID != uuid.Nil && m.GroupID != caller.GroupID && !m.HostedBy(caller.Owner) {
		return ErrNotFound
	}
	return nil
}

// MayMeetStrangers refuses a member whose group does not allow it.
func MayMeetStrangers(caller Caller) error {
	if caller.Confined {
		return refusal.New(refusal.NotAllowed, reason.NoStrangers("Your group lets you play only alone, against bots, and in its own matches."))
	}
	return nil
}

// mayPlay covers moves and resignations.
func mayPlay(m *Match, caller Caller) error {
	if !m.Seated(caller.Owner) {
		return refusal.New(refusal.NotInMatch, reason.NotInMatch("This token has no seat in the match."))
	}
	return nil
}

func mayHost(m *Match, caller Caller) error {
	if !m.HostedBy(caller.Owner) {
		return refusal.New(refusal.NotHost, reason.NotHost("Only the host may do that."))
	}
	return nil
}

var errRemoved = refusal.New(refusal.NotInMatch, reason.Removed("The host has removed you from this table."))

// mayReturn refuses a seat to a token that was removed from the match, or from one that led to it.
func mayReturn(m *Match, owner rules.Owner) error {
	if slices.Contains(m.Removed, owner) {
		return errRemoved
	}
	return nil
}

// mayJoin lets anyone who was not removed into a lobby that waits, and a player repeat their joining until the match ends.
func mayJoin(playerName string, now time.Time) permission {
	return func(m *Match, caller Caller) error {
		switch {
		case m.Status == rules.Finished:
			return m.lobbyGone(now)
		case mayReturn(m, caller.Owner) != nil:
			return errRemoved
		case m.Status == rules.Waiting || m.joinedSeat(caller, playerName) >= 0:
			return nil
		case m.closedLately(now):
			return &LateError{Refusal: refusal.New(refusal.LobbyClosed, reason.LobbyStarted("The match has already started.")), Match: m}
		default:
			return rules.ErrLobbyClosed
		}
	}
}

func mayCancel(m *Match, caller Caller) error {
	if caller.Operator {
		return nil
	}
	if m.Kind != Casual && m.HostedBy(caller.Owner) && m.Seated(caller.Owner) {
		return refusal.New(refusal.NotHost, reason.HostIsPlaying("A host cannot cancel a room's match in which they play."))
	}
	return mayHost(m, caller)
}

func mayRemovePlayer(m *Match, caller Caller) error {
	if caller.Operator {
		return nil
	}
	if m.Kind != Casual {
		return refusal.New(refusal.NotHost, reason.NotHost("Only the host of a casual match may remove a player."))
	}
	return mayHost(m, caller)
}

// winsByRemoving reports whether removing a seat would give the remover a win that counts.
func winsByRemoving(m *Match, remover rules.Owner, seat int) bool {
	return m.Kind != Casual && m.Seated(remover) && !m.Plays(remover, seat)
}

func mayDelete(m *Match, caller Caller) error {
	switch host := m.HostedBy(caller.Owner); {
	case !host && !caller.Operator:
		return mayHost(m, caller)
	case m.Kind == InRoom:
		return refusal.New(refusal.MatchInRoom, reason.MatchInRoom("A room's match is deleted only with its room."))
	case !host:
		return m.Require(rules.Finished)
	case m.Status == rules.Active && m.seatsOthersThan(caller.Owner):
		return refusal.New(refusal.MatchActive, reason.CancelFirst("Others are playing this match. Cancel it first."))
	default:
		return nil
	}
}

func mayRematch(m *Match, caller Caller) error {
	if m.Kind != Casual && m.Seated(caller.Owner) {
		return refusal.New(refusal.NoRematch, reason.NoRematch("Only a casual match has a rematch."))
	}
	if err := cmp.Or(mayReturn(m, caller.Owner), mayPlay(m, caller), m.Require(rules.Finished)); err != nil {
		return err
	}
	if m.seatsOthersThan(caller.Owner) && caller.Confined {
		return MayMeetStrangers(caller)
	}
	if m.Game == 0 {
		return refusal.New(refusal.MatchFinished, reason.NoRematch("The match finished without being played, so it has no rematch."))
	}
	return nil
}
