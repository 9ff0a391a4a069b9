// Package feed keeps readers up to date. A Hub holds the latest value of each
// topic that has readers on this instance, and a Relay tells other instances
// which topics have changed.
//
// Readers take the value at their own pace and nothing is queued for them, so a
// stuck reader costs nothing, and a change costs one refresh however many read it.
package feed

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"digitduel/internal/admit"
	"digitduel/internal/job"
)

// maxRefreshes at once keep other jobs from waiting behind many.
const maxRefreshes = 4

// A Hub holds a value for each key that has subscribers. It starts as the zero
// value, and is replaced rather than changed in place.
type Hub[Key comparable, Value any] struct {
	name       string
	gap        func(Value) time.Duration
	runner     *job.Runner
	refresh    func(context.Context, Key, Value) error
	refreshers *semaphore.Weighted

	mu     sync.Mutex // guards the topics and their fields
	topics map[Key]*topic[Key, Value]
}

type topic[Key comparable, Value any] struct {
	value       Value
	subscribers []*Subscription[Key, Value]

	stale, refreshing bool
}

// NewHub returns an empty Hub. It calls refresh, as admit.Background, with the value of a topic
// that has been invalidated; refresh reads what that lacks, and passes it to Update. If it fails,
// the topic stays as it is until it is invalidated again. After a refresh, the next waits for
// the gap of the topic's value, unless gap is nil.
func NewHub[Key comparable, Value any](runner *job.Runner, name string, gap func(Value) time.Duration, refresh func(context.Context, Key, Value) error) *Hub[Key, Value] {
	return &Hub[Key, Value]{
		name: name, gap: gap, runner: runner, refresh: refresh,
		refreshers: semaphore.NewWeighted(maxRefreshes), topics: map[Key]*topic[Key, Value]{},
	}
}

// Update replaces a topic's value and wakes its subscribers, if it has any and next
// reports a change. The hub is locked while next runs.
func (h *Hub[Key, Value]) Update(key Key, next func(Value) (_ Value, changed bool)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.topics[key]
	if t == nil {
		return
	}
	if value, changed := next(t.value); changed {
		t.value = value
		for _, s := range t.subscribers {
			if s.wake != nil {
				go s.wake()
				s.wake = nil
			}
		}
	}
}

// Invalidate has a topic refreshed, if it has subscribers. Any number of calls
// during a refresh lead to one more.
func (h *Hub[Key, Value]) Invalidate(key Key) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.topics[key]; t != nil {
		t.stale = true
		h.refreshIfStale(key, t)
	}
}

// refreshIfStale is called with h.mu held.
func (h *Hub[Key, Value]) refreshIfStale(key Key, t *topic[Key, Value]) {
	if !t.stale || t.refreshing || len(t.subscribers) == 0 {
		return
	}
	t.refreshing = true
	h.runner.Go(h.name, func(ctx context.Context) error {
		if err := h.refreshers.Acquire(ctx, 1); err != nil {
			return err
		}
		defer h.endRefresh(ctx, key, t)
		defer h.refreshers.Release(1)
		return admit.Background(ctx, func(ctx context.Context) error { return h.refresh(ctx, key, h.beginRefresh(t)) })
	})
}

func (h *Hub[Key, Value]) beginRefresh(t *topic[Key, Value]) Value {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.stale = false
	return t.value
}

func (h *Hub[Key, Value]) endRefresh(ctx context.Context, key Key, t *topic[Key, Value]) {
	if h.gap != nil {
		value, _ := h.Value(key)
		job.Sleep(ctx, h.gap(value))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	t.refreshing = false
	h.refreshIfStale(key, t)
}

// Keys lists the topics that have subscribers.
func (h *Hub[Key, Value]) Keys() []Key {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.topics))
}

// Value returns a topic's value, if it has subscribers.
func (h *Hub[Key, Value]) Value(key Key) (value Value, subscribed bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t := h.topics[key]; t != nil {
		return t.value, true
	}
	return value, false
}
