package game

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
)

// A DeadlineStore finds the matches that a DeadlineJob must look at.
type DeadlineStore interface {
	// Due lists matches whose NextAt has come, the longest due first.
	Due(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error)
}

// A DeadlineJob applies the deadlines that have come. Each is an ordinary change,
// so it happens once however many instances run the job.
type DeadlineJob struct {
	Service *Service
	Store   DeadlineStore

	// UpSince says when the service last came back from an outage. Deadlines wait
	// while that is not known.
	UpSince func() (_ time.Time, known bool)
}

// Name implements job.ItemJob.
func (DeadlineJob) Name() string { return "deadlines" }

// Find implements job.ItemJob.
func (j DeadlineJob) Find(ctx context.Context, limit int) ([]uuid.UUID, error) {
	if _, known := j.UpSince(); !known {
		return nil, nil
	}
	return admit.WithStoreTimeout(ctx, func(ctx context.Context) ([]uuid.UUID, error) {
		return j.Store.Due(ctx, j.Service.now(), limit)
	})
}

// Work implements job.ItemJob.
func (j DeadlineJob) Work(ctx context.Context, id uuid.UUID) error {
	_, err := j.Service.matches.update(ctx, id, Receipt{}, func(d *draft) error {
		if upSince, known := j.UpSince(); known {
			return d.applyDeadlines(upSince)
		}
		return nil
	})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
