package group

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/account"
)

// Members and matches go in a transaction each, and results by the page, so that no move waits for long.
const deletionPage, resultPage = 20, 200

// A Deletion is a group that has been marked, and is not yet gone.
type Deletion struct {
	ID      uuid.UUID
	AskedAt time.Time
}

// Delete removes a group at once, and leaves what is in it to the job.
func (s *Service) Delete(ctx context.Context, caller account.Credential, operator bool, id uuid.UUID) error {
	return s.serial(ctx, caller, id, mayDelete(operator), nil, func(ctx context.Context, now time.Time) error {
		return s.Store.MarkGroupDeleted(ctx, caller, id, now)
	})
}

// FindToDelete leaves out the empty groups that only wait for their last pass, since the job would go round them without a rest.
func (s *Service) FindToDelete(ctx context.Context, limit int) ([]Deletion, error) {
	return s.Store.GroupsToDelete(ctx, s.Now().Add(-account.SettleTime), limit)
}

// Discard continues a deletion. The group's row stays until no request that found it can still add a match or a room.
func (s *Service) Discard(ctx context.Context, d Deletion) error {
	settled, until := !s.Now().Before(d.AskedAt.Add(account.SettleTime)), time.Now().Add(account.WorkTime)
	for _, step := range []func(context.Context, uuid.UUID) (bool, error){s.deleteRooms, s.eraseMembers, s.deleteMatches, s.deleteResults} {
		for more := true; more; {
			var err error
			more, err = step(ctx, d.ID)
			if err != nil || time.Now().After(until) {
				return err
			}
		}
	}
	// A match is left if its result has yet to count.
	if left, err := s.Store.GroupMatches(ctx, d.ID, 1); err != nil || left != nil || !settled {
		return err
	}
	return s.Store.DeleteGroup(ctx, d.ID)
}

func (s *Service) eraseMembers(ctx context.Context, id uuid.UUID) (more bool, _ error) {
	page, err := s.Store.GroupMembers(ctx, id, uuid.Nil, deletionPage)
	for i := 0; err == nil && i < len(page); i++ {
		err = s.Store.EraseGroupMember(ctx, page[i].Account, s.Now())
	}
	return len(page) == deletionPage, err
}

func (s *Service) deleteMatches(ctx context.Context, id uuid.UUID) (more bool, _ error) {
	page, err := s.Store.GroupMatches(ctx, id, deletionPage)
	for i := 0; err == nil && i < len(page); i++ {
		err = s.Game.Discard(ctx, page[i])
	}
	return len(page) == deletionPage, err
}

func (s *Service) deleteResults(ctx context.Context, id uuid.UUID) (more bool, _ error) {
	return s.Store.DeleteGroupResults(ctx, id, resultPage)
}
