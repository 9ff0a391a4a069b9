// Package admit is the one way to the database. All work on it begins with Request, Serial or
// Background, and none of the three is called inside another. Each gives the work Timeout, and
// repeats it while it fails with ErrConflict.
package admit

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"
)

const (
	// Timeout is how long any work may wait for the database.
	Timeout = 4 * time.Second

	// MaxCalls may be under way at once of each kind: requests, serialised requests, and their
	// checks. So a crowd of reads or of strangers leaves room for moves.
	MaxCalls = 1024
)

// A Gate admits one instance's requests.
type Gate struct {
	requests, checks, serials *semaphore.Weighted
	locks                     keyLocks
}

// NewGate returns a Gate with no requests under way.
func NewGate() *Gate {
	return &Gate{
		requests: semaphore.NewWeighted(MaxCalls), checks: semaphore.NewWeighted(MaxCalls), serials: semaphore.NewWeighted(MaxCalls),
		locks: keyLocks{locks: map[lockKey]*keyLock{}},
	}
}

// Request does a request's work, unless the server is full. A caller who hangs up does not
// cancel it, since that would cost a database connection.
func Request[T any](ctx context.Context, g *Gate, work func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), Timeout)
	defer cancel()
	return inSlot(ctx, g.requests, work)
}

// Do is Request for work that has no result.
func Do(ctx context.Context, g *Gate, work func(context.Context) error) error {
	_, err := Request(ctx, g, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) })
	return err
}

// A Key says what a serialised request changes, and who asks.
type Key struct {
	ID     uuid.UUID
	Caller [32]byte
}

// Serial is Request, after the earlier ones with the same id have ended. Unless check is nil it
// runs first, so that a caller who is refused never waits with the others. Callers take turns,
// and waiting takes no slot, so one caller cannot fill an id's queue, nor one id the server.
func Serial[T any](ctx context.Context, g *Gate, key Key, check func(context.Context) error, work func(context.Context) (T, error)) (none T, _ error) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), Timeout)
	defer cancel()
	if check != nil {
		if _, err := inSlot(ctx, g.checks, func(ctx context.Context) (T, error) { return none, check(ctx) }); err != nil {
			return none, err
		}
	}
	for _, key := range []lockKey{{Key: key}, {Key: Key{ID: key.ID}, allCallers: true}} {
		if err := g.locks.lock(ctx, key); err != nil {
			return none, err
		}
		defer g.locks.unlock(key)
	}
	return inSlot(ctx, g.serials, work)
}

type backgroundKey struct{}

// Background does a job's work. It is never refused, since each job bounds its own work,
// and the stores keep connections for it that requests cannot take.
func Background(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(context.WithValue(ctx, backgroundKey{}, true), Timeout)
	defer cancel()
	return retry(ctx, work)
}

// IsBackground tells a store which of its connections a call may use.
func IsBackground(ctx context.Context) bool { return ctx.Value(backgroundKey{}) != nil }

func inSlot[T any](ctx context.Context, slots *semaphore.Weighted, work func(context.Context) (T, error)) (result T, _ error) {
	if !slots.TryAcquire(1) {
		return result, ErrServerFull
	}
	defer slots.Release(1)
	err := retry(ctx, func(ctx context.Context) (err error) {
		result, err = work(ctx)
		return err
	})
	return result, err
}

// retry waits a random time, so that two instances do not collide again and again.
func retry(ctx context.Context, work func(context.Context) error) error {
	for wait := time.Millisecond; ; wait = min(2*wait, 50*time.Millisecond) {
		if err := work(ctx); !errors.Is(err, ErrConflict) {
			return err
		}
		select {
		case <-ctx.Done():
			return Unavailable(ctx.Err())
		case <-time.After(rand.N(wait)):
		}
	}
}
