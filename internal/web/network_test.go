package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A badNetwork stands between a page and the server, and loses what it is told to.
type badNetwork struct {
	loseMoves   atomic.Bool
	loseAnswers atomic.Bool
	keys        sync.Map // every Idempotency-Key that came with a move
	proxy       http.Handler
}

func (s *site) visitOverBadNetwork(path string) (*page, *badNetwork) {
	s.t.Helper()
	network := &badNetwork{}
	p := s.visitURL(s.proxy(func(forward http.Handler) http.Handler {
		network.proxy = forward
		return network
	}) + path)
	p.console.expect("net::ERR_")
	return p, network
}

func (n *badNetwork) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !strings.HasSuffix(r.URL.Path, "/expressions") {
		n.proxy.ServeHTTP(w, r)
		return
	}
	n.keys.Store(r.Header.Get("Idempotency-Key"), true)
	switch {
	case n.loseMoves.Load():
		panic(http.ErrAbortHandler)
	case n.loseAnswers.Load():
		n.proxy.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}
	n.proxy.ServeHTTP(w, r)
}

func (n *badNetwork) countKeys() (count int) {
	for range n.keys.Range {
		count++
	}
	return count
}

func TestAMoveIsNeitherLostNorDoubled(t *testing.T) {
	p, network := newSite(t).visitOverBadNetwork("/#/new/local")
	p.shareScreen()

	// The move is made, but its answer never comes. On a shared screen, making
	// it again would play Alan's turn.
	network.loseAnswers.Store(true)
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.reload()
	p.see(".moves", "Sending…")
	network.loseAnswers.Store(false)
	p.see(`.moves [aria-disabled="false"]`, "Play")
	p.see(".banner", "Alan’s turn")
	if moves, keys := p.count(".log .move"), network.countKeys(); moves != 1 || keys != 1 {
		t.Errorf("got %d moves under %d keys, want one of each", moves, keys)
	}

	// The move itself never arrives, until after a reload.
	network.loseMoves.Store(true)
	p.play(winsGameOne)
	p.see("#connection", "Reconnecting…")
	p.reload()
	p.see(".moves", "Sending…")
	network.loseMoves.Store(false)
	p.see(".ending", "Alan wins game 1")
	if moves, keys := p.count(".log .move"), network.countKeys(); moves != 2 || keys != 2 {
		t.Errorf("got %d moves under %d keys, want two of each", moves, keys)
	}
	p.seeCount("#complaint *", 0)
}

func TestADelayedMoveOutlastsAnotherPlayersResignation(t *testing.T) {
	s := newSite(t)
	betty, network := s.visitOverBadNetwork("/#/new/online")
	betty.fill("Seats for others", "2")
	betty.fill("Seed", "host-first")
	code := betty.host("Betty")
	s.visit("/#/join/" + code).join("Alan")
	betty.see(".seats", "Alan")
	carol := s.visit("/#/join/" + code)
	carol.join("Carol")

	network.loseMoves.Store(true)
	betty.console.expect("status of 409")
	betty.play("1/0")
	carol.resign()
	betty.see(".log", "Carol resigned.")
	network.loseMoves.Store(false)
	betty.see(".banner", "Alan’s turn")
	betty.seeCount(".log .move", 1)
}

func TestResigningWaitsForAnUnansweredMove(t *testing.T) {
	p, network := newSite(t).visitOverBadNetwork("/#/new/local")
	p.shareScreen()
	network.loseAnswers.Store(true)
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	// Not by position, which the notice about the unanswered move changes when it appears.
	await[bool](p, "Alan's button", `() => {
		[...document.querySelectorAll("button")].find(e => /^Resign.*Alan/.test(e.textContent)).click();
		return Boolean(document.querySelector("dialog[open]"));
	}`)
	p.click("Yes, resign")
	network.loseAnswers.Store(false)
	p.see(".ending", "Alan resigned")
}

func TestTheClockGoesByTheServersTime(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	eval[bool](p, `ms => { const now = Date.now; Date.now = () => now() + ms; return true }`, time.Hour.Milliseconds())
	p.choose("turn_seconds", "300")
	p.shareScreen()
	p.see("[role=timer]", "4:")
}
