package uptime_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"digitduel/internal/uptime"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// cuttable is a real store that one instance can be cut off from.
type cuttable struct {
	uptime.Store
	cut bool
}

func (c *cuttable) Heartbeat(ctx context.Context, upSince time.Time, reset bool) (time.Time, error) {
	if c.cut {
		return time.Time{}, errors.New("cut off")
	}
	return c.Store.Heartbeat(ctx, upSince, reset)
}

func TestTheServiceIsUpWhileAnyInstanceIs(t *testing.T) {
	db, clock := testkit.AnyDatabase(t).Open(t), &testkit.Clock{}
	link := &cuttable{Store: db}
	a, b, began := uptime.New(db, clock.Now), uptime.New(link, clock.Now), clock.Now()
	beat := func(times int, monitors ...*uptime.Monitor) {
		for range times {
			for _, m := range monitors {
				_ = m.Run(t.Context())
			}
			clock.Advance(time.Second)
		}
	}
	want := func(m *uptime.Monitor, ready bool, upSince string) {
		t.Helper()
		got := "unknown"
		if at, known := m.UpSince(); known {
			got = at.Sub(began).String()
		}
		if (m.Ready() == nil) != ready || got != upSince {
			t.Errorf("ready: %v, up since: %s; want %t and %s", m.Ready(), got, ready, upSince)
		}
	}
	want(a, false, "unknown")
	beat(1, a)
	want(a, true, "unknown")
	beat(2, a)
	want(a, true, "0s")

	beat(3, a, b) // a second instance starts, and then the first stops
	a.Drain()
	beat(3, a, b)
	want(a, false, "unknown")
	want(b, true, "0s")

	link.cut = true
	beat(1, b)
	want(b, false, "unknown")
	link.cut = false
	beat(3, a, b)
	want(b, true, "10s")
}

// stalling keeps the shared time of one instance, and its next heartbeat waits for stall.
type stalling struct{ stall time.Duration }

func (s *stalling) Heartbeat(_ context.Context, upSince time.Time, _ bool) (time.Time, error) {
	time.Sleep(s.stall)
	s.stall = 0
	return upSince, nil
}

func TestSilenceIsABreakUntilTheDatabaseHasAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &stalling{}
		m := uptime.New(db, time.Now)
		_ = m.Run(t.Context())
		time.Sleep(4 * time.Second)
		if m.Ready() == nil {
			t.Error("ready after four seconds with no heartbeat")
		}

		db.stall = 2500 * time.Millisecond
		back := time.Now().Add(db.stall)
		for range 3 {
			_ = m.Run(t.Context())
		}
		if at, known := m.UpSince(); !known || !at.Equal(back) {
			t.Errorf("up since %v (known: %t), but the database was back at %v", at, known, back)
		}
	})
}
