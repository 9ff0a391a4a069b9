// Package job runs background work. It is the one place where such work is
// started, stopped, recovered from a panic, logged and counted.
package job

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"
)

// A Func is one pass of a job. It returns soon after ctx ends.
type Func func(ctx context.Context) error

// A Runner runs jobs until it is stopped.
type Runner struct {
	log       *slog.Logger
	onFailure func(job string)

	ctx     context.Context
	cancel  context.CancelFunc
	mu      sync.Mutex // orders Go with Stop, and guards failing
	running sync.WaitGroup
	failing map[string]bool
}

// NewRunner returns a Runner that calls onFailure for each pass or item that fails.
func NewRunner(log *slog.Logger, onFailure func(job string)) *Runner {
	ctx, cancel := context.WithCancel(context.Background())
	return &Runner{log: log, onFailure: onFailure, ctx: ctx, cancel: cancel, failing: map[string]bool{}}
}

// Stop cancels all work, and waits for it to end.
func (r *Runner) Stop() {
	r.mu.Lock()
	r.cancel()
	r.mu.Unlock()
	r.running.Wait()
}

// Every runs a pass at once and then at each period. Passes never overlap. The name labels
// the job in logs and metrics.
func (r *Runner) Every(name string, period time.Duration, pass Func) {
	r.start(func() {
		ticker := time.NewTicker(period)
		defer ticker.Stop()
		for r.ctx.Err() == nil {
			r.Report(name, Recover(func() error { return pass(r.ctx) }))
			select {
			case <-r.ctx.Done():
			case <-ticker.C:
			}
		}
	})
}

// Go does a piece of a job's work once, in the background.
func (r *Runner) Go(name string, work Func) {
	r.start(func() { r.Report(name, Recover(func() error { return work(r.ctx) })) })
}

// start reports false, and does nothing, once the Runner has been stopped.
func (r *Runner) start(work func()) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return false
	}
	r.running.Go(work)
	return true
}

// Report counts a job's failure. It logs only when the job begins to fail and when
// it works again, so that an outage does not fill the log.
func (r *Runner) Report(job string, err error) {
	if r.ctx.Err() != nil {
		return
	}
	r.mu.Lock()
	wasFailing := r.failing[job]
	r.failing[job] = err != nil
	r.mu.Unlock()

	if err != nil {
		r.onFailure(job)
	}
	if err != nil && !wasFailing {
		r.log.Warn("job fails", "job", job, "error", err)
	} else if err == nil && wasFailing {
		r.log.Info("job works again", "job", job)
	}
}

// Recover calls work, and turns a panic into an error with the stack.
func Recover(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// Sleep waits, and reports false if ctx ended first.
func Sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
