package api

import (
	"runtime/debug"
	"sync"
	"time"
)

const (
	burstSize      = 100 // large bodies in one period
	burstPeriod    = 3 * time.Second
	burstGCPercent = 25
)

// A burst makes the garbage collector run sooner while large bodies come fast.
// They are garbage at once, and by default the heap would grow to twice all that
// is live, their connections included. Ordinary play keeps the default, which
// takes less CPU.
type burst struct {
	mu      sync.Mutex
	bodies  int // in this period
	timing  bool
	on      bool
	percent int // to go back to
}

// largeBodyBurst is one for the process, as the collector is.
var largeBodyBurst burst

// count notes a large body.
func (b *burst) count() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.timing {
		b.timing = true
		time.AfterFunc(burstPeriod, b.endPeriod)
	}
	b.bodies++
	if b.bodies >= burstSize && !b.on {
		b.on, b.percent = true, debug.SetGCPercent(burstGCPercent)
	}
}

func (b *burst) endPeriod() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.timing = b.bodies >= burstSize
	if b.timing {
		time.AfterFunc(burstPeriod, b.endPeriod)
	} else if b.on {
		b.on = false
		debug.SetGCPercent(b.percent)
	}
	b.bodies = 0
}
