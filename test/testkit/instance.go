package testkit

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/metrics"
	"digitduel/internal/store"
)

// OperatorToken is the token that moderates an Instance.
const OperatorToken = "dd_ooooooooooooooooooooooooooooooooooooooooooo"

// An Instance is the whole server in the test's own process. It can have a Clock, and
// it is much cheaper than a Server, which builds the solver's tables at each start.
type Instance struct {
	URL   string
	App   *app.App
	Store store.Store
	Clock *Clock // or nil for the real one
}

// StartInstance serves on a loopback port until the test ends, with no rate limit.
// Its jobs notice by themselves that the clock has moved.
func StartInstance(t testing.TB, db Database, clock *Clock) *Instance {
	t.Helper()
	return serve(db.Open(t), clock, t.Output(), t.Cleanup)
}

var sharedInstance shared

// SharedInstance returns the URL of an instance on the real clock, which all of a package's tests use.
func SharedInstance(t testing.TB) string {
	t.Helper()
	return sharedInstance.get(t, func() (string, error) {
		dir, err := os.MkdirTemp("", "digitduel-instance-")
		if err != nil {
			return "", err
		}
		AtExit(func() { _ = os.RemoveAll(dir) })
		db, err := store.Open(context.Background(), store.Config{DataDir: dir})
		if err != nil {
			return "", err
		}
		AtExit(db.Close)
		return serve(db, nil, os.Stderr, AtExit).URL, nil
	})
}

func serve(db store.Store, clock *Clock, errors io.Writer, atEnd func(func())) *Instance {
	log := slog.New(slog.NewTextHandler(errors, &slog.HandlerOptions{Level: slog.LevelError}))
	config := app.Config{Store: db, Log: log, Metrics: metrics.New(db.Connections), Now: time.Now}
	if clock != nil {
		config.Now, config.UpSince = clock.Now, clock.UpSince
	}
	running := app.Start(config)
	atEnd(running.Stop)

	operator, _ := game.OwnerOf(OperatorToken)
	server := httptest.NewUnstartedServer(nil)
	server.Config = api.NewServer(api.Config{
		Services: running.Services, Operator: account.Hash(operator), Log: log, Metrics: config.Metrics,
		CORSOrigins: []string{"*"}, MaxStreams: 1000, Timeouts: api.DefaultTimeouts,
	})
	server.Config.Handler = dated(server.Config.Handler, config.Now)
	server.Start()
	atEnd(func() {
		server.CloseClientConnections() // or Close would wait for the streams
		server.Close()
	})
	return &Instance{URL: server.URL, App: running, Store: db, Clock: clock}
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
