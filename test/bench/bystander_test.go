package bench

import (
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"sync"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/job"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// The last byte of a loopback address, which the server's limits go by.
const (
	bystanderAddress = 2
	loadAddress      = 10 // and those after it
)

// from returns a caller at a loopback address, with a new token.
func from(server *testkit.Server, address int) testkit.Caller {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, byte(address))}}
	token, _ := game.NewToken()
	return testkit.Caller{URL: server.URL, Token: token, HTTP: &http.Client{Transport: &http.Transport{DialContext: dialer.DialContext, MaxIdleConnsPerHost: 256}}}
}

// as returns a caller at the same address with another token.
func as(c testkit.Caller, token string) testkit.Caller {
	c.Token = token
	return c
}

func withNewToken(c testkit.Caller) testkit.Caller {
	c.Token, _ = game.NewToken()
	return c
}

// serveFilled has fill use a server with no limits, and then starts one with default settings on the same database.
func serveFilled(b *testing.B, db testkit.Database, fill func(testkit.Caller)) *testkit.Server {
	unlimited := testkit.StartServer(b, append(db.Env(), "RATE_LIMIT=0")...)
	fill(from(unlimited, loadAddress))
	unlimited.Stop()
	return testkit.StartServer(b, db.Env()...)
}

// withBystander runs a load for a time, while someone at another address plays. It fails unless they are
// never refused, their median move takes at most three times as long as before the load, their deals
// are at most a second late, and the server stays under 300 MB. The load returns figures of its own.
func withBystander(b *testing.B, server *testkit.Server, length time.Duration, load func(context.Context) map[string]float64) {
	time.Sleep(warmUp)
	p := bystander{b, from(server, bystanderAddress)}
	quietly, cancel := context.WithTimeout(b.Context(), 2*time.Second)
	defer cancel()
	quiet, _ := p.play(quietly)

	loading, cancel := context.WithTimeout(b.Context(), length)
	defer cancel()
	var loader sync.WaitGroup
	var loadFigures map[string]float64
	loader.Go(func() { loadFigures = load(loading) })
	loaded, races := p.play(loading)
	loader.Wait()

	ratio, late, peak := percentile(loaded, 50)/percentile(quiet, 50), p.latestDeal(races), megabytes(b, server, "VmHWM")
	figures := map[string]float64{
		"quiet-ms": percentile(quiet, 50), "loaded-ms": percentile(loaded, 50), "p99-ms": percentile(loaded, 99), "late-ms": late.Seconds() * 1e3, "peak-MB": peak,
	}
	maps.Copy(figures, loadFigures)
	report(b, figures)
	if ratio > 3 || late > time.Second || peak >= 300 {
		b.Errorf("the bystander's moves took %.1f times as long, a deal was %s late, and the server took %.0f MB", ratio, late, peak)
	}
	if b.Failed() {
		b.Log(figures) // a benchmark that fails reports none
	}
}

type bystander struct {
	b *testing.B
	testkit.Caller
}

func (p bystander) create(body string) (path string) {
	var entry wire.Entry
	p.check(p.Call(p.b.Context(), "POST /v1/matches", body, &entry))
	return "/v1/matches/" + entry.Match.ID.String()
}

func (p bystander) check(err error) {
	if err != nil {
		p.b.Errorf("the bystander: %v", err)
	}
}

// play times a move every 25 ms, and now and then starts a race whose deal is due in a second.
func (p bystander) play(ctx context.Context) (millis []float64, races []string) {
	match := p.create(`{"players":["Alan","Betty"],"rules":{"wins_needed":9}}`)
	for job.Sleep(ctx, 25*time.Millisecond) {
		sent := time.Now()
		p.check(p.Call(p.b.Context(), "POST "+match+"/expressions", `{"expression":"7*8-4/2"}`, nil))
		millis = append(millis, time.Since(sent).Seconds()*1e3)
		if len(millis)%20 == 0 {
			races = append(races, p.create(`{"players":["Alan"],"rules":{"race":true,"pause_seconds":1}}`))
		}
	}
	return millis, races
}

// latestDeal is the most by which a race's deal missed its time. Nothing else changes such a race.
func (p bystander) latestDeal(races []string) (late time.Duration) {
	for _, path := range races {
		var m wire.Match
		testkit.Eventually(p.b, "the race is dealt", func() bool {
			p.check(p.Call(p.b.Context(), "GET "+path, nil, &m))
			return m.UpdatedAt.After(m.CreatedAt)
		})
		late = max(late, m.UpdatedAt.Sub(m.CreatedAt)-time.Second)
	}
	return late
}

// A tally counts what a load's requests came to.
type tally struct {
	b *testing.B

	mu              sync.Mutex
	served, refused float64
}

// count allows a refusal for the address's own limits, and a request that the load's end cuts short.
func (t *tally) count(ctx context.Context, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	refusal, _ := errors.AsType[testkit.Refusal](err)
	switch {
	case err == nil:
		t.served++
	case refusal.Status == http.StatusTooManyRequests || refusal.Status == http.StatusServiceUnavailable:
		t.refused++
	case ctx.Err() == nil:
		t.b.Errorf("the load: %v", err)
	}
}

// repeat begins a request so many times a second, whether or not the earlier ones have ended.
func repeat(ctx context.Context, b *testing.B, perSecond time.Duration, request func() error) map[string]float64 {
	t, ticker := tally{b: b}, time.NewTicker(time.Second/perSecond)
	defer ticker.Stop()
	var requests sync.WaitGroup
	for ctx.Err() == nil {
		requests.Go(func() { t.count(ctx, request()) })
		<-ticker.C
	}
	requests.Wait()
	if t.served == 0 {
		b.Error("none of the load was served")
	}
	return map[string]float64{"served": t.served, "refused": t.refused}
}
