package web_test

import (
	"maps"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"digitduel/test/skip"
)

func isMove(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/expressions") }

// loseMoves keeps the page's moves from the server, until its network is mended.
func (p *page) loseMoves() {
	p.console.expect("net::ERR_")
	p.network.LoseRequests(isMove)
}

func (p *page) loseAnswersToMoves() {
	p.console.expect("net::ERR_")
	p.network.LoseAnswers(isMove)
}

func (p *page) cutNetwork() {
	p.console.expect("net::ERR_")
	p.network.Cut()
}

// visitPatiently opens a page that never gives up on a silent stream by itself, so that only a quicker way of
// noticing can pass a test.
func (s *site) visitPatiently() *page {
	s.t.Helper()
	p := s.visit("/")
	p.setTimers(9*time.Second, time.Hour)
	return p
}

func TestAMoveIsNeitherLostNorDoubled(t *testing.T) {
	var sentKeys sync.Map
	countKeys := func() int { return len(maps.Collect(sentKeys.Range)) }
	p := newSite(t).visitThrough(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if isMove(r) {
				sentKeys.Store(r.Header.Get("Idempotency-Key"), true)
			}
			forward.ServeHTTP(w, r)
		})
	}, "/#/new/local")
	p.shareScreen()

	// The move is made, but its answer never comes. On a shared screen, making
	// it again would play Alan's turn.
	p.loseAnswersToMoves()
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.reload()
	p.see(".moves", "Sending…")
	p.network.Mend()
	p.see(`.moves [aria-disabled="false"]`, "Play")
	p.see(".banner", "Alan’s turn")
	if moves, keys := p.count(".log .move"), countKeys(); moves != 1 || keys != 1 {
		t.Errorf("got %d moves under %d keys, want one of each", moves, keys)
	}

	// The move itself never arrives, until after a reload.
	p.loseMoves()
	p.play(winsGameOne)
	p.see("#connection", "Reconnecting…")
	p.reload()
	p.see(".moves", "Sending…")
	p.network.Mend()
	p.see(".ending", "Alan wins game 1")
	if moves, keys := p.count(".log .move"), countKeys(); moves != 2 || keys != 2 {
		t.Errorf("got %d moves under %d keys, want two of each", moves, keys)
	}
	p.seeCount("#complaint *", 0)
}

func TestSlowADelayedMoveOutlastsAnotherPlayersResignation(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	betty := s.visit("/#/new/online")
	betty.fill("Seats for others", "2")
	betty.fill("Seed", "host-first")
	code := betty.host("Betty")
	s.visit("/#/join/" + code).join("Alan")
	betty.see(".seats", "Alan")
	carol := s.visit("/#/join/" + code)
	carol.join("Carol")

	betty.loseMoves()
	betty.console.expect("status of 409")
	betty.play("1/0")
	carol.resign()
	betty.see(".log", "Carol resigned.")
	betty.network.Mend()
	betty.see(".banner", "Alan’s turn")
	betty.seeCount(".log .move", 1)
}

func TestResigningWaitsForAnUnansweredMove(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.shareScreen()
	p.loseAnswersToMoves()
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	// Not by position, which the notice about the unanswered move changes when it appears.
	await[bool](p, "Alan's button", `() => {
		[...document.querySelectorAll("button")].find(e => /^Resign.*Alan/.test(e.textContent)).click();
		return Boolean(document.querySelector("dialog[open]"));
	}`)
	p.click("Yes, resign")
	p.network.Mend()
	p.see(".ending", "Alan resigned")
}

func TestSlowTheClockGoesByTheServersTime(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	p := s.visit("/")
	eval[bool](p, `ms => { const now = Date.now; Date.now = () => now() + ms; return true }`, time.Hour.Milliseconds())
	s.createMatch(`"players":["Alan","Betty"],"rules":{"turn_seconds":300}`).openIn(p)
	p.see("[role=timer]", "4:")
}
