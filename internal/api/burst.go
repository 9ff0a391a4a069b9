package api

import (
	"runtime/debug"
	"sync"
)

const (
	burstSize      = 2 * largeBodies
	burstGCPercent = 25
)

// A burst makes the garbage collector run sooner while many large bodies are in
// line. They are garbage at once, and by default the heap would grow to twice all
// that is live, the waiting connections included. Ordinary play keeps the default,
// which takes less CPU.
type burst struct {
	mu      sync.Mutex
	bodies  int
	on      bool
	percent int // to go back to
}

// largeBodyBurst is one for the process, as the collector is.
var largeBodyBurst burst

func (b *burst) enter() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.bodies++; b.bodies >= burstSize && !b.on {
		b.on, b.percent = true, debug.SetGCPercent(burstGCPercent)
	}
}

func (b *burst) leave() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.bodies--; b.bodies == 0 && b.on {
		b.on = false
		debug.SetGCPercent(b.percent)
	}
}
