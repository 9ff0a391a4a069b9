package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"digitduel/internal/wire"
)

// newUser makes a user through the API.
func (s *site) newUser(name string) *apiPlayer {
	s.t.Helper()
	user := &apiPlayer{site: s}
	user.request(http.MethodPut, "/me", fmt.Sprintf(`{"name":%q}`, name))
	return user
}

// hurry makes the page's timers of one length run out at once.
func (p *page) hurry(milliseconds int) {
	p.t.Helper()
	eval[bool](p, `length => {
		const real = setTimeout;
		window.setTimeout = (run, ms) => real(run, ms === length ? 0 : ms);
		return true;
	}`, milliseconds)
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
	s := newSite(t)
	alan, betty := s.visit("/"), s.visit("/")
	alan.see("h1", "Hit the target")
	alan.audit("home")
	alan.emulate(phones[1], "light")
	alan.seeWhole(".entry", ".daily-card", ".hero .inline")
	alan.click("Play now")
	alan.see(".field-fault", "Type a name")
	alan.playNow("Alan")
	alan.see("h1", "Finding an opponent")
	alan.reload()
	alan.see("main", "You play as Alan")
	betty.playNow("דנה")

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
	alan.audit("rated-result")

	betty.do(chromedp.Evaluate[chromedp.Void]("history.back(), ({})"))
	betty.see(".lead-note", "Your rating: 1338")
	betty.click("Matches")
	betty.see(".matches", "Rated")
	betty.seeNoControl("Delete", "Cancel")
	alan.click("Play again")
	alan.see("h1", "Finding an opponent")
}

func TestWaitingCanBeLeftAndOffersABot(t *testing.T) {
	s := newSite(t)
	left := make(chan bool, 10)
	p := s.visitURL(s.proxy(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			forward.ServeHTTP(w, r)
			if r.Method == http.MethodDelete {
				left <- true
			}
		})
	}) + "/#/play")
	p.playNow("Alan")
	p.click("Stop searching")
	p.see("h1", "Hit the target")
	select {
	case <-left:
	case <-time.After(patience):
		t.Fatal("the ticket was not given back")
	}

	p.hurry(15_000)
	p.click("Play now")
	p.see(".bot-offer", "not rated")
	p.audit("waiting")
	p.click("Race a bot instead")
	p.see(".players", "Medium Bot")
	if len(left) != 1 {
		t.Error("the ticket was kept during the bot's match")
	}
}

func TestLeavingTooLateOpensTheMatch(t *testing.T) {
	s := newSite(t)
	p, link := s.visitOverLink()
	p.playNow("Alan")
	p.see("h1", "Finding an opponent")
	link.cut()
	p.click("Stop searching")
	p.see("h1", "Hit the target")
	s.pairAt("/queue", p.user(s), s.newUser("Betty"))
	link.mend()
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
		a.request(http.MethodPut, queue, "")
		b.request(http.MethodPut, queue, "")
	}
}

// A room's match has the same rule as a rated one, and its clock can be short.
func TestRunningOutOfTimeTwiceIsExplained(t *testing.T) {
	s := newSite(t)
	host := &apiPlayer{site: s}
	host.request(http.MethodPost, "/rooms", `{"name":"Year 7","rules":{"race":false,"pause_seconds":0,"turn_seconds":5}}`)
	alan, betty := host.enrol("Alan"), host.enrol("Betty")
	host.inRoom(http.MethodPost, "/start")
	s.pairAt(fmt.Sprintf("/rooms/%s/queue", host.room.ID), alan, betty)
	alan.open().see(".ending", "ran out of time two turns in a row.")
}
