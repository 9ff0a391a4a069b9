package game

import (
	"context"
	"time"

	"digitduel/internal/admit"
)

// A RetentionStore finds the matches that a RetentionJob deletes.
type RetentionStore interface {
	// FinishedBefore lists matches that finished before a time, the oldest first. It
	// leaves out rooms' matches, daily ones that were created from today on, and those
	// whose Result is still waiting.
	FinishedBefore(ctx context.Context, t, today time.Time, limit int) ([]MatchVersion, error)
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
		now := j.Service.now()
		return j.Store.FinishedBefore(ctx, now.Add(-j.Keep), now.Truncate(24*time.Hour), limit)
	})
}

// Work implements job.ItemJob.
func (j RetentionJob) Work(ctx context.Context, match MatchVersion) error {
	return j.Service.Discard(ctx, match)
}
