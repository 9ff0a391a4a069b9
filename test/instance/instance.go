// Package instance runs the whole server inside a test's process, where the test can move its clock.
// It is apart from testkit so that only the tests that use it link the API and the web client.
package instance

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/metrics"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

// Shared returns the URL of an instance on the real clock, which all of a package's tests use.
func Shared(t testing.TB) string {
	t.Helper()
	url, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	return url
}

var shared = sync.OnceValues(func() (string, error) {
	dir, err := os.MkdirTemp("", "digitduel-instance-")
	if err != nil {
		return "", err
	}
	testkit.AtExit(func() { _ = os.RemoveAll(dir) })
	db, err := store.Open(context.Background(), store.Config{DataDir: dir})
	if err != nil {
		return "", err
	}
	testkit.AtExit(db.Close)
	return serve(app.Config{Store: db, Now: time.Now}, testkit.AtExit), nil
})

// OnClock returns the URL of an instance that the test has to itself. Its jobs notice by
// themselves that the clock has moved.
func OnClock(t testing.TB, clock *testkit.Clock) string {
	t.Helper()
	return serve(app.Config{Store: testkit.SQLite(t).Open(t), Now: clock.Now, UpSince: clock.UpSince}, t.Cleanup)
}

// serve sets no limit on an address, since every caller has the same one.
func serve(config app.Config, atEnd func(func())) (url string) {
	config.Log, config.Metrics = slog.New(slog.DiscardHandler), metrics.New(config.Store.Connections)
	running := app.Start(config)
	atEnd(running.Stop)

	server := httptest.NewUnstartedServer(nil)
	server.Config = api.NewServer(api.Config{
		Services: running.Services, Log: config.Log, Metrics: config.Metrics, MaxStreams: 1000, Timeouts: api.DefaultTimeouts,
	})
	server.Config.Handler = dated(server.Config.Handler, config.Now)
	server.Start()
	atEnd(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// dated takes the API's Date header from the instance's clock, since clients compare deadlines with it.
func dated(next http.Handler, now func() time.Time) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/v1/") {
			w.Header().Set("Date", now().UTC().Format(http.TimeFormat))
		}
		next.ServeHTTP(w, r)
	})
}
