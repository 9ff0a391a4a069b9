package faults

import (
	"context"
	"iter"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestSlowOutageWhenPostgresIsAway(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	cluster := testkit.StartCluster(t)
	startSite(t, cluster.URL).checkOutage(func() (end func()) {
		must(t, cluster.Crash())
		return func() { must(t, cluster.Start()) }
	})
}

func TestOutageWhenPostgresHangs(t *testing.T) {
	t.Parallel()
	s, proxy := startProxiedSite(t)
	s.checkOutage(func() (end func()) { return proxy.hang(t) })
}

// checkOutage checks all that is promised during an outage and after it.
func (s *site) checkOutage(outage func() (end func())) {
	nextEvent := s.follow()
	end := outage()
	s.wantUnavailable(s.move(), creation,
		request{path: s.path}, request{path: s.path + "/stream"}, request{path: "/v1/matches"})
	testkit.Eventually(s.t, "a heartbeat is missed", func() bool { return unavailable(s.send(readiness)) })
	s.wantStatelessRoutes()

	end()
	began := time.Now()
	for _, r := range []request{{path: "/readyz"}, s.move(), creation} {
		s.retry(r)
	}
	s.t.Logf("recovered in %v", time.Since(began))
	s.wantStored(1, 2)
	if move, _ := nextEvent().(wire.MoveEvent); move.Seq != s.match.Version+1 {
		s.t.Errorf("the stream went on with %+v, want the move", move)
	}
}

// follow opens the match's stream, and returns a way to wait for an event.
func (s *site) follow() (nextEvent func() wire.Event) {
	ctx, cancel := context.WithTimeout(s.t.Context(), 3*time.Minute)
	s.t.Cleanup(cancel)
	next, stop := iter.Pull2(s.player.Follow(ctx, s.match.ID, s.match.Version))
	s.t.Cleanup(stop)
	read := func() wire.Events {
		update, err, _ := next()
		must(s.t, err)
		return update.Events
	}
	read() // the first update shows that the stream is open
	return func() wire.Event {
		for {
			if events := read(); len(events) > 0 {
				return events[0]
			}
		}
	}
}

// wantUnavailable sends the requests together, since each may take seconds.
func (s *site) wantUnavailable(requests ...request) {
	var all sync.WaitGroup
	for _, r := range requests {
		all.Go(func() {
			if a := s.send(r); unavailable(a) {
				s.t.Logf("%s: 503 after %v", r.path, a.Took)
			} else {
				s.t.Errorf("%s: want 503 unavailable with Retry-After, got %s", r.path, a)
			}
		})
	}
	all.Wait()
}

func (s *site) wantStatelessRoutes() {
	if a := s.send(request{path: "/healthz"}); a.Status != http.StatusOK {
		s.t.Errorf("/healthz: %s", a)
	}
	if a := s.send(request{"/v1/decks/score?format=text", s.example("deck.txt")}); string(a.Body) != s.example("deck.out") {
		s.t.Errorf("the deck scorer: %s", a)
	}
}

func (s *site) example(name string) string {
	text, err := os.ReadFile(filepath.Join(testkit.Root(), "examples", name))
	must(s.t, err)
	return string(text)
}

func TestOutageLosesTheAnswerToACommit(t *testing.T) {
	t.Parallel()
	s, proxy := startProxiedSite(t)
	for lastQuery, r := range map[string]request{wrongExpression: s.move(), "Chidi": creation} {
		proxy.loseAnswerTo(lastQuery)
		s.wantUnavailable(r)
		if a := s.retry(r); !a.Replayed() {
			t.Errorf("%s was not replayed: %s", r.path, a)
		}
	}
	s.wantStored(1, 2)
}

func TestOutageDoesNotHoldUpSIGTERM(t *testing.T) {
	if runtime.GOOS == "windows" {
		skip.Because(t, "Windows has no SIGTERM")
	}
	t.Parallel()
	s, proxy := startProxiedSite(t)
	s.follow()
	proxy.hang(t)
	answered := s.begin(s.move())

	began := time.Now()
	if code := s.server.Stop(); code != 0 {
		t.Errorf("the server exited with %d:\n%s", code, s.server.Log())
	}
	t.Logf("stopped in %v", time.Since(began))
	if a := <-answered; !unavailable(a) {
		t.Errorf("the move under way got %s, want 503", a)
	}
}
