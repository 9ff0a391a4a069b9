package faults

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// burstSize is well above the 1,024 calls that a server runs at once.
const burstSize = 1400

func TestSlowOverloadIsShed(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	s, proxy := startProxiedSite(t)
	resume := proxy.hang(t)

	// On a slow machine the first requests may give up before the last have
	// connected. The next wave has its connections already.
	var shed, admitted []time.Duration
	for wave := 0; wave < 5 && len(shed) == 0; wave++ {
		shed, admitted = s.sendBurst()
	}
	if len(shed) == 0 || len(admitted) == 0 {
		t.Fatalf("%d requests were shed and %d admitted, want some of each", len(shed), len(admitted))
	}
	t.Logf("%d shed after %v to %v; %d admitted, and given up after %v to %v",
		len(shed), slices.Min(shed), slices.Max(shed), len(admitted), slices.Min(admitted), slices.Max(admitted))
	if slices.Min(shed) >= slices.Min(admitted) {
		t.Error("the requests that were shed waited as long as those admitted")
	}
	s.wantStatelessRoutes()

	resume()
	s.retry(request{path: "/readyz"})
	s.retry(s.move())
	s.wantStored(1, 1)
}

// sendBurst sends burstSize reads and moves at once, and says how long each waited
// for its 503.
func (s *site) sendBurst() (shed, admitted []time.Duration) {
	// Moves in one match wait in its line, where they take none of the 1,024 places.
	requests := append(slices.Repeat([]request{{path: s.path}}, 9), s.move())
	answers := make([]testkit.Answer, burstSize)
	var all sync.WaitGroup
	for i := range answers {
		all.Go(func() { answers[i] = s.send(requests[i%len(requests)]) })
	}
	all.Wait()
	for _, a := range answers {
		switch {
		case !unavailable(a):
			s.t.Fatalf("want 503 unavailable with Retry-After, got %s", a)
		case strings.Contains(string(a.Body), "The server is full"):
			shed = append(shed, a.Took)
		default:
			admitted = append(admitted, a.Took)
		}
	}
	return shed, admitted
}
