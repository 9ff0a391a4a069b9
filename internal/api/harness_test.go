package api_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime/debug"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/metrics"
	"digitduel/internal/store"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // the heap is small, so the collector would run all the time
	testkit.Main(m)
}

// An instance is the whole server on a real store and a real socket, with a clock
// that the test moves. Every answer that it gives is checked against the contract.
type instance struct {
	*testing.T
	url    string
	db     testkit.Database
	clock  *testkit.Clock
	store  store.Store
	app    *app.App
	config api.Config
	server *http.Server
	log    *logBuffer
	broken bool // by the test, which therefore expects a 500
}

// A tweak changes an instance's settings.
type tweak func(*app.Config, *api.Config)

func start(t *testing.T, db testkit.Database, clock *testkit.Clock, tweaks ...tweak) *instance {
	in := &instance{T: t, db: db, clock: clock, store: db.Borrow(t), log: &logBuffer{}}
	log := slog.New(slog.NewJSONHandler(in.log, nil))
	figures := metrics.New(in.store.Connections)
	appConfig := app.Config{Store: in.store, Log: log, Metrics: figures, Now: clock.Now, UpSince: clock.UpSince}
	apiConfig := api.Config{Log: log, Metrics: figures, CORSOrigins: []string{"*"}, MaxStreams: 1000, Timeouts: api.DefaultTimeouts}
	for _, change := range tweaks {
		change(&appConfig, &apiConfig)
	}
	in.app = app.Start(appConfig)
	t.Cleanup(in.app.Stop)
	apiConfig.Services = in.app.Services
	in.serve(apiConfig)
	return in
}

// withSettings is the same services behind another HTTP server.
func (in *instance) withSettings(change func(*api.Config)) *instance {
	other, config := *in, in.config
	change(&config)
	other.serve(config)
	return &other
}

func (in *instance) serve(config api.Config) {
	in.config, in.server = config, api.NewServer(config)

	server := httptest.NewUnstartedServer(nil)
	server.Config = in.server
	in.server.ConnState = func(conn net.Conn, _ http.ConnState) {
		_ = conn.(*net.TCPConn).SetWriteBuffer(32 << 10) // so that a stuck reader soon blocks a write
	}
	server.Start()
	in.Cleanup(server.Close)
	in.url = server.URL
}

// onBothStores is for what a store has a part in.
func onBothStores(t *testing.T, test func(*instance), tweaks ...tweak) {
	testkit.OnReusedStores(t, func(t *testing.T, db testkit.Database) { test(start(t, db, &testkit.Clock{}, tweaks...)) })
}

func onAnyStore(t *testing.T, tweaks ...tweak) *instance {
	return start(t, testkit.AnyDatabase(t), &testkit.Clock{}, tweaks...)
}

func onSQLite(t *testing.T) *instance { return start(t, testkit.SQLite(t), &testkit.Clock{}) }

func onPostgres(t *testing.T, tweaks ...tweak) *instance {
	return start(t, testkit.ReusedPostgres(t), &testkit.Clock{}, tweaks...)
}

// peer is a second instance on the same Postgres. SQLite is for one, so there it
// is the same instance.
func (in *instance) peer(tweaks ...tweak) *instance {
	if in.db.URL == "" {
		return in
	}
	return start(in.T, in.db, in.clock, tweaks...)
}

// An answer is a testkit.Answer with assertions.
type answer struct {
	t      *testing.T
	status int
	header http.Header
	body   []byte
}

// request builds "METHOD /path". Headers are pairs of a name and a value.
func (in *instance) request(line, token, body string, headers ...string) *http.Request {
	request, err := testkit.Caller{URL: in.url, Token: token}.Request(in.Context(), line, body, headers...)
	if err != nil {
		in.Fatal(err)
	}
	return request
}

func (in *instance) send(line, token, body string, headers ...string) answer {
	in.Helper()
	return in.do(in.request(line, token, body, headers...))
}

func (in *instance) do(request *http.Request) answer {
	in.Helper()
	got, err := testkit.Caller{}.Do(request)
	if err != nil {
		in.Fatal(err)
	}
	a := answer{in.T, got.Status, got.Header, got.Body}
	if got.Stream != nil {
		got.Stream.Close() // it has no end; see reader
		return a
	}
	if err := checkAgainstContract(request, a); err != nil && (!in.broken || !errors.Is(err, errInternal)) {
		in.Errorf("%s %s: %v\n%s", request.Method, request.URL.Path, err, a.body)
	}
	return a
}

// read returns the body of an answer that must be a success.
func read[T any](a answer) T {
	a.t.Helper()
	var value T
	if a.status >= 300 {
		a.t.Fatalf("got %d: %s", a.status, a.body)
	}
	if err := json.Unmarshal(a.body, &value); err != nil {
		a.t.Fatal(err)
	}
	return value
}

// outcome is the status, and for an error also the code.
func (a answer) outcome() string {
	return strings.TrimSpace(fmt.Sprint(a.status, " ", a.problem().Code))
}

func (a answer) problem() wire.Problem {
	return testkit.Answer{Status: a.status, Body: a.body}.Problem()
}

func (a answer) is(outcome string) answer {
	a.t.Helper()
	if a.outcome() != outcome {
		a.t.Errorf("got %s, want %s: %s", a.outcome(), outcome, a.body)
	}
	return a
}

// blames checks that an answer is a 422 for exactly these fields.
func (a answer) blames(fields ...string) {
	a.t.Helper()
	var got []string
	for _, fault := range a.is("422 invalid_request").problem().Errors {
		got = append(got, fault.Field)
	}
	equal(a.t, got, fields)
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// race sends n requests at once, and returns their answers.
func race(n int, send func(i int) answer) []answer {
	answers := make([]answer, n)
	var racers sync.WaitGroup
	for i := range n {
		racers.Go(func() { answers[i] = send(i) })
	}
	racers.Wait()
	return answers
}

func tally(answers []answer) map[string]int {
	counts := map[string]int{}
	for _, a := range answers {
		counts[a.outcome()]++
	}
	return counts
}

// advance moves the clock, and has the instance look at its deadlines.
func (in *instance) advance(d time.Duration) {
	in.Helper()
	in.clock.Advance(d)
	testkit.Eventually(in, "nothing is due", func() bool {
		if err := in.app.Deadlines(in.Context()); err != nil {
			in.Fatal(err)
		}
		due, err := in.store.Due(in.Context(), in.clock.Now(), 1)
		return err == nil && len(due) == 0
	})
}

// outage moves the clock while the service is away, and has the instance look at its deadlines.
func (in *instance) outage(d time.Duration) {
	in.Helper()
	in.clock.Outage(d)
	in.advance(0)
}

// metric returns the value of one series, such as `name{label="x"}`.
func (in *instance) metric(series string) string {
	_, rest, _ := strings.Cut(string(in.send("GET /metrics", "", "").body), "\n"+series+" ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
