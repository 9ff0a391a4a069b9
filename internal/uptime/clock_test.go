package uptime_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"digitduel/internal/uptime"
)

// offClock is behind the machine's, and takes a while to reach and to answer.
type offClock struct{ behind, there, back time.Duration }

func (c *offClock) Now(context.Context) (time.Time, error) {
	time.Sleep(c.there)
	defer time.Sleep(c.back)
	return time.Now().Add(-c.behind), nil
}

func TestAClockThatIsOverASecondOffIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var db offClock
		var log strings.Builder
		var reported time.Duration
		compare := uptime.CompareClocks(&db, slog.New(slog.NewTextHandler(&log, nil)), func(offset time.Duration) { reported = offset })
		for _, step := range []struct {
			db     offClock
			offset time.Duration
			logged string
		}{
			{offClock{behind: time.Second}, time.Second, ""},
			{offClock{there: 3 * time.Second}, 0, ""},
			{offClock{back: 3 * time.Second}, 0, ""},
			{offClock{behind: 3 * time.Second}, 3 * time.Second, "offset_seconds=3"},
			{offClock{behind: 2 * time.Second}, 2 * time.Second, ""},
			{offClock{}, 0, "again"},
			{offClock{behind: -1100 * time.Millisecond}, -1100 * time.Millisecond, "offset_seconds=-1.1"},
		} {
			db = step.db
			log.Reset()
			err := compare(t.Context())
			if err != nil || reported != step.offset || !strings.Contains(log.String(), step.logged) || step.logged == "" && log.Len() > 0 {
				t.Errorf("%+v: the offset is %v (%v), and the log has %q", step.db, reported, err, &log)
			}
		}
	})
}
