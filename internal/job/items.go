package job

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	pageSize = 256

	// A pass waits this long for its items. Slower ones finish on their own.
	itemWait = 200 * time.Millisecond

	// A failed item is tried again after a wait that doubles between these.
	firstRetry = 250 * time.Millisecond
	lastRetry  = 5 * time.Minute
)

// An ItemJob is a job that is made of independent items.
type ItemJob[Item comparable] interface {
	Name() string
	// Find lists up to limit items that need work, the most urgent first.
	Find(ctx context.Context, limit int) ([]Item, error)
	// Work does one item, after which Find no longer lists it.
	Work(ctx context.Context, item Item) error
}

// ForEach makes a Job that works on up to parallel items at once. An item that is
// slow, fails or panics holds up no other.
func ForEach[Item comparable](runner *Runner, parallel int64, job ItemJob[Item]) Job {
	return &items[Item]{ItemJob: job, runner: runner, workers: semaphore.NewWeighted(parallel), held: map[Item]*hold{}}
}

type items[Item comparable] struct {
	ItemJob[Item]
	runner  *Runner
	workers *semaphore.Weighted

	mu   sync.Mutex
	held map[Item]*hold
}

// A hold keeps an item from being started while it is being worked on, or waits for a retry.
type hold struct {
	working bool
	wait    time.Duration
	retryAt time.Time
}

func (j *items[Item]) Run(ctx context.Context) error {
	for {
		// Items on hold may fill the top of the list, so the page is longer by them.
		j.mu.Lock()
		limit := pageSize + len(j.held)
		j.mu.Unlock()
		found, err := j.Find(ctx, limit)
		if err != nil {
			return err
		}
		started, err := j.workOn(ctx, found)
		if len(found) < limit {
			j.releaseAllBut(found)
		}
		if err != nil || started == 0 || len(found) < limit {
			return err
		}
	}
}

func (j *items[Item]) workOn(ctx context.Context, found []Item) (started int, err error) {
	done := make(chan struct{}, len(found))
	for _, item := range found {
		if err := j.workers.Acquire(ctx, 1); err != nil {
			return started, err
		}
		work := func() {
			defer j.workers.Release(1)
			j.finish(item, Recover(func() error { return j.Work(ctx, item) }))
			done <- struct{}{}
		}
		if j.begin(item) && j.runner.start(work) {
			started++
		} else {
			j.workers.Release(1)
		}
	}
	timeout := time.After(itemWait)
	for range started {
		select {
		case <-done:
		case <-timeout:
			return started, nil
		}
	}
	return started, nil
}

func (j *items[Item]) begin(item Item) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	h := j.held[item]
	if h == nil {
		h = &hold{}
		j.held[item] = h
	}
	if h.working || time.Now().Before(h.retryAt) {
		return false
	}
	h.working = true
	return true
}

func (j *items[Item]) finish(item Item, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if err == nil || j.runner.ctx.Err() != nil {
		delete(j.held, item)
		return
	}
	h := j.held[item]
	h.working, h.wait = false, min(max(2*h.wait, firstRetry), lastRetry)
	h.retryAt = time.Now().Add(h.wait)
	j.runner.onFailure(j.Name())
	j.runner.log.Error("job item failed", "job", j.Name(), "item", item, "retry_in", h.wait.String(), "error", err)
}

// releaseAllBut forgets the failures of items that no longer need work.
func (j *items[Item]) releaseAllBut(found []Item) {
	listed := make(map[Item]bool, len(found))
	for _, item := range found {
		listed[item] = true
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	maps.DeleteFunc(j.held, func(item Item, h *hold) bool { return !h.working && !listed[item] })
}
