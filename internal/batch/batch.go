// Package batch groups calls that arrive while an earlier group is being served,
// so that they share one round trip or one commit. It never waits for more: a
// lone call is served at once.
package batch

import (
	"context"
	"errors"
	"slices"
	"sync"

	"digitduel/internal/admit"
	"digitduel/internal/job"
)

// Config describes the work that a Group does.
type Config[In, Out any] struct {
	Name    string
	MaxSize int

	// Extra is how many more batches may be served beside the first. Each begins only when
	// ExtraSize calls are waiting, since a batch has a cost of its own.
	Extra, ExtraSize int

	// Serve returns an output for each input, in order. It runs as admit.Background.
	Serve func(context.Context, []In) ([]Out, error)
}

// A Group collects calls. Their number is bounded by package admit.
type Group[In, Out any] struct {
	config Config[In, Out]
	jobs   *job.Runner

	mu      sync.Mutex
	waiting []*call[In, Out]
	workers int
}

type call[In, Out any] struct {
	ctx  context.Context
	in   In
	out  Out
	err  error
	done chan struct{}
}

// New returns a Group, which serves calls for as long as jobs runs.
func New[In, Out any](jobs *job.Runner, config Config[In, Out]) *Group[In, Out] {
	return &Group[In, Out]{config: config, jobs: jobs}
}

// Do waits until an input has been served. If ctx ends first the error is
// admit.ErrUnavailable, and the input is dropped unless its batch has already begun.
func (g *Group[In, Out]) Do(ctx context.Context, in In) (none Out, _ error) {
	c := &call[In, Out]{ctx: ctx, in: in, done: make(chan struct{})}
	g.add(c)
	select {
	case <-c.done:
		return c.out, c.err
	case <-ctx.Done():
		return none, admit.Unavailable(ctx.Err())
	}
}

// Waiting counts the calls whose batch has not begun.
func (g *Group[In, Out]) Waiting() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.waiting)
}

func (g *Group[In, Out]) add(c *call[In, Out]) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.waiting = append(g.waiting, c)
	if g.due(g.workers) {
		g.workers++
		g.jobs.Go(g.config.Name, g.work)
	}
}

// due reports whether a batch should begin beside so many others.
func (g *Group[In, Out]) due(others int) bool {
	return len(g.waiting) > 0 && (others == 0 || others <= g.config.Extra && len(g.waiting) >= g.config.ExtraSize)
}

// work serves batches until none is due.
func (g *Group[In, Out]) work(ctx context.Context) error {
	for calls := g.next(); calls != nil; calls = g.next() {
		calls = slices.DeleteFunc(calls, func(c *call[In, Out]) bool { return c.ctx.Err() != nil })
		_ = admit.Background(ctx, func(ctx context.Context) error {
			g.serve(ctx, calls)
			return nil // each caller gets its own error, and repeats its own conflict
		})
	}
	return nil
}

// next returns a worker's next batch, or nil if the worker must end.
func (g *Group[In, Out]) next() []*call[In, Out] {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.due(g.workers - 1) {
		g.workers--
		return nil
	}
	calls := slices.Clone(g.waiting[:min(len(g.waiting), g.config.MaxSize)])
	g.waiting = slices.Delete(g.waiting, 0, len(calls))
	return calls
}

// serve halves a batch that fails and is known to have written nothing, until the input to blame is alone.
func (g *Group[In, Out]) serve(ctx context.Context, calls []*call[In, Out]) {
	if len(calls) == 0 {
		return
	}
	ins := make([]In, len(calls))
	for i, c := range calls {
		ins[i] = c.in
	}
	var outs []Out
	err := job.Recover(func() (err error) {
		outs, err = g.config.Serve(ctx, ins)
		return err
	})
	if err != nil && len(calls) > 1 && !errors.Is(err, admit.ErrUnavailable) && !errors.Is(err, admit.ErrUnconfirmed) {
		g.serve(ctx, calls[:len(calls)/2])
		g.serve(ctx, calls[len(calls)/2:])
		return
	}
	for i, c := range calls {
		c.err = err
		if err == nil {
			c.out = outs[i]
		}
		close(c.done)
	}
}
