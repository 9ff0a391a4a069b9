package room

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/game"
	"digitduel/internal/job"
)

const (
	// A request spends this long on a room's matches, and leaves the rest to the DeletionJob.
	deletionTime = 2 * time.Second

	deletionPage = 100

	// resultWait is the time between tries at matches whose results have yet to be applied.
	resultWait = 50 * time.Millisecond
)

// Delete removes a room at once, and its matches one by one, so that no move waits for it.
func (s *Service) Delete(ctx context.Context, id uuid.UUID, caller game.Caller) error {
	if _, err := s.ReadAsHost(ctx, id, caller); err != nil {
		return err
	}
	if err := s.markDeleted(ctx, id); err != nil {
		return err
	}
	_ = s.deleteMarked(context.WithoutCancel(ctx), id) // the job finishes it, and reports a failure
	return nil
}

func (s *Service) markDeleted(ctx context.Context, id uuid.UUID) error {
	defer s.Changed(id)
	return arena.Do(ctx, s.Gate, func(ctx context.Context) error { return s.store.MarkRoomDeleted(ctx, id) })
}

// deleteMarked works on a marked room for up to deletionTime.
func (s *Service) deleteMarked(ctx context.Context, id uuid.UUID) error {
	ctx, cancel := context.WithTimeout(ctx, deletionTime)
	defer cancel()
	for last := []game.MatchVersion(nil); ctx.Err() == nil; {
		page, err := arena.Call(ctx, s.Gate, func(ctx context.Context) ([]game.MatchVersion, error) {
			return s.store.RoomMatches(ctx, id, deletionPage)
		})
		if err != nil {
			return err
		} else if len(page) == 0 {
			return arena.Do(ctx, s.Gate, func(ctx context.Context) error { return s.store.DeleteRoom(ctx, id) })
		} else if slices.Equal(page, last) {
			job.Sleep(ctx, resultWait)
		}
		for i := 0; i < len(page) && ctx.Err() == nil; i++ {
			if err := s.Game.Discard(context.WithoutCancel(ctx), page[i]); err != nil {
				return err
			}
		}
		last = page
	}
	return nil
}

// A DeletionJob finishes the deletions that requests began. Unless Keep is 0, it also
// deletes the rooms that finished longer ago than that, as did all their matches.
type DeletionJob struct {
	Service *Service
	Keep    time.Duration
}

// Name implements job.ItemJob.
func (DeletionJob) Name() string { return "delete_rooms" }

// Find implements job.ItemJob.
func (j DeletionJob) Find(ctx context.Context, limit int) ([]uuid.UUID, error) {
	finishedBefore := time.Unix(0, 0)
	if j.Keep > 0 {
		finishedBefore = j.Service.Now().Add(-j.Keep)
	}
	return admit.WithStoreTimeout(ctx, func(ctx context.Context) ([]uuid.UUID, error) {
		return j.Service.store.RoomsToDelete(ctx, finishedBefore, limit)
	})
}

// Work implements job.ItemJob.
func (j DeletionJob) Work(ctx context.Context, id uuid.UUID) error {
	if err := j.Service.markDeleted(ctx, id); err != nil {
		return err
	}
	return j.Service.deleteMarked(ctx, id)
}
