package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func (p *page) back() {
	p.t.Helper()
	p.do(chromedp.Evaluate[chromedp.Void]("history.back(), ({})"))
}

func (p *page) goHome() {
	p.t.Helper()
	p.clickIn("header", "Digit Duel")
	p.see("h1", "Hit the target")
}

func (p *page) setHidden(hidden bool) {
	p.t.Helper()
	eval[bool](p, `value => {
		Object.defineProperty(document, "hidden", {value, configurable: true});
		return document.dispatchEvent(new Event("visibilitychange"));
	}`, hidden)
}

func TestAMoveGivenOfflineIsSentFromAnotherScreen(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online("")
	p := betty.open()
	p.loseMoves()
	p.play(firstMove)
	p.goHome()
	p.reload()
	p.see(".ongoing", "Your turn")
	p.network.Mend()
	p.see(".ongoing", "Alan’s turn")

	// One that comes too late is reported there.
	alan.post("skips", "")
	p.clickIn(".ongoing", "Alan v Betty")
	p.console.expect("status of 409")
	p.loseMoves()
	p.play("2")
	p.goHome()
	betty.post("skips", "")
	p.network.Mend()
	p.see("#complaint", "That turn was over before your move arrived.")
}

func TestAMoveThatTheLastReleaseLeftUnansweredIsSent(t *testing.T) {
	s := newSite(t)
	_, betty := s.online("")
	p := s.visitor()
	eval[bool](p, `id => !localStorage.setItem("digitduel:pending:" + id,
		JSON.stringify({action: "expressions", body: {expression: "5+1", game: 1, round: 1, seat: 1}, key: "1-2-3-4"}))`, betty.match.ID)
	betty.openIn(p).see(".log", "5 + 1 = 6")
	await[bool](p, "the move to be forgotten", `() => !Object.keys(localStorage).join().includes("pending")`)
}

func TestACancelMadeOfflineIsGivenUp(t *testing.T) {
	s := newSite(t)
	host := s.createMatch(`"players":["Alan"],"open_seats":2`)
	p := host.open()
	p.setTimers(10*time.Second, 500*time.Millisecond)
	p.console.expect("net::ERR_")
	p.network.LoseRequests(func(r *http.Request) bool { return r.Method == http.MethodPost })
	p.click("Cancel the match")
	p.goHome()
	p.see("#complaint", "the match may not be cancelled")
	p.network.Mend()
	host.admit("Betty")
	p.reload()
	p.clickIn(".ongoing", "Alan v Betty")
	p.see(".seats", "Betty")
}

func TestAMatchThatStartsIsNeverHidden(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online(`"turn_seconds":300`)
	betty.post("resignations", "")
	p := alan.open()
	p.click("Rules")
	p.navigate("/#/deck")
	p.seeCount("dialog[open]", 0)
	p.back()

	// One who offered a rematch has gone back, and is reading the rules.
	p.click("Rematch")
	p.see("h1", "Waiting for")
	p.back()
	p.see(".offer", "You offered a rematch")
	p.click("Rules")
	betty.post("rematch", "")
	p.see("#activity", "Your match with Betty has started.")
	p.seeCount("dialog[open]", 0)
	p.click("Go to it")
	p.see(".banner", "Game 1")
	p.seeCount("#activity *", 0)
	p.click("Deck")
	p.see("#activity", "Your match with Betty is still going on.")

	host := s.createMatch(`"players":["Alan"],"open_seats":1,"rules":{"race":true}`)
	host.openIn(p).click("Rules")
	p.seeCount("dialog[open]", 1)
	host.admit("Carol")
	p.seeCount("dialog[open]", 0)
}

func TestPeopleComeFirstAndOnlyTheyAreCounted(t *testing.T) {
	s := newSite(t)
	_, betty := s.online("")
	for range 6 {
		(&apiPlayer{site: s, token: betty.token}).request("POST /matches", `{"players":["Betty"],"rules":{"race":true}}`)
	}
	betty.request("POST /rooms", `{"name":"Year 7"}`)
	p := betty.goTo(s.visitOnPhone(blankPath), "/")
	p.seeLines(".ongoing strong", "Alan v Betty", "Practice", "Year 7")
	p.see(".badge", "1 waiting for you")
	p.click("Matches")
	p.seeCount(".matches li", 7)
	p.see(".matches li:first-child", "Alan v Betty")
}

func TestAHiddenTabLeavesTheQueue(t *testing.T) {
	s := newSiteOnClock(t)
	tickets := make(chan string, 100)
	alan, betty := s.newUser("Alan"), s.newUser("Betty")
	p := alan.goTo(s.visitThrough(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			forward.ServeHTTP(w, r)
			if r.URL.Path == "/v1/queue" && strings.HasSuffix(r.Header.Get("Authorization"), alan.token) {
				tickets <- r.Method
			}
		})
	}, blankPath), "/play")
	testkit.Eventually(t, "a ticket is taken", func() bool { return len(tickets) > 0 })
	p.setHidden(true)
	testkit.Eventually(t, "it is given back", func() bool { return len(tickets) > 0 && <-tickets == http.MethodDelete })
	s.pairAt("/queue", betty, s.newUser("Carol"))
	if names := fmt.Sprint(betty.match.Players); strings.Contains(names, "Alan") || len(tickets) > 0 {
		t.Fatalf("the hidden tab made %d more requests, and Betty plays %s", len(tickets), names)
	}

	// A match then opens, even over the rules.
	p.setHidden(false)
	p.click("Rules")
	s.newUser("Dan").request("PUT /queue", "")
	p.see(".players", "Dan")
	p.seeCount("dialog[open]", 0)
}

func TestTheHomeScreenNoticesANewDay(t *testing.T) {
	s := newSiteOnClock(t)
	alan := s.newUser("Alan")
	alan.request("POST /daily", "")
	alan.post("resignations", "")
	p := alan.goTo(s.visitor(), "/")
	p.see(".daily-card", "See your attempt")
	p.setHidden(true)
	s.clock.Advance(24 * time.Hour)
	p.setHidden(false)
	p.see(".daily-card", "One deal for everyone")
}

func TestTheScreenStaysAwakeInAMatchAndOnTheProjector(t *testing.T) {
	s := newSite(t)
	p := s.visit("/")
	eval[bool](p, `() => {
		window.locks = 0;
		return !!(navigator.wakeLock.request = async () => (locks++, {release: () => locks--}));
	}`)
	seeLocks := func(n int) {
		t.Helper()
		await[bool](p, fmt.Sprint(n, " wake locks"), `n => locks === n`, n)
	}
	alan, betty := s.online("")
	alan.openIn(p)
	seeLocks(1)
	betty.post("resignations", "")
	seeLocks(0)

	host := s.createRoom()
	host.goTo(p, fmt.Sprintf("/room/%s/screen", host.room.ID))
	seeLocks(1)
	p.navigate("/#/deck")
	seeLocks(0)
}

func TestAWatcherIsLedToTheRematch(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online("")
	betty.post("resignations", "")
	p := alan.watch()
	p.see(".ending", "Alan wins")
	p.seeNoControl("Rematch")
	alan.post("rematch", "")
	p.see(".offer", "Alan offered a rematch.")
	betty.post("rematch", "")
	p.click("Watch the rematch")
	p.see(".banner", "Game 1")
	if shown := p.shownMatch(); shown.ID != betty.match.ID || shown.Status != wire.StatusActive {
		t.Errorf("the watcher sees %+v", shown)
	}
}
