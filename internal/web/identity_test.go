package web_test

import (
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// profileName is the name of the player's user, or "" if there is none.
func (a *apiPlayer) profileName() string {
	var user wire.User
	_ = testkit.Caller{URL: a.site.url, Token: a.token}.Call(a.site.t.Context(), "GET /v1/me", nil, &user)
	return user.Name
}

func TestOnlyRenamingRenames(t *testing.T) {
	s := newSiteOnClock(t)
	alan := s.newUser("Alan")
	// This browser does not know of the profile yet, and last sat in a lobby under a nickname.
	p := alan.goTo(s.visitor(), "/join/"+*s.createMatch(`"players":["Betty"],"open_seats":2`).match.JoinCode)
	p.join("Zorro")
	p.see(".seats", "Zorro")
	p.goHome()
	p.click("Play now")
	p.see("main", "You play as Alan")

	p.click("Stop searching")
	p.see(".playing-as", "You play as Alan")
	alan.request("PUT /me", `{"name":"Alan T"}`)
	p.click("Play now")
	p.see("h1", "Finding an opponent")
	p.see("main", "You play as Alan T")
	if name := alan.profileName(); name != "Alan T" {
		t.Errorf("the profile is now called %q", name)
	}
}

func TestATabActsAsTheProfileThatItShows(t *testing.T) {
	s := newSite(t)
	alan, betty := s.newUser("Alan"), s.newUser("Betty")
	first := alan.goTo(s.visitorWithWindow(), "/me")
	first.see("h1", "Alan")
	first.click("Delete my profile")
	second := first.anotherTab().navigate("/#/me")
	second.see("h1", "Alan")
	betty.goTo(second, "/deck")
	first.see("h1", "Betty")
	first.seeCount("dialog[open]", 0)

	// A tab that has not heard of a switch still deletes the one that it shows. The first would tell it.
	first.navigate(blankPath)
	second.console.expect("status of 404")
	second.click("Profile")
	second.see("h1", "Betty")
	eval[bool](second, `token => !localStorage.setItem("digitduel:token", JSON.stringify(token))`, alan.token)
	second.click("Delete my profile")
	second.click("Yes, delete it")
	second.see("h1", "Alan")
	if a, b := alan.profileName(), betty.profileName(); a != "Alan" || b != "" {
		t.Errorf("the profiles that are left are %q and %q", a, b)
	}
}

// visitAfter opens the client with a script run before its own.
func (s *site) visitAfter(source, path string) *page {
	s.t.Helper()
	p := s.visitor()
	script, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	if err != nil {
		s.t.Fatal(err)
	}
	defer p.do(send(cdppage.RemoveScriptToEvaluateOnNewDocument, cdppage.RemoveScriptToEvaluateOnNewDocumentParams(script)))
	return p.navigate(path)
}

// blockStorage does what a browser does when site data is blocked, until the page is left.
const blockStorage = `for (const area of ["localStorage", "sessionStorage"])
	Object.defineProperty(window, area, {get() { throw new DOMException("", "SecurityError") }})`

func TestWithStorageBlockedAPlayerIsWarnedAndCanPlay(t *testing.T) {
	p := newSite(t).visitAfter(blockStorage, "/#/new/local")
	p.see("h1", "Share one screen")
	p.seeCount("#unsaved *", 0)
	p.shareScreen()
	p.see("#unsaved", "a reload or closing the tab loses your seats")
	p.clickIn("#unsaved", "Dismiss")
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.seeCount("#unsaved *", 0)
}
