package arena

import (
	"context"
	"errors"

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

// Results applies the results that finished matches have left. A hook on the commit
// could not do this, since it would miss the commits whose answer was lost.
type Results struct {
	Store ResultStore

	// ByKind has a function for each kind of match but the casual one.
	ByKind map[game.Kind]func(context.Context, game.Result) error

	// OnWaiting is told how many results are waiting.
	OnWaiting func(int)
}

// Find lists the results that can be applied now.
func (r Results) Find(ctx context.Context, limit int) ([]game.Result, error) {
	next, waiting, err := r.Store.NextResults(ctx, limit)
	if err == nil {
		r.OnWaiting(waiting)
	}
	return next, err
}

// Apply makes a result count. A room and a group have a use even for a match that nobody won.
func (r Results) Apply(ctx context.Context, result game.Result) error {
	if !result.Counts() && result.Kind != game.InRoom && result.Kind != game.InGroup {
		return r.Store.DropResult(ctx, result)
	}
	if err := r.ByKind[result.Kind](ctx, result); !errors.Is(err, game.ErrNotFound) {
		return err
	}
	return nil // a match outlives its result, so another instance has applied it
}
