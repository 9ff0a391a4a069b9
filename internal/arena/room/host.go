package room

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

// Start begins the pairing and the room's time. It does nothing to a room that no longer waits.
func (s *Service) Start(ctx context.Context, id uuid.UUID, caller game.Caller) (*Room, error) {
	return s.change(ctx, id, caller, mayHost, func(r *Room, now time.Time) error {
		if r.Status == rules.Waiting {
			r.Status, r.StartedAt, r.EndsAt = rules.Active, now, now.Add(time.Duration(r.Minutes)*time.Minute)
		}
		return nil
	})
}

// Finish ends the joining and the pairing. Matches that are under way play out, and count.
func (s *Service) Finish(ctx context.Context, id uuid.UUID, caller game.Caller) (*Room, error) {
	return s.change(ctx, id, caller, mayHost, func(r *Room, now time.Time) error {
		r.finish(now)
		return nil
	})
}

// SetLocked keeps newcomers out, or lets them in again.
func (s *Service) SetLocked(ctx context.Context, id uuid.UUID, caller game.Caller, locked bool) (*Room, error) {
	return s.change(ctx, id, caller, mayHost, func(r *Room, _ time.Time) error {
		r.Locked = locked
		return nil
	})
}

// ClearRemovals lets all whom the host has removed join again.
func (s *Service) ClearRemovals(ctx context.Context, id uuid.UUID, caller game.Caller) (*Room, error) {
	return s.change(ctx, id, caller, mayHost, func(r *Room, _ time.Time) error {
		r.Removed = nil
		return nil
	})
}

// Rename gives a member another name, for the standings, their unfinished match and later ones.
func (s *Service) Rename(ctx context.Context, id uuid.UUID, caller game.Caller, memberID uuid.UUID, text string) (*Room, error) {
	var faults refusal.Faults
	cleaned := name.Clean(&faults, "name", text)
	if faults != nil {
		return nil, faults.Err()
	}
	return s.change(ctx, id, caller, mayHost, func(r *Room, _ time.Time) error {
		member := r.member(memberID)
		if member == nil {
			return ErrNoMember
		}
		member.Name = cleaned
		if caller.Name != "" && member.Owner == caller.Owner {
			member.Name = r.distinctName(caller.Name, memberID)
		}
		return r.requireFreeName(member.Name, memberID)
	})
}

// ReadAsHost returns a room, with every member's moves, to its host.
func (s *Service) ReadAsHost(ctx context.Context, id uuid.UUID, caller game.Caller) (*Room, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (*Room, error) {
		if _, err := s.check(ctx, id, caller, mayHost); err != nil {
			return nil, err
		}
		return s.store.Room(ctx, id, s.Now())
	})
}

// FindDue lists the rooms whose time is up.
func (s *Service) FindDue(ctx context.Context, limit int) ([]uuid.UUID, error) {
	return s.store.RoomsDue(ctx, s.Now(), limit)
}

// End finishes a room if its time is up.
func (s *Service) End(ctx context.Context, id uuid.UUID) error {
	_, err := s.update(ctx, id, func(*Room, time.Time) error { return nil })
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
