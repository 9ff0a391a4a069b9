package room

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/queue"
	"digitduel/internal/budget"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/joincode"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

var errPlaying = errors.New("the member has an unfinished match")

// Join makes the caller a member of the room that a code leads to, unless they are one.
func (s *Service) Join(ctx context.Context, code string, caller game.Caller, text string) (r *Room, _ error) {
	var faults refusal.Faults
	if caller.Name == "" {
		text = name.Clean(&faults, "name", text)
	}
	if code == "" {
		faults.Add("code", reason.Required("is required"))
	}
	if faults != nil {
		return nil, faults.Err()
	}
	code, ok := joincode.Parse(code, joincode.RoomLength)
	if !ok {
		return nil, ErrNoCode
	}
	if err := budget.Spend(ctx, arena.HolderBytes); err != nil {
		return nil, err
	}
	id, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (uuid.UUID, error) { return s.store.RoomByCode(ctx, code) })
	if err == nil {
		r, err = s.change(ctx, id, caller, mayJoin(s.Now()), func(r *Room, _ time.Time) error { return r.join(caller, text) })
	}
	if errors.Is(err, ErrNotFound) {
		err = ErrNoCode
	}
	return r, err
}

func (r *Room) join(caller game.Caller, memberName string) error {
	owner := caller.Owner
	switch {
	case r.MemberOf(owner) != nil:
		return nil
	case r.Status == rules.Finished:
		return ErrNoCode
	case slices.Contains(r.Removed, owner): // since the check
		return ErrRemoved
	case r.Locked:
		return refusal.New(refusal.RoomClosed, reason.RoomLocked("The host has locked this room."))
	case len(r.Members) >= MaxMembers:
		return refusal.New(refusal.RoomClosed, reason.RoomFull("This room is full: it has %d members.", MaxMembers))
	case len(r.Removed) >= maxRemovals:
		return refusal.New(refusal.RoomClosed, reason.TooManyRemoved("The host has removed %d members, and nobody can join until they are let back in.", len(r.Removed)))
	}
	if caller.Name != "" {
		memberName = r.distinctName(caller.Name, uuid.Nil)
	}
	if err := r.requireFreeName(memberName, uuid.Nil); err != nil {
		return err
	}
	member := Member{ID: uuid.New(), Owner: owner, Name: memberName, JoinedAs: r.Version}
	if r.GroupID != uuid.Nil {
		member.ExternalID = caller.ExternalID
	}
	r.Members = append(r.Members, member)
	return nil
}

// Remove takes a member out, at their own wish or the host's.
func (s *Service) Remove(ctx context.Context, id uuid.UUID, caller game.Caller, memberID uuid.UUID) (*Room, error) {
	return s.serial(ctx, id, caller, mayRemove(memberID), func(ctx context.Context) (*Room, error) {
		return s.remove(ctx, id, memberID, caller.Owner, true)
	})
}

// remove ends the member's match first, so that stopping halfway leaves a whole member.
// With keepOut they cannot join again, unless they asked for it themselves.
func (s *Service) remove(ctx context.Context, id, memberID uuid.UUID, asker rules.Owner, keepOut bool) (*Room, error) {
	for {
		var member Member
		r, err := s.update(ctx, id, func(r *Room, _ time.Time) (err error) {
			member, err = r.remove(memberID)
			if err == nil && keepOut && member.Owner != asker {
				r.Removed = append(r.Removed, member.Owner)
			}
			return err
		})
		if !errors.Is(err, errPlaying) {
			return r, err
		}
		if err := s.Game.WithdrawPlayer(ctx, member.MatchID, member.ID, asker); err != nil {
			return nil, err
		}
	}
}

func (r *Room) remove(id uuid.UUID) (Member, error) {
	found := r.member(id)
	if found == nil {
		return Member{}, ErrNoMember
	}
	member := *found
	if member.MatchID != uuid.Nil {
		return member, errPlaying
	}
	r.Members = slices.DeleteFunc(r.Members, func(m Member) bool { return m.ID == id })
	return member, nil
}

// EnterQueue takes or renews a member's ticket, which an active solo room turns into a match at once.
func (s *Service) EnterQueue(ctx context.Context, id uuid.UUID, caller game.Caller) (queue.Place, error) {
	return s.atQueue(ctx, id, caller, mayEnterQueue, s.queue.Enter, s.queue.EnterAlone)
}

// LeaveQueue ends a member's ticket.
func (s *Service) LeaveQueue(ctx context.Context, id uuid.UUID, caller game.Caller) (queue.Place, error) {
	return s.atQueue(ctx, id, caller, mayLeaveQueue, s.queue.Leave, s.queue.Leave)
}

func (s *Service) atQueue(ctx context.Context, id uuid.UUID, caller game.Caller, may permission, act, actAlone queue.Action) (queue.Place, error) {
	now := s.Now()
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (queue.Place, error) {
		access, err := s.check(ctx, id, caller, may)
		if err != nil {
			return queue.Place{}, err
		}
		holder := queue.Holder{ID: access.MemberID, RoomID: id}
		if now.Before(access.EndsAt) {
			defer s.Changed(id)
			if access.Solo {
				return actAlone(ctx, holder, now)
			}
			return act(ctx, holder, now)
		}
		place, err := s.queue.Leave(ctx, holder, now)
		if err == nil && place.Status != queue.Paired {
			err = refusal.New(refusal.RoomFinished, reason.RoomFinished("The room has finished."))
		}
		return place, err
	})
}
