package testkit

import (
	"cmp"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/app"
	"digitduel/internal/store"
)

// A Clock stands still until a test moves it. The zero Clock is ready to use.
type Clock struct {
	elapsed atomic.Int64
	upSince atomic.Pointer[time.Time]
}

// Now is the clock's time. It starts off the hour, as real matches do.
func (c *Clock) Now() time.Time {
	return time.Date(2030, time.March, 4, 5, 26, 7, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

// Advance moves the clock on, while the service is up.
func (c *Clock) Advance(d time.Duration) { c.elapsed.Add(int64(d)) }

// Outage moves the clock on, while the service is away.
func (c *Clock) Outage(d time.Duration) {
	c.upSince.Store(new(c.Now().Add(d)))
	c.Advance(d)
}

// UpSince is when the last Outage ended.
func (c *Clock) UpSince() (_ time.Time, known bool) {
	return *cmp.Or(c.upSince.Load(), &time.Time{}), true
}

// StartApp runs an instance on this clock, without HTTP, until the test ends.
func (c *Clock) StartApp(t testing.TB, db store.Store) *app.App {
	a := app.Start(app.Config{Store: db, Log: slog.New(slog.DiscardHandler), Now: c.Now, UpSince: c.UpSince})
	t.Cleanup(a.Stop)
	return a
}
