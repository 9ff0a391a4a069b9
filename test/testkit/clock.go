package testkit

import (
	"sync/atomic"
	"time"
)

// A Clock stands still until a test moves it. The zero Clock is ready to use.
type Clock struct {
	elapsed atomic.Int64
}

// Now is the clock's time. It starts off the hour, as real matches do.
func (c *Clock) Now() time.Time {
	return time.Date(2030, time.March, 4, 5, 26, 7, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

// Advance moves the clock on.
func (c *Clock) Advance(d time.Duration) { c.elapsed.Add(int64(d)) }
