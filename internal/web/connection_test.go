package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

// A link stands between a page and the server. While it is cut, requests fail. Streams that were open when it
// was cut stay open for good and carry nothing, as after a change of network.
type link struct {
	down    atomic.Bool
	cuts    atomic.Int32
	forward http.Handler
}

func (l *link) cut()  { l.down.Store(true); l.cuts.Add(1) }
func (l *link) mend() { l.down.Store(false) }

func (l *link) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if l.down.Load() {
		panic(http.ErrAbortHandler)
	}
	if strings.HasSuffix(r.URL.Path, "/stream") {
		w = cuttableStream{w, l, l.cuts.Load()}
	}
	l.forward.ServeHTTP(w, r)
}

type cuttableStream struct {
	http.ResponseWriter
	link       *link
	cutsBefore int32
}

func (s cuttableStream) Unwrap() http.ResponseWriter { return s.ResponseWriter }

func (s cuttableStream) Write(data []byte) (int, error) {
	if s.link.cuts.Load() > s.cutsBefore {
		return len(data), nil
	}
	return s.ResponseWriter.Write(data)
}

// visitOverLink opens a page that never gives up on a silent stream by itself, so that only a quicker way of
// noticing can pass a test.
func (s *site) visitOverLink() (*page, *link) {
	s.t.Helper()
	l := &link{}
	p := s.visitURL(s.proxy(func(forward http.Handler) http.Handler {
		l.forward = forward
		return l
	}))
	p.console.expect("net::ERR_")
	eval[bool](p, `() => {
		const real = setTimeout;
		window.setTimeout = (run, ms) => ms === 35000 ? 0 : real(run, ms);
		return true;
	}`)
	return p, l
}

func TestADeadStreamIsReplacedWhenTheNetworkOrTheTabComesBack(t *testing.T) {
	s := newSite(t)
	for _, comeBack := range []string{
		`() => dispatchEvent(new Event("online"))`,
		`() => document.dispatchEvent(new Event("visibilitychange"))`,
	} {
		alan, betty := s.online("")
		p, link := s.visitOverLink()
		alan.openIn(p)
		link.cut()
		betty.play(firstMove)
		link.mend()
		eval[bool](p, comeBack)
		p.see(".banner", "Your turn")
	}
}

func TestADeadStreamIsReplacedWhenADeadlinePasses(t *testing.T) {
	s := newSite(t)
	p, link := s.visitOverLink()
	alan, _ := s.online(`"turn_seconds":5,"penalty_digits":0`)
	alan.openIn(p)
	link.cut()
	moves := p.count(".log .move")
	link.mend()
	await[bool](p, "news of the timeout", `n => document.querySelectorAll(".log .move").length > n`, moves)
}

func TestADeadStreamIsReplacedWhenAnAnswerIsAheadOfIt(t *testing.T) {
	s := newSite(t)
	host := s.createMatch(`"players":["Alan","Betty"],"open_seats":1`)
	carol := host.admit("Carol")
	p, link := s.visitOverLink()
	host.openIn(p)
	link.cut()
	carol.post("resignations", "")
	link.mend()
	p.clickIn(".moves", "Skip")
	p.see(".log", "Carol resigned.")
	p.see(".log", "Skipped.")
}

func TestOfflineIsSaidAndAClockedTurnRetriesEverySecond(t *testing.T) {
	s := newSite(t)
	alan, _ := s.online(`"turn_seconds":86400`)
	p, link := s.visitOverLink()
	alan.openIn(p)
	link.cut()
	// The waits that the page asks for are noted, since a slow machine would stretch the real ones.
	eval[bool](p, `() => {
		const {setTimeout: realTimeout, fetch: realFetch} = window;
		let failed = false;
		window.waits = [];
		window.fetch = (...call) => realFetch(...call).catch(error => { failed = true; throw error });
		window.setTimeout = (run, ms) => {
			if (failed) waits.push(ms);
			failed = false;
			return realTimeout(run, ms);
		};
		Object.defineProperty(navigator, "onLine", {value: false});
		return dispatchEvent(new Event("offline"));
	}`)
	p.see("#connection", "You are offline.")
	if longest := await[float64](p, "five retries", `() => waits.length < 5 ? 0 : Math.max(...waits)`); longest > 1000 {
		t.Errorf("waited %.0f ms before a retry", longest)
	}
	link.mend()
	p.seeCount("#connection *", 0)
}

func TestTheNoticeOfALateMoveGoesWhenPlayGoesOn(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online("")
	p, network := s.visitOverBadNetwork("/")
	betty.openIn(p).console.expect("status of 409")
	network.loseMoves.Store(true)
	p.play("5+2-1*1")
	p.see(".moves", "Sending…")
	betty.post("skips", "")
	network.loseMoves.Store(false)
	p.see(".warning", "That turn was over before your move arrived.")
	p.see("#announcements", "That turn was over before your move arrived.")

	alan.play("6")
	p.see(".banner", "Round 2")
	p.seeCount(".warning:not(:empty)", 0)
}
