// Package batch groups calls that arrive while an earlier group is being served,
// so that they share one round trip or one commit. It never waits for more: a
// lone call is served at once.
package batch

import (
	"context"
	"slices"
	"sync"
	"time"

	"digitduel/internal/job"
)

// Config describes the work that a Group does.
type Config[In, Out any] struct {
	Name    string
	MaxSize int
	Timeout time.Duration // for one call of Serve

	// Extra is how many more batches may be served beside the first. Each begins only when
	// ExtraSize calls are waiting, since a batch has a cost of its own.
	Extra, ExtraSize int

	// Serve returns an output for each input, in order.
	Serve func(context.Context, []In) ([]Out, error)

	// Divisible reports whether an error may be the fault of one input, and
	// serving the others again is safe. Such a batch is halved until that input is alone.
	Divisible func(error) bool
}

// maxWaiting calls are queued. Any more block until there is room.
const maxWaiting = 1024

// A Group collects calls. It is a job.Job, and serves them while that runs.
type Group[In, Out any] struct {
	config  Config[In, Out]
	waiting chan *call[In, Out]
	wake    chan struct{} // tells a worker that a batch may be due

	mu      sync.Mutex // held to count the batches, and to take calls from waiting
	serving int
}

type call[In, Out any] struct {
	ctx  context.Context
	in   In
	out  Out
	err  error
	done chan struct{}
}

// New returns an empty Group.
func New[In, Out any](config Config[In, Out]) *Group[In, Out] {
	return &Group[In, Out]{config: config, waiting: make(chan *call[In, Out], maxWaiting), wake: make(chan struct{}, 1)}
}

// Do waits until an input has been served. If ctx ends first it returns ctx's
// error, and the input is dropped unless its batch has already begun.
func (g *Group[In, Out]) Do(ctx context.Context, in In) (out Out, err error) {
	c := &call[In, Out]{ctx: ctx, in: in, done: make(chan struct{})}
	select {
	case g.waiting <- c:
		g.mu.Lock()
		g.wakeIfDue()
		g.mu.Unlock()
	case <-ctx.Done():
		return out, ctx.Err()
	}
	select {
	case <-c.done:
		return c.out, c.err
	case <-ctx.Done():
		return out, ctx.Err()
	}
}

// Waiting counts the calls whose batch has not begun.
func (g *Group[In, Out]) Waiting() int { return len(g.waiting) }

// Name implements job.Job.
func (g *Group[In, Out]) Name() string { return g.config.Name }

// Run serves batches until ctx ends.
func (g *Group[In, Out]) Run(ctx context.Context) error {
	var workers sync.WaitGroup
	for range 1 + g.config.Extra {
		workers.Go(func() { g.work(ctx) })
	}
	workers.Wait()
	return nil
}

func (g *Group[In, Out]) work(ctx context.Context) {
	for ctx.Err() == nil {
		if calls := g.begin(); len(calls) > 0 {
			g.serve(ctx, calls)
			g.end()
			continue
		}
		select {
		case <-g.wake:
		case <-ctx.Done():
		}
	}
}

// begin returns the next batch, which is empty if none is due.
func (g *Group[In, Out]) begin() (calls []*call[In, Out]) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.due() {
		return nil
	}
	for len(g.waiting) > 0 && len(calls) < g.config.MaxSize {
		calls = append(calls, <-g.waiting)
	}
	// Only now, so that no batch has both a call that was given up and its successor.
	calls = slices.DeleteFunc(calls, func(c *call[In, Out]) bool { return c.ctx.Err() != nil })
	if len(calls) > 0 {
		g.serving++
	}
	g.wakeIfDue()
	return calls
}

func (g *Group[In, Out]) end() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.serving--
}

func (g *Group[In, Out]) due() bool {
	waiting := len(g.waiting)
	return waiting > 0 && (g.serving == 0 || g.serving <= g.config.Extra && waiting >= g.config.ExtraSize)
}

func (g *Group[In, Out]) wakeIfDue() {
	if g.due() {
		select {
		case g.wake <- struct{}{}:
		default:
		}
	}
}

func (g *Group[In, Out]) serve(ctx context.Context, calls []*call[In, Out]) {
	ctx, cancel := context.WithTimeout(ctx, g.config.Timeout)
	defer cancel()
	ins := make([]In, len(calls))
	for i, c := range calls {
		ins[i] = c.in
	}
	var outs []Out
	err := job.Recover(func() (err error) {
		outs, err = g.config.Serve(ctx, ins)
		return err
	})
	if err != nil && len(calls) > 1 && g.config.Divisible(err) {
		g.serve(ctx, calls[:len(calls)/2])
		g.serve(ctx, calls[len(calls)/2:])
		return
	}
	for i, c := range calls {
		if c.err = err; err == nil {
			c.out = outs[i]
		}
		close(c.done)
	}
}
