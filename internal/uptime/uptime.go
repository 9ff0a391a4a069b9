// Package uptime tells whether this instance can commit, and since when the
// service, which is all instances together, has been up without a break.
//
// Each instance writes a heartbeat to one shared row. After a break of its own it
// writes the present time there; otherwise it keeps the earliest time that it has
// seen. So the time moves on only when no instance stayed up.
//
// All those times are instances' own, so the package also compares this one's clock with the database's.
package uptime

import (
	"context"
	"errors"
	"sync"
	"time"

	"digitduel/internal/admit"
)

const (
	// Period is the time between heartbeats.
	Period = 500 * time.Millisecond

	// maxSilence without a heartbeat is a break, such as a frozen database or process.
	maxSilence = 3 * time.Second

	// settleBeats after a break leave time for an instance that stayed up to say so.
	settleBeats = 2
)

// A Store keeps the shared time.
type Store interface {
	// Heartbeat commits a write as a move would: behind the grouped commits that have begun,
	// and ahead of other calls that are waiting, so that being busy is no break. It lowers the
	// shared time to upSince or, if reset is set, replaces it, and returns the result.
	Heartbeat(ctx context.Context, upSince time.Time, reset bool) (time.Time, error)
}

var (
	errSilent   = errors.New("no heartbeat has been committed lately")
	errDraining = errors.New("this instance is stopping")
)

// A Monitor sends one instance's heartbeats.
type Monitor struct {
	store Store
	now   func() time.Time

	mu       sync.Mutex
	upSince  time.Time
	lastBeat time.Time // by the wall clock, which also runs while the machine sleeps
	beats    int       // since the last break
	failure  error     // of the last heartbeat
	draining bool
}

// New returns a Monitor whose times come from now.
func New(store Store, now func() time.Time) *Monitor {
	return &Monitor{store: store, now: now}
}

// Run sends one heartbeat, or two after a break.
func (m *Monitor) Run(ctx context.Context) error {
	m.mu.Lock()
	upSince, afterBreak, draining := m.upSince, m.check() != nil, m.draining
	m.mu.Unlock()
	if draining {
		return nil
	}
	upSince, err := m.send(ctx, upSince, afterBreak)
	if err == nil && afterBreak {
		// That one may have waited for the database, and so have a time from before it was back.
		upSince, err = m.send(ctx, upSince, afterBreak)
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	if err == nil && !afterBreak {
		err = m.check() // there may have been a break while this heartbeat was under way
	}
	m.failure = err
	if err != nil {
		return err
	}
	m.beats++
	if afterBreak {
		m.beats = 0
	}
	m.upSince, m.lastBeat = upSince, time.Now().Round(0)
	return nil
}

func (m *Monitor) send(ctx context.Context, upSince time.Time, afterBreak bool) (shared time.Time, _ error) {
	if afterBreak {
		upSince = m.now()
	}
	ctx, cancel := context.WithTimeout(ctx, maxSilence)
	defer cancel()
	err := admit.Background(ctx, func(ctx context.Context) (err error) {
		shared, err = m.store.Heartbeat(ctx, upSince, afterBreak)
		return err
	})
	return shared, err
}

// Ready returns nil if this instance can commit. It costs no query.
func (m *Monitor) Ready() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.check()
}

func (m *Monitor) check() error {
	switch {
	case m.draining:
		return errDraining
	case m.failure != nil:
		return m.failure
	case time.Since(m.lastBeat) > maxSilence:
		return errSilent
	default:
		return nil
	}
}

// UpSince returns when the service last came up. That is not known during a break
// of this instance, or just after one.
func (m *Monitor) UpSince() (_ time.Time, known bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.upSince, m.check() == nil && m.beats >= settleBeats
}

// Drain says that this instance takes no more requests, and so no longer keeps the
// service up.
func (m *Monitor) Drain() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.draining = true
}
