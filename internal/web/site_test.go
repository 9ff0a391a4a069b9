package web_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"digitduel/internal/wire"
	"digitduel/test/flaky"
	"digitduel/test/testkit"
)

// A site is the server that a test's visitors reach.
type site struct {
	t      *testing.T
	url    string
	clock  *testkit.Clock  // of a site from newSiteOnClock
	server *testkit.Server // of a site from newSiteAsProcess
}

// running limits the tests that run at once. More of them would need more tabs, and would gain no time on two cores.
var running = make(chan struct{}, 3)

// begin also makes the test a parallel one.
func begin(t *testing.T) *site {
	t.Helper()
	browser(t)
	t.Parallel()
	running <- struct{}{}
	t.Cleanup(func() { <-running })
	return &site{t: t}
}

// newSite uses the server that the package shares.
func newSite(t *testing.T) *site {
	t.Helper()
	s := begin(t)
	s.url = testkit.SharedInstance(t)
	return s
}

// newSiteOnClock is for a test that moves the clock, or needs the rated queue, the leaderboard or the day to itself.
func newSiteOnClock(t *testing.T) *site {
	t.Helper()
	s := begin(t)
	s.clock = &testkit.Clock{}
	s.url = testkit.StartInstance(t, testkit.SQLite(t), s.clock).URL
	return s
}

// newSiteAsProcess is for a test that kills the server, or gives it settings.
func newSiteAsProcess(t *testing.T, settings ...string) *site {
	t.Helper()
	s := begin(t)
	s.server = testkit.StartServer(t, settings...)
	s.url = s.server.URL
	return s
}

type middleware = func(next http.Handler) http.Handler

func unchanged(next http.Handler) http.Handler { return next }

// visit opens a path as a new visitor, who shares no storage with any other.
func (s *site) visit(path string) *page {
	s.t.Helper()
	return s.visitThrough(unchanged, path)
}

// visitThrough is like visit, but the page's requests go through wrap, unless they are for files in the cache.
func (s *site) visitThrough(wrap middleware, path string) *page {
	s.t.Helper()
	b := takeTab(s.t)
	return s.admitTo(b, wrap, b.giveBack).navigate(path)
}

// visitUncached is like visitThrough, in a new window with nothing in its cache.
func (s *site) visitUncached(wrap middleware, path string) *page {
	s.t.Helper()
	b := newTab(s.t, true)
	return s.admitTo(b, wrap, b.close).navigate(path)
}

// visitor is a new visitor who has not opened the client yet.
func (s *site) visitor() *page {
	s.t.Helper()
	b := takeTab(s.t)
	return s.admitTo(b, unchanged, b.giveBack)
}

func (s *site) admitTo(b *tab, wrap middleware, leave func()) *page {
	s.t.Helper()
	network := flaky.New(s.t, s.url)
	b.route.Store(new(wrap(network)))
	p := newPage(s.t, b, leave)
	p.network = network
	return p
}

// visitorWithWindow is like visitor, for a test that opens other tabs or needs what comes with a drawn frame,
// such as a dialog's close event.
func (s *site) visitorWithWindow() *page {
	s.t.Helper()
	b := newTab(s.t, true)
	return s.admitTo(b, unchanged, b.close)
}

// anotherTab opens a tab in the visitor's window, and so hides those that it opened before.
func (p *page) anotherTab() *page {
	p.t.Helper()
	b := &tab{origin: p.origin}
	b.open(p.ctx, p.t, chromedp.WithNewWindow(false))
	return newPage(p.t, b, b.close)
}

// passDeadline moves the clock to the end of a match's pause or turn, and waits until the server has acted on it.
func (s *site) passDeadline(match wire.Match) {
	s.t.Helper()
	before := s.current(match)
	if before.Deadline == nil {
		s.t.Fatalf("the match has no deadline: %+v", before)
	}
	s.clock.Advance(max(before.Deadline.Sub(s.clock.Now()), 0) + time.Millisecond)
	testkit.Eventually(s.t, "the deadline is applied", func() bool { return s.current(match).Version > before.Version })
}

// current is a match as the server has it now.
func (s *site) current(match wire.Match) (now wire.Match) {
	s.t.Helper()
	if err := (testkit.Caller{URL: s.url}).Call(s.t.Context(), "GET /v1/matches/"+match.ID.String(), nil, &now); err != nil {
		s.t.Fatal(err)
	}
	return now
}
