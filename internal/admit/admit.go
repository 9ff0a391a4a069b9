// Package admit bounds the calls that wait for the database: how many there are,
// how long each may take, and how many may queue for one thing.
package admit

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"

	"digitduel/internal/refusal"
)

const (
	// StoreTimeout is how long any call may wait for the database.
	StoreTimeout = 4 * time.Second

	// MaxCalls may be under way at once from Call, and as many again from InLine. So a
	// crowd of reads leaves room for moves.
	MaxCalls = 1024

	// MaxLine calls may be under way or waiting for one id.
	MaxLine = 256
)

// The refusals of a call that was never begun.
var (
	ErrServerFull = refusal.New(refusal.Unavailable, "The server is full. Try again shortly.")
	ErrLineFull   = refusal.New(refusal.Unavailable, "Earlier requests to change this are still waiting. Try again shortly.")
)

// A Gate admits one instance's calls.
type Gate struct {
	calls, lineCalls *semaphore.Weighted

	mu    sync.Mutex
	lines map[uuid.UUID]*line
}

type line struct {
	front  chan struct{}
	length int
}

// NewGate returns a Gate with no calls under way.
func NewGate() *Gate {
	return &Gate{calls: semaphore.NewWeighted(MaxCalls), lineCalls: semaphore.NewWeighted(MaxCalls), lines: map[uuid.UUID]*line{}}
}

// Call runs a call with StoreTimeout, unless the server is full. A caller who hangs
// up does not cancel it, since that would cost a database connection. Calls that it
// makes in turn share its place and its time.
func Call[T any](ctx context.Context, g *Gate, call func(context.Context) (T, error)) (T, error) {
	ctx, cancel := detach(ctx)
	defer cancel()
	return count(ctx, g.calls, call)
}

// InLine is Call, once the earlier calls with the same id have ended. While it waits
// it does not count towards MaxCalls, so one busy id cannot fill the server.
func InLine[T any](ctx context.Context, g *Gate, id uuid.UUID, call func(context.Context) (T, error)) (none T, _ error) {
	ctx, cancel := detach(ctx)
	defer cancel()
	l, length := g.join(id)
	defer g.leave(id, l)
	if length > MaxLine {
		return none, ErrLineFull
	}
	select {
	case l.front <- struct{}{}:
		defer func() { <-l.front }()
		return count(ctx, g.lineCalls, call)
	case <-ctx.Done():
		return none, ErrLineFull
	}
}

// WithStoreTimeout runs a call of background work, which has bounds of its own.
func WithStoreTimeout[T any](ctx context.Context, call func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, StoreTimeout)
	defer cancel()
	return call(ctx)
}

// admitted is the key that marks the context of a call that has been counted.
type admitted struct{}

func detach(ctx context.Context) (context.Context, context.CancelFunc) {
	if ctx.Value(admitted{}) != nil {
		return ctx, func() {}
	}
	return context.WithTimeout(context.WithoutCancel(ctx), StoreTimeout)
}

func count[T any](ctx context.Context, places *semaphore.Weighted, call func(context.Context) (T, error)) (none T, _ error) {
	if ctx.Value(admitted{}) != nil {
		return call(ctx)
	}
	if !places.TryAcquire(1) {
		return none, ErrServerFull
	}
	defer places.Release(1)
	return call(context.WithValue(ctx, admitted{}, true))
}

func (g *Gate) join(id uuid.UUID) (l *line, length int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if l = g.lines[id]; l == nil {
		l = &line{front: make(chan struct{}, 1)}
		g.lines[id] = l
	}
	l.length++
	return l, l.length
}

func (g *Gate) leave(id uuid.UUID, l *line) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if l.length--; l.length == 0 {
		delete(g.lines, id)
	}
}
