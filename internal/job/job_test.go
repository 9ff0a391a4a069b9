package job_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"digitduel/internal/job"
)

// chores has items 0 to 999, of which the first 300 panic.
type chores struct {
	mu    sync.Mutex
	done  map[int]bool
	tries []time.Duration // of item 0
	began time.Time
}

func (c *chores) Find(_ context.Context, limit int) (found []int, _ error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for item := 0; item < 1000 && len(found) < limit; item++ {
		if !c.done[item] {
			found = append(found, item)
		}
	}
	return found, nil
}

func (c *chores) Work(_ context.Context, item int) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if item == 0 {
		c.tries = append(c.tries, time.Since(c.began))
	}
	if item < 300 {
		panic("broken")
	}
	c.done[item] = true
	return nil
}

func TestFailingItemsWaitLongerAndHoldUpNoOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var failures atomic.Int32
		runner := job.NewRunner(slog.New(slog.DiscardHandler), func(string) { failures.Add(1) })
		c := &chores{done: map[int]bool{}, began: time.Now()}
		job.Each(runner, "chores", 250*time.Millisecond, 4, c.Find, c.Work)
		time.Sleep(4100 * time.Millisecond)
		runner.Stop()

		const ms = time.Millisecond
		if want := []time.Duration{0, 250 * ms, 750 * ms, 1750 * ms, 3750 * ms}; !slices.Equal(c.tries, want) {
			t.Errorf("a broken item was tried at %v, want %v", c.tries, want)
		}
		if len(c.done) != 700 || failures.Load() != 5*300 {
			t.Errorf("%d items were done and %d failures counted", len(c.done), failures.Load())
		}
	})
}

// flaky panics on its second and third passes.
type flaky struct{ passes int }

func (f *flaky) Run(context.Context) error {
	f.passes++
	if f.passes == 2 || f.passes == 3 {
		panic("broken")
	}
	return nil
}

func TestAJobGoesOnAfterAPanicAndLogsEachChangeOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log strings.Builder
		runner, f := job.NewRunner(slog.New(slog.NewTextHandler(&log, nil)), func(string) {}), &flaky{}
		runner.Every("flaky", time.Second, f.Run)
		time.Sleep(4500 * time.Millisecond)
		runner.Stop()
		if f.passes != 5 || strings.Count(log.String(), "job fails") != 1 || strings.Count(log.String(), "job works again") != 1 {
			t.Errorf("after %d passes the log is:\n%s", f.passes, log.String())
		}
	})
}
