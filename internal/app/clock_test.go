package app_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"testing"
	"time"

	"digitduel/internal/app"
	"digitduel/internal/metrics"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type lateStore struct{ store.Store }

func (lateStore) Now(context.Context) (time.Time, error) {
	return time.Now().Add(-3500 * time.Millisecond), nil
}

func TestTheClocksOffsetIsTheMachinesAndNotAnInjectedOnes(t *testing.T) {
	db := lateStore{testkit.SQLite(t).Open(t)}
	counters := metrics.New(db.Connections)
	defer app.Start(app.Config{Store: db, Log: slog.New(slog.DiscardHandler), Metrics: counters, Now: new(testkit.Clock).Now}).Stop()
	offset := regexp.MustCompile(`(?m)^digitduel_clock_offset_seconds 3\.`)
	testkit.Eventually(t, "the metric has the offset", func() bool {
		scraped := httptest.NewRecorder()
		counters.Handler().ServeHTTP(scraped, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return offset.Match(scraped.Body.Bytes())
	})
}
