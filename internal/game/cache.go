package game

import (
	"sync/atomic"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
)

const cacheSize = 8192

// cache has the matches that this instance was last asked to change, to save the next move its read.
// What it holds was once committed, but may be stale; the guard of each commit catches that.
type cache struct {
	entries *lru.Cache[uuid.UUID, *cached]
}

type cached struct {
	match *Match

	// stale says that another instance has changed the match since.
	stale atomic.Bool

	// contended says that others change the match faster than their notices come. A change made
	// from the cache would most likely be refused, which costs more than the read.
	contended atomic.Bool
}

func newCache() cache {
	entries, _ := lru.New[uuid.UUID, *cached](cacheSize) // fails only for a size below 1
	return cache{entries}
}

// get returns a match or nil, and whether it is likely to be current.
func (c cache) get(id uuid.UUID) (_ *Match, current bool) {
	if entry, found := c.entries.Peek(id); found {
		return entry.match, !entry.stale.Load() && !entry.contended.Load()
	}
	return nil, false
}

// put keeps a match that was read or committed. It stays contended until a read finds it unchanged.
func (c cache) put(m *Match) {
	entry := &cached{match: m}
	if old, found := c.entries.Peek(m.ID); found {
		entry.stale.Store(old.match.Revision > m.Revision) // a commit has overtaken this read, or a failover has lost one
		entry.contended.Store(old.contended.Load() && old.match.Revision != m.Revision)
	}
	c.entries.Add(m.ID, entry)
}

// markStale says that another instance has announced a change.
func (c cache) markStale(id uuid.UUID) {
	if entry, found := c.entries.Peek(id); found {
		entry.stale.Store(true)
	}
}

// markContended says that a change was not applied, or may not have been.
func (c cache) markContended(id uuid.UUID) {
	if entry, found := c.entries.Peek(id); found {
		entry.contended.Store(true)
	}
}

func (c cache) remove(id uuid.UUID) { c.entries.Remove(id) }
