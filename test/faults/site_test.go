package faults

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptrace"
	"strings"
	"testing"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

var twoPlayers = wire.CreateMatchRequest{Players: []string{"Alan", "Betty"}}

// A site is a server with one match on it.
type site struct {
	t      *testing.T
	server *testkit.Server
	http   *http.Client
	player *client.Client // retries, which send never does
	match  wire.Match
	path   string // of the match
}

func startSite(t *testing.T, database string) *site {
	t.Helper()
	return startSiteOn(t, testkit.Database{URL: database})
}

func startSiteOn(t *testing.T, db testkit.Database) *site {
	t.Helper()
	s := &site{t: t, server: testkit.StartServer(t, append(db.Env(), "RATE_LIMIT=0")...)}
	// The timeout is there to end a broken test, not to measure speed.
	s.http = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: burstSize}}
	var err error
	s.player, err = client.Connect(t.Context(), client.Config{URLs: []string{s.server.URL}, RetryFor: time.Minute})
	must(t, err)
	entry, err := s.player.Create(t.Context(), twoPlayers)
	must(t, err)
	s.match, s.path = entry.Match, "/v1/matches/"+entry.Match.ID.String()
	return s
}

// startProxiedSite puts a proxy between the server and its database.
func startProxiedSite(t *testing.T) (*site, *proxy) {
	t.Helper()
	p := startProxy(t, testkit.Postgres(t).URL)
	return startSite(t, p.url), p
}

// A request is a GET if it has no body. Its key is always the same, so that to
// send it again is to retry it.
type request struct{ path, body string }

const wrongExpression = "7*8-4/2"

var creation = request{"/v1/matches", `{"players":["Chidi","Dana"]}`}

// move has no version, so only its key can keep it from being made twice.
func (s *site) move() request {
	return request{s.path + "/expressions", `{"expression":"` + wrongExpression + `"}`}
}

// An answer has status 0, and the error as its body, if none came.
type answer struct {
	status int
	header http.Header
	body   string
	took   time.Duration
}

func (s *site) send(r request) answer {
	return s.sendWith(s.t.Context(), r, http.Header{})
}

// begin returns once a handler has the request, which it shows by asking for the body.
func (s *site) begin(r request) <-chan answer {
	handled, answered := make(chan struct{}), make(chan answer, 1)
	ctx := httptrace.WithClientTrace(s.t.Context(), &httptrace.ClientTrace{Got100Continue: func() { close(handled) }})
	go func() { answered <- s.sendWith(ctx, r, http.Header{"Expect": {"100-continue"}}) }()
	select {
	case <-handled:
	case a := <-answered:
		answered <- a
	}
	return answered
}

func (s *site) sendWith(ctx context.Context, r request, header http.Header) answer {
	method, began := http.MethodGet, time.Now()
	if r.body != "" {
		method = http.MethodPost
	}
	req, _ := http.NewRequestWithContext(ctx, method, s.server.URL+r.path, strings.NewReader(r.body))
	req.Header = header
	req.Header.Set("Authorization", "Bearer "+s.player.Token())
	req.Header.Set("Idempotency-Key", r.path)
	response, err := s.http.Do(req)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	body, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(body), time.Since(began)}
}

func (a answer) unavailable() bool {
	return a.status == http.StatusServiceUnavailable && a.header.Get("Retry-After") != "" && strings.Contains(a.body, `"code":"unavailable"`)
}

// retry sends a request until it is served, as it must be once the database is back.
func (s *site) retry(r request) (a answer) {
	s.t.Helper()
	testkit.Eventually(s.t, r.path+" is served", func() bool {
		a = s.send(r)
		return !a.unavailable()
	})
	if a.status/100 != 2 {
		s.t.Fatalf("%s: %+v", r.path, a)
	}
	return a
}

// wantStored checks the number of moves in the site's match, and of matches.
func (s *site) wantStored(moves, matches int) {
	s.t.Helper()
	log := s.retry(request{path: s.path + "/events"}).body
	var page wire.MatchPage
	must(s.t, json.Unmarshal([]byte(s.retry(request{path: "/v1/matches?limit=200"}).body), &page))
	if got := strings.Count(log, `"type":"move"`); got != moves || len(page.Matches) != matches {
		s.t.Errorf("there are %d moves and %d matches, want %d and %d", got, len(page.Matches), moves, matches)
	}
}
