package faults

import (
	"context"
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
	caller testkit.Caller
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
	var err error
	s.player, err = client.Connect(t.Context(), client.Config{URLs: []string{s.server.URL}, RetryFor: time.Minute})
	must(t, err)
	s.caller = s.server.Caller(s.player.Token())
	// The timeout is there to end a broken test, not to measure speed.
	s.caller.HTTP = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: burstSize}}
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

// send returns an answer with status 0, and the error as its body, if none came.
func (s *site) send(r request) testkit.Answer { return s.sendWith(s.t.Context(), r) }

// begin returns once a handler has the request, which it shows by asking for the body.
func (s *site) begin(r request) <-chan testkit.Answer {
	handled, answered := make(chan struct{}), make(chan testkit.Answer, 1)
	ctx := httptrace.WithClientTrace(s.t.Context(), &httptrace.ClientTrace{Got100Continue: func() { close(handled) }})
	go func() { answered <- s.sendWith(ctx, r, "Expect", "100-continue") }()
	select {
	case <-handled:
	case a := <-answered:
		answered <- a
	}
	return answered
}

func (s *site) sendWith(ctx context.Context, r request, headers ...string) testkit.Answer {
	method := "GET "
	if r.body != "" {
		method = "POST "
	}
	a, err := s.caller.Send(ctx, method+r.path, r.body, append(headers, testkit.KeyHeader, r.path)...)
	if err != nil {
		return testkit.Answer{Body: []byte(err.Error())}
	}
	return a
}

func unavailable(a testkit.Answer) bool {
	return a.Status == http.StatusServiceUnavailable && a.Header.Get("Retry-After") != "" && a.Problem().Code == "unavailable"
}

// retry sends a request until it is served, as it must be once the database is back.
func (s *site) retry(r request) (a testkit.Answer) {
	s.t.Helper()
	testkit.Eventually(s.t, r.path+" is served", func() bool {
		a = s.send(r)
		return !unavailable(a)
	})
	if a.Status/100 != 2 {
		s.t.Fatalf("%s: %s", r.path, a)
	}
	return a
}

// wantStored checks the number of moves in the site's match, and of matches.
func (s *site) wantStored(moves, matches int) {
	s.t.Helper()
	log := string(s.retry(request{path: s.path + "/events"}).Body)
	var page wire.MatchPage
	must(s.t, s.retry(request{path: "/v1/matches?limit=200"}).Decode(&page))
	if got := strings.Count(log, `"type":"move"`); got != moves || len(page.Matches) != matches {
		s.t.Errorf("there are %d moves and %d matches, want %d and %d", got, len(page.Matches), moves, matches)
	}
}
