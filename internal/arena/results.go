package arena

import (
	"context"
	"errors"

	"digitduel/internal/admit"
	"digitduel/internal/game"
)

// A ResultStore has the results that are still to be applied. Whoever applies one takes
// it out in the same transaction, and does nothing if it has gone, so each counts once.
type ResultStore interface {
	// NextResults lists results whose players have no earlier one waiting, oldest first,
	// and counts all that are waiting.
	NextResults(ctx context.Context, limit int) (next []game.Result, waiting int, err error)

	// DropResult takes out a result that counts for nobody.
	DropResult(ctx context.Context, r game.Result) error
}

// A ResultJob applies the results that finished matches have left. A hook on the commit
// could not do this, since it would miss the commits whose answer was lost.
type ResultJob struct {
	Store ResultStore
	Gate  *admit.Gate

	// Apply has a function for each kind of match but the casual one.
	Apply map[game.Kind]func(context.Context, game.Result) error

	// OnWaiting is told how many results are waiting.
	OnWaiting func(int)
}

// Name implements job.ItemJob.
func (ResultJob) Name() string { return "results" }

// Find implements job.ItemJob.
func (j ResultJob) Find(ctx context.Context, limit int) ([]game.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, admit.StoreTimeout)
	defer cancel()
	next, waiting, err := j.Store.NextResults(ctx, limit)
	if err == nil {
		j.OnWaiting(waiting)
	}
	return next, err
}

// Work implements job.ItemJob.
func (j ResultJob) Work(ctx context.Context, r game.Result) error {
	apply := j.Apply[r.Kind]
	if !r.Counts() {
		apply = j.Store.DropResult
	}
	err := Do(ctx, j.Gate, func(ctx context.Context) error { return apply(ctx, r) })
	if errors.Is(err, game.ErrNotFound) {
		return nil // a match outlives its result, so another instance has applied it
	}
	return err
}
