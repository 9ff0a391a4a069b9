package admit

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"
)

func nothing(context.Context) (int, error) { return 0, nil }

// ways runs the same work in each of the three ways.
func ways(ctx context.Context, g *Gate, work func(context.Context) (int, error)) map[string]func() error {
	errorOf := func(_ int, err error) error { return err }
	return map[string]func() error{
		"request":    func() error { return errorOf(Request(ctx, g, work)) },
		"serial":     func() error { return errorOf(Serial(ctx, g, Key{}, nil, work)) },
		"background": func() error { return Background(ctx, func(ctx context.Context) error { return errorOf(work(ctx)) }) },
	}
}

func TestASerialisedRequestLeavesNothingBehind(t *testing.T) {
	g := NewGate()
	_, err := Serial(t.Context(), g, Key{ID: uuid.New()}, func(context.Context) error { return nil }, nothing)
	if err != nil || len(g.locks.locks) != 0 || !g.serials.TryAcquire(MaxCalls) || !g.checks.TryAcquire(MaxCalls) {
		t.Errorf("got %v, and %d locks are left", err, len(g.locks.locks))
	}
}

func TestEachKindOfWorkHasItsOwnSlots(t *testing.T) {
	g := NewGate()
	for full, slots := range map[string]*semaphore.Weighted{"request": g.requests, "serial": g.serials, "check": g.checks} {
		slots.TryAcquire(MaxCalls)
		for way, run := range ways(t.Context(), g, nothing) {
			if err := run(); errors.Is(err, ErrServerFull) != (way == full) {
				t.Errorf("with no slot for a %s, %s work got %v", full, way, err)
			}
		}
		slots.Release(MaxCalls)
	}
}

func TestAConflictIsRetriedUntilTheTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var conflicts int
		for way, run := range ways(t.Context(), NewGate(), func(context.Context) (int, error) {
			conflicts--
			if conflicts >= 0 {
				return 0, ErrConflict
			}
			return 0, nil
		}) {
			conflicts = 3
			if err := run(); err != nil || conflicts != -1 {
				t.Errorf("%s work got %v with %d conflicts to come", way, err, conflicts)
			}
			conflicts = 1 << 30
			began := time.Now()
			if err := run(); !errors.Is(err, ErrUnavailable) || time.Since(began) != Timeout {
				t.Errorf("%s work that always conflicts got %v after %v", way, err, time.Since(began))
			}
		}
	})
}

func TestOnlyBackgroundWorkEndsWithItsCaller(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for way, run := range ways(ctx, NewGate(), func(ctx context.Context) (int, error) {
		if IsBackground(ctx) != (ctx.Err() != nil) {
			t.Errorf("work that is in the background (%t) has the error %v", IsBackground(ctx), ctx.Err())
		}
		return 0, ctx.Err()
	}) {
		if err := run(); (err != nil) != (way == "background") {
			t.Errorf("%s work got %v", way, err)
		}
	}
}

func TestCallersTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, begin := NewGate(), make(chan struct{})
		var order []byte
		for _, caller := range []byte{1, 1, 1, 1, 2, 3} {
			go func() {
				_, _ = Serial(t.Context(), g, Key{Caller: [32]byte{caller}}, nil, func(context.Context) (int, error) {
					<-begin
					order = append(order, caller)
					return 0, nil
				})
			}()
			synctest.Wait()
		}
		close(begin)
		synctest.Wait()
		if want := []byte{1, 2, 3, 1, 1, 1}; !slices.Equal(order, want) {
			t.Errorf("they were served in the order %v, want %v", order, want)
		}
	})
}
