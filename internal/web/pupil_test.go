package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

const homework = `"solo":true,"minutes":10080,` + quickRules

// seeNoTraceOf waits until the page, its storage and its fields have none of the texts.
func (p *page) seeNoTraceOf(texts ...string) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("no trace of %q", texts), `texts => {
		const all = JSON.stringify([{...localStorage}, {...sessionStorage}, location.href, document.documentElement.outerHTML,
			[...document.querySelectorAll("input")].map(e => e.value)]);
		const found = texts.find(text => all.includes(text));
		if (found) throw new Error(all.substr(Math.max(all.indexOf(found) - 100, 0), 200));
		return true;
	}`, texts)
}

// seeNoHistoryOf checks the addresses and the titles that the tab can go back to.
func (p *page) seeNoHistoryOf(texts ...string) {
	p.t.Helper()
	history, err := run(p, chromedp.NavigationEntries())
	if err != nil {
		p.t.Fatal(err)
	}
	for _, entry := range history.Entries {
		for _, text := range texts {
			if strings.Contains(entry.URL+entry.Title, text) {
				p.t.Errorf("the history has %s, with the title %q", entry.URL, entry.Title)
			}
		}
	}
}

func TestSlowAPupilWhoLeavesKeepsHerWinAndLeavesNothingBehind(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	c := s.createClass("Lucía", "Tom")
	host := c.startRoom("Sums", homework)
	tablet := s.visitOnPhone("/")
	tablet.signIn(c, "Lucía")
	lucia := tablet.pupil(s)
	tablet.click("More bots and options")
	tablet.fill("Seed", "her secret")
	tablet.back()
	tablet.click("Sums")
	tablet.see(".banner", "Your turn")
	tablet.seeWhole("#not-me", ".moves")
	match := tablet.ownMatch(s)
	tablet.click("Digit Duel")
	tablet.click("Sums")

	// Her winning move is still on its way when the next child takes over.
	tablet.loseMoves()
	tablet.play(bestSum(match))
	tablet.see("#connection", "Reconnecting")
	tablet.signOut("Lucía")
	traces := []string{"Lucía", "her secret", lucia.token[len(lucia.token)-8:], match.ID.String(), c.codeOf("Lucía")}
	tablet.seeNoTraceOf(append(traces, "digitduel:pupil")...)
	tablet.seeCookie("")
	tablet.signIn(c, "Tom")
	tablet.network.Mend()
	testkit.Eventually(t, "her token is withdrawn", func() bool { return s.status(lucia.token) == http.StatusUnauthorized })

	// Back reaches none of her screens.
	for range 2 {
		eval[bool](tablet, `() => new Promise(moved => (addEventListener("popstate", () => setTimeout(moved, 0, true)), history.back()))`)
		tablet.see("h1", "Hello, Tom")
		tablet.seeNoTraceOf(traces...)
	}
	tablet.seeNoHistoryOf("Lucía", c.codeOf("Lucía"), c.codeOf("Tom"))
	tablet.navigate("/#/match/"+match.ID.String()).see("h1", "Not for your class")

	other := s.visitor().scan(c.codeOf("Lucía"))
	other.click("My lessons and homework")
	other.see("h1", "My lessons and homework")
	other.click("Sums")
	other.see(".member", "You have won 1 match.")
	other.click("Your turns")
	other.see(".turns", "That emptied the hand.")
	if room := fetch[wire.Room](host, "GET /rooms/"+host.room.ID.String(), nil); room.Members[0].Points != 2 {
		t.Errorf("the room's members are %+v", room.Members)
	}
}

func TestSlowAPupilLeavesEveryTabAndNeedsNoNetworkForIt(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	c := s.createClass("Lucía", "Tom")
	c.startRoom("Sums", homework)
	owner, window := s.newUser("Alan"), s.visitorWithWindow()
	first := owner.goTo(window.anotherTab(), "/")
	first.signIn(c, "Lucía")
	first.click("Sums")
	first.see(".banner", "Your turn")
	first.fill("Expression", "7+7+7")
	asleep := window.anotherTab().navigate("/#/new/bot")
	asleep.fill("Seed", "her secret")
	asleep.navigate(blankPath)

	// A camera opens the next child's card in a tab of its own.
	scanned := window.anotherTab().scan(c.codeOf("Tom"))
	scanned.see("h1", "Hello, Tom")
	await[bool](first, "Tom's screen", `() => document.querySelector("h1").textContent === "Hello, Tom"`)
	asleep.navigate("/#/new/bot").see("#not-me", "Not Tom?")
	for _, tab := range []*page{first, asleep, scanned} {
		tab.seeNoTraceOf("Lucía", "7+7+7", "her secret", c.codeOf("Tom"))
		tab.seeNoHistoryOf("Lucía", c.codeOf("Tom"))
		tab.console.expect("net::ERR_")
	}

	window.network.Cut()
	scanned.signOut("Tom")
	for _, tab := range []*page{first, asleep, scanned} {
		tab.seeNoTraceOf("Tom", "digitduel:pupil")
	}
	window.network.Mend()
	// The device's own account is as it was.
	scanned.goHome()
	scanned.click("Profile")
	scanned.see("h1", "Alan")
	scanned.seeCookie(owner.token)
}

func TestAPupilWhoLeavesTheQueueIsNotPaired(t *testing.T) {
	s := newSiteOnClock(t)
	c := s.createClass("Lucía")
	host := c.startRoom("Monday", `"minutes":20`)
	tablet := s.visitor().scan(c.codeOf("Lucía"))
	waiting := func(n int) func() bool {
		return func() bool { return fetch[wire.Room](host, "GET /rooms/"+host.room.ID.String(), nil).WaitingCount == n }
	}
	tablet.click("Monday")
	testkit.Eventually(t, "she waits", waiting(1))
	tablet.signOut("Lucía")
	testkit.Eventually(t, "her ticket is given back", waiting(0))
}

func TestSlowAPupilsScreensHaveNoWayToStrangers(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	c := s.createClass("Lucía")
	c.startRoom("Sums", homework)
	alan, _ := s.online("")
	alan.post("resignations", "")
	lobby, room := s.createMatch(`"players":["Alan"],"open_seats":1`), s.createRoom()
	room.enrol("Alan")
	p := s.visitor().scan(c.codeOf("Lucía"))
	p.click("Race a bot")
	p.resign()
	p.see(".ending", "wins the match")
	p.click("Digit Duel")
	p.click("Sums")
	p.playToTheEnd(s)

	// Every link is followed, from her home screen on.
	seen := map[string]bool{"#/": true}
	for next := []string{"#/"}; len(next) > 0; next = next[1:] {
		p.navigate(blankPath).navigate("/" + next[0])
		p.see("#not-me", "Not Lucía?")
		p.seeCount("main .loading", 0)
		p.seeNoControl("Copy link", "Join")
		if strings.Contains(p.text("main"), "Not for your class") {
			t.Errorf("a link leads to %s", next[0])
		}
		for _, link := range eval[[]string](p, `() => [...document.links].filter(a => a.checkVisibility()).map(a => a.getAttribute("href"))`) {
			if !strings.HasPrefix(link, "#/") {
				t.Errorf("%s links to %s", next[0], link)
			} else if !seen[link] && !strings.HasSuffix(link, "/play") {
				seen[link], next = true, append(next, link)
			}
		}
	}
	if len(seen) < 10 {
		t.Errorf("only %v were reached", seen)
	}

	p.console.expect("status of 403")
	match, inRoom := alan.match.ID.String(), "/room/"+room.room.ID.String()
	for _, typed := range []string{
		"/play", "/daily", "/leaderboard", "/me", "/user/" + match, "/new/online", "/new/room", "/classes", "/class/" + c.id + "/cards",
		"/join/" + *lobby.match.JoinCode, "/join/" + *room.room.JoinCode, "/match/" + lobby.match.ID.String(),
		"/match/" + match, "/replay/" + match, "/review/" + match + "/1", inRoom, inRoom + "/play", inRoom + "/screen", inRoom + "/screen/" + match,
	} {
		p.navigate("/#"+typed).see("h1", "Not for your class")
		p.click("Back to the start")
		p.see("h1", "Hello, Lucía")
	}
}

func TestSlowAPupilPractisesAtEachLevel(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	p := s.visitor().scan(s.createClass("Lucía").codeOf("Lucía"))
	for level, want := range levels {
		p.clickIn(".practice-levels", level)
		if got := levelOf(p.ownMatch(s).Rules); got != want {
			t.Errorf("%s gave %s, want %s", level, got, want)
		}
		p.back()
	}
}

func TestACardSignsInOnATabletWhoseLastPupilNeverSignedOut(t *testing.T) {
	s := newSiteOnClock(t)
	c := s.createClass("Lucía", "Tom")
	tablet := s.visitor().scan(c.codeOf("Lucía"))
	tablet.see("h1", "Hello, Lucía")
	tablet.navigate(blankPath)
	s.clock.Advance(7 * 24 * time.Hour)
	tablet.console.expect("status of 40")
	tablet.scan(c.codeOf("Tom")).see("h1", "Hello, Tom")
	tablet.seeCount("#ending .toast", 0)

	// A child whose card is refused does not carry on as the last one.
	tablet.navigate(blankPath)
	tablet.scan("BCDFGHJKLM").see("main", "No card has that code.")
	tablet.seeNoTraceOf("Tom", "digitduel:pupil")

	tablet.signIn(c, "Lucía")
	tablet.signOut("Lucía")
	tablet.seeNoControl("Matches", "Leaderboard", "Profile", "Deck")
}
