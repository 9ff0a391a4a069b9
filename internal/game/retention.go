package game

import (
	"context"
	"errors"
	"time"

	"digitduel/internal/admit"
)

// A RetentionStore finds the matches that a RetentionJob deletes.
type RetentionStore interface {
	// FinishedBefore lists matches that finished before a time, the oldest first.
	FinishedBefore(ctx context.Context, t time.Time, limit int) ([]MatchVersion, error)
}

// A RetentionJob deletes the matches that finished longer ago than Keep. Each goes
// in a transaction of its own, so play never waits behind a large one.
type RetentionJob struct {
	Service *Service
	Store   RetentionStore
	Keep    time.Duration
}

// Name implements job.ItemJob.
func (RetentionJob) Name() string { return "retention" }

// Find implements job.ItemJob.
func (j RetentionJob) Find(ctx context.Context, limit int) ([]MatchVersion, error) {
	return admit.WithStoreTimeout(ctx, func(ctx context.Context) ([]MatchVersion, error) {
		return j.Store.FinishedBefore(ctx, j.Service.now().Add(-j.Keep), limit)
	})
}

// Work implements job.ItemJob.
func (j RetentionJob) Work(ctx context.Context, match MatchVersion) error {
	ctx, cancel := context.WithTimeout(ctx, admit.StoreTimeout)
	defer cancel()
	if err := j.Service.matches.delete(ctx, match); !errors.Is(err, ErrConflict) {
		return err
	}
	return nil
}
