package testkit

import (
	"log/slog"
	"net/http/httptest"
	"testing"

	"digitduel/internal/api"
	"digitduel/internal/app"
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
func StartInstance(t testing.TB, db Database, clock *Clock) *Instance {
	t.Helper()
	in := &Instance{Store: db.Open(t), Clock: clock}
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	config := app.Config{Store: in.Store, Log: log, Metrics: metrics.New(in.Store.Connections)}
	if clock != nil {
		config.Now, config.UpSince = clock.Now, clock.UpSince
	}
	in.App = app.Start(config)
	t.Cleanup(in.App.Stop)

	operator, _ := game.OwnerOf(OperatorToken)
	server := httptest.NewUnstartedServer(nil)
	server.Config = api.NewServer(api.Config{
		Services: in.App.Services, Operator: operator, Log: log, Metrics: config.Metrics,
		CORSOrigins: []string{"*"}, MaxStreams: 1000, Timeouts: api.DefaultTimeouts,
	})
	server.Start()
	t.Cleanup(func() {
		server.CloseClientConnections() // or Close would wait for the streams
		server.Close()
	})
	in.URL = server.URL
	return in
}
