package job

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"digitduel/internal/admit"
)

const (
	pageSize = 256

	// A pass waits this long for its items. Slower ones finish on their own.
	itemWait = 200 * time.Millisecond

	// A failed item is tried again after a wait that doubles between these.
	firstRetry = 250 * time.Millisecond
	lastRetry  = 5 * time.Minute
)

// Each starts a job that is made of independent items, and returns its pass. At each period, find
// lists up to limit items, the most urgent first, and work does one, after which find no longer
// lists it. Both run as admit.Background. An item that is slow, fails or panics holds up no other.
func Each[Item comparable](r *Runner, name string, period time.Duration, workers int64,
	find func(ctx context.Context, limit int) ([]Item, error), work func(context.Context, Item) error,
) Func {
	j := &items[Item]{runner: r, name: name, find: find, work: work, workers: semaphore.NewWeighted(workers), begun: map[Item]*attempts{}}
	r.Every(name, period, j.pass)
	return j.pass
}

type items[Item comparable] struct {
	runner  *Runner
	name    string
	find    func(context.Context, int) ([]Item, error)
	work    func(context.Context, Item) error
	workers *semaphore.Weighted

	mu    sync.Mutex
	begun map[Item]*attempts
}

// attempts keep an item from being started while it is being worked on, or waits for a retry.
type attempts struct {
	working bool
	wait    time.Duration
	retryAt time.Time
}

func (j *items[Item]) pass(ctx context.Context) error {
	for {
		// Items that have been begun may fill the top of the list, so the page is longer by them.
		j.mu.Lock()
		limit := pageSize + len(j.begun)
		j.mu.Unlock()
		var found []Item
		err := admit.Background(ctx, func(ctx context.Context) (err error) {
			found, err = j.find(ctx, limit)
			return err
		})
		if err != nil {
			return err
		}
		started, err := j.workOn(ctx, found)
		if len(found) < limit {
			j.forgetAllBut(found)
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
			j.finish(item, Recover(func() error {
				return admit.Background(ctx, func(ctx context.Context) error { return j.work(ctx, item) })
			}))
			done <- struct{}{}
		}
		running := j.begin(item) && j.runner.start(work)
		if running {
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
	a := j.begun[item]
	if a == nil {
		a = &attempts{}
		j.begun[item] = a
	}
	if a.working || time.Now().Before(a.retryAt) {
		return false
	}
	a.working = true
	return true
}

func (j *items[Item]) finish(item Item, err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if err == nil || j.runner.ctx.Err() != nil {
		delete(j.begun, item)
		return
	}
	a := j.begun[item]
	a.working, a.wait = false, min(max(2*a.wait, firstRetry), lastRetry)
	a.retryAt = time.Now().Add(a.wait)
	j.runner.onFailure(j.name)
	j.runner.log.Error("job item failed", "job", j.name, "item", item, "retry_in", a.wait.String(), "error", err)
}

// forgetAllBut forgets the failures of items that no longer need work.
func (j *items[Item]) forgetAllBut(found []Item) {
	listed := make(map[Item]bool, len(found))
	for _, item := range found {
		listed[item] = true
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	maps.DeleteFunc(j.begun, func(item Item, a *attempts) bool { return !a.working && !listed[item] })
}
