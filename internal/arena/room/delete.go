package room

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/job"
)

const (
	// A request spends this long on a room's matches, and leaves the rest to the job.
	deletionTime = 2 * time.Second

	deletionPage = 100

	// resultWait is the time between tries at matches whose results have yet to be applied.
	resultWait = 50 * time.Millisecond
)

// Delete removes a room at once, and its matches one by one, so that no move waits for it.
func (s *Service) Delete(ctx context.Context, id uuid.UUID, caller game.Caller) error {
	_, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (Access, error) {
		access, err := s.check(ctx, id, caller, mayHost)
		if err == nil {
			err = s.MarkDeleted(ctx, id)
		}
		if err == nil {
			_ = s.deleteMarked(ctx, id) // the job finishes it, and reports a failure
		}
		return access, err
	})
	return err
}

// FindToDelete returns a way to list the rooms whose deletion a request has begun. Unless keep
// is 0, it also lists those that finished longer ago than that, as did all their matches.
func (s *Service) FindToDelete(keep time.Duration) func(context.Context, int) ([]uuid.UUID, error) {
	return func(ctx context.Context, limit int) ([]uuid.UUID, error) {
		finishedBefore := time.Unix(0, 0)
		if keep > 0 {
			finishedBefore = s.Now().Add(-keep)
		}
		return s.store.RoomsToDelete(ctx, finishedBefore, limit)
	}
}

// Discard begins or continues a room's deletion.
func (s *Service) Discard(ctx context.Context, id uuid.UUID) error {
	if err := s.MarkDeleted(ctx, id); err != nil {
		return err
	}
	return s.deleteMarked(ctx, id)
}

// WhyMissing returns ErrDeleted if there was a room with the id, and else ErrNotFound.
func (s *Service) WhyMissing(ctx context.Context, id uuid.UUID) error {
	deleted, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (bool, error) { return s.store.RoomWasDeleted(ctx, id) })
	if deleted {
		return ErrDeleted
	}
	return cmp.Or(err, ErrNotFound)
}

// MarkDeleted hides a room, and leaves the rest to the job. It is for work that has been admitted.
func (s *Service) MarkDeleted(ctx context.Context, id uuid.UUID) error {
	defer s.Changed(id)
	return s.store.MarkRoomDeleted(ctx, id)
}

// deleteMarked works on a marked room for up to deletionTime.
func (s *Service) deleteMarked(ctx context.Context, id uuid.UUID) error {
	until := time.Now().Add(deletionTime)
	var last []game.MatchVersion
	for time.Now().Before(until) {
		page, err := s.store.RoomMatches(ctx, id, deletionPage)
		if err != nil {
			return err
		} else if len(page) == 0 {
			return s.store.DeleteRoom(ctx, id)
		} else if slices.Equal(page, last) {
			job.Sleep(ctx, resultWait)
		}
		for i := 0; i < len(page) && time.Now().Before(until); i++ {
			if err := s.Game.Discard(ctx, page[i]); err != nil {
				return err
			}
		}
		last = page
	}
	return nil
}
