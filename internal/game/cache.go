package game

import (
	"sync/atomic"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
)

const cacheSize = 8192

// cache has the matches that this instance changed last, to save the next move its read.
// What it holds was once committed, but may be stale; the version guard catches that.
type cache struct {
	entries *lru.Cache[uuid.UUID, *cached]
}

type cached struct {
	match *Match

	// stale says that another instance has changed the match since.
	stale atomic.Bool

	// shared says that others change the match faster than their notices come. A change made
	// from the cache would most likely be refused, which costs more than the read.
	shared atomic.Bool
}

func newCache() cache {
	entries, _ := lru.New[uuid.UUID, *cached](cacheSize) // fails only for a size below 1
	return cache{entries}
}

// get returns a match that is likely to be current, or nil.
func (c cache) get(id uuid.UUID) *Match {
	if entry, found := c.entries.Peek(id); found && !entry.stale.Load() && !entry.shared.Load() {
		return entry.match
	}
	return nil
}

func (c cache) put(m *Match) {
	entry := &cached{match: m}
	if old, found := c.entries.Peek(m.ID); found {
		entry.shared.Store(old.shared.Load())
	}
	c.entries.Add(m.ID, entry)
}

// markStale says that another instance has announced a change.
func (c cache) markStale(id uuid.UUID) {
	if entry, found := c.entries.Peek(id); found {
		entry.stale.Store(true)
	}
}

// markShared says that a change was not taken, or may not have been.
func (c cache) markShared(id uuid.UUID) {
	if entry, found := c.entries.Peek(id); found {
		entry.shared.Store(true)
	}
}

// compare learns from a read that others have stopped changing the match.
func (c cache) compare(stored *Match) {
	if entry, found := c.entries.Peek(stored.ID); found && entry.match.Version == stored.Version {
		entry.shared.Store(false)
	}
}

func (c cache) remove(id uuid.UUID) { c.entries.Remove(id) }
