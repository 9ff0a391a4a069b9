package room

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// These use cases follow from what happens to an account, in work that package admit has already let in.

const (
	erasurePage = 20
	// renamedRooms bounds a renaming, however many rooms the account has joined.
	renamedRooms = 100
)

// Erase deletes some of the rooms that an account hosts, and takes it out of some others. It reports whether none is left.
func (s *Service) Erase(ctx context.Context, owner, asker rules.Owner) (done bool, _ error) {
	page, err := s.store.RoomSummaries(ctx, owner, uuid.Max, erasurePage)
	if err != nil {
		return false, err
	}
	for _, found := range page {
		if found.Room.Host == owner {
			err = s.MarkDeleted(ctx, found.Room.ID)
		} else {
			_, err = s.remove(ctx, found.Room.ID, found.MemberID, asker, false)
		}
		if err != nil && refusal.CodeOf(err) != refusal.NotFound {
			return false, err
		}
	}
	return len(page) < erasurePage, nil
}

// OpenRoomsOf lists those of an account's newest rooms in which it is a member, and that have not finished.
func (s *Service) OpenRoomsOf(ctx context.Context, owner rules.Owner) (ids []uuid.UUID, _ error) {
	page, err := s.store.RoomSummaries(ctx, owner, uuid.Max, renamedRooms)
	for _, found := range page {
		if found.MemberID != uuid.Nil && found.Room.Status != rules.Finished {
			ids = append(ids, found.Room.ID)
		}
	}
	return ids, err
}

// RenameAccount gives an account a name in some rooms.
func (s *Service) RenameAccount(ctx context.Context, ids []uuid.UUID, owner rules.Owner, given string) error {
	for _, id := range ids {
		_, err := s.update(ctx, id, func(r *Room, _ time.Time) error {
			if member := r.MemberOf(owner); member != nil {
				member.Name = r.distinctName(given, member.ID)
			}
			return nil
		})
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}
