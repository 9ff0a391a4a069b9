package group

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/room"
	"digitduel/internal/game/rules"
)

// RequireHost refuses anyone who may not open a room for the group. A group's host never changes.
func (s *Service) RequireHost(ctx context.Context, caller account.Credential, id uuid.UUID) error {
	_, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (Group, error) { return s.check(ctx, caller, id, mayHost) })
	return err
}

// ListRooms returns a page of a group's rooms to its host or a member, newest first.
func (s *Service) ListRooms(ctx context.Context, caller account.Credential, id, before uuid.UUID, limit int) ([]room.Summary, error) {
	return admit.Request(ctx, s.Gate, func(ctx context.Context) ([]room.Summary, error) {
		if _, err := s.check(ctx, caller, id, mayRead); err != nil {
			return nil, err
		}
		return s.Store.GroupRooms(ctx, id, caller.Account, before, limit)
	})
}

// deleteRooms leaves the rest of each deletion to the rooms' own job.
func (s *Service) deleteRooms(ctx context.Context, id uuid.UUID) (more bool, _ error) {
	page, err := s.Store.GroupRooms(ctx, id, rules.Nobody, uuid.Max, deletionPage)
	for i := 0; err == nil && i < len(page); i++ {
		err = s.Rooms.MarkDeleted(ctx, page[i].Room.ID)
	}
	return len(page) == deletionPage, err
}
