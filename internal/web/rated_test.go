package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/wire"
)

const botOfferAfter = 15 * time.Second

// newUser makes a user through the API.
func (s *site) newUser(name string) *apiPlayer {
	s.t.Helper()
	user := &apiPlayer{site: s}
	user.request("PUT /me", fmt.Sprintf(`{"name":%q}`, name))
	return user
}

func (p *page) playNow(name string) {
	p.t.Helper()
	p.fill("Your name", name)
	p.click("Play now")
}

func (p *page) seeNoControl(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		if eval[bool](p, `label => [...document.querySelectorAll("main :is(a, button)")].some(e =>
			e.checkVisibility() && e.textContent.startsWith(label))`, label) {
			p.t.Errorf("%s offers %q", p.path(), label)
		}
	}
}

func TestTwoStrangersPressPlayNowAndRace(t *testing.T) {
	s := newSiteOnClock(t)
	alan, betty := s.visit("/"), s.visit("/")
	alan.see("h1", "Hit the target")
	alan.emulate(phones[1], "light")
	alan.seeWhole(".entry", ".daily-card", ".hero .inline")
	alan.click("Play now")
	alan.see(".field-fault", "Type a name")
	alan.playNow("Alan")
	alan.see("h1", "Finding an opponent")
	alan.reload()
	alan.see("main", "You play as Alan")
	betty.playNow("דנה")

	s.passDeadline(betty.shownMatch())
	betty.play("call 555 0100")
	betty.see(".log", "call 555 0100")
	alan.seeCount(".log .move.bad", 1)
	if text := alan.text("main"); strings.Contains(text, "0100") || strings.Contains(text, "null") || alan.count(".typed") > 0 {
		t.Errorf("a stranger's refused expression shows as:\n%s", text)
	}
	alan.seeNoControl("Hint", "Cancel")
	betty.click("Resign")
	betty.see("dialog", "It counts as a loss")
	betty.click("Yes, resign")
	betty.see(".earned", "Rating 1338 −162")
	alan.see(".earned", "Rating 1662 +162")
	alan.seeNoControl("Rematch")

	betty.back()
	betty.see(".lead-note", "Your rating: 1338")
	betty.click("Matches")
	betty.see(".matches", "Rated")
	betty.seeNoControl("Delete", "Cancel")
	alan.click("Play again")
	alan.see("h1", "Finding an opponent")
}

func TestWaitingCanBeLeftAndOffersABot(t *testing.T) {
	s := newSiteOnClock(t)
	left := make(chan bool, 10)
	var token atomic.Value // since the tab's last visitor may still be giving a ticket back
	p := s.visitThrough(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPut {
				token.Store(r.Header.Get("Authorization"))
			}
			forward.ServeHTTP(w, r)
			if r.Method == http.MethodDelete && r.Header.Get("Authorization") == token.Load() {
				left <- true
			}
		})
	}, "/#/play")
	p.playNow("Alan")
	p.click("Stop searching")
	p.see("h1", "Hit the target")
	select {
	case <-left:
	case <-time.After(patience):
		t.Fatal("the ticket was not given back")
	}

	p.setTimers(botOfferAfter, 0)
	p.click("Play now")
	p.see(".bot-offer", "not rated")
	p.click("Race a bot instead")
	p.see(".players", "Medium Bot")
	if len(left) != 1 {
		t.Error("the ticket was kept during the bot's match")
	}
}

func TestLeavingTooLateOpensTheMatch(t *testing.T) {
	s := newSiteOnClock(t)
	p := s.visitPatiently()
	p.playNow("Alan")
	p.see("h1", "Finding an opponent")
	p.cutNetwork()
	p.click("Stop searching")
	p.see("h1", "Hit the target")
	s.pairAt("/queue", p.user(s), s.newUser("Betty"))
	p.network.Mend()
	p.see(".players", "Betty")
	p.see("#complaint", "You were paired before you left")
}

// user is the page's user, acting through the API.
func (p *page) user(s *site) *apiPlayer {
	p.t.Helper()
	return &apiPlayer{site: s, token: eval[string](p, `() => JSON.parse(localStorage.getItem("digitduel:token"))`)}
}

// pairAt has two players wait in a queue until they have a new match.
func (s *site) pairAt(queue string, a, b *apiPlayer) {
	s.t.Helper()
	a.match, b.match = wire.Match{}, wire.Match{}
	for deadline := time.Now().Add(patience); a.match.Version == 0 || b.match.Version == 0; time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("the users were not paired")
		}
		if s.clock != nil {
			s.clock.Advance(time.Second) // A wider gap of ratings is accepted after a wait.
		}
		a.request("PUT "+queue, "")
		b.request("PUT "+queue, "")
	}
}

// A room's match has the same rule as a rated one.
func TestRunningOutOfTimeTwiceIsExplained(t *testing.T) {
	s := newSiteOnClock(t)
	host := &apiPlayer{site: s}
	host.request("POST /rooms", `{"name":"Year 7","rules":{"race":false,"pause_seconds":0,"turn_seconds":5}}`)
	alan, betty := host.enrol("Alan"), host.enrol("Betty")
	host.startRoom()
	s.pairAt(fmt.Sprintf("/rooms/%s/queue", host.room.ID), alan, betty)
	p := alan.open()
	for range 3 {
		s.passDeadline(alan.match)
	}
	p.see(".ending", "ran out of time two turns in a row.")
}
