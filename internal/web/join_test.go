package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestALatecomerIsToldWhatBecameOfTheMatch(t *testing.T) {
	s := newSite(t)
	host := s.visit("/#/new/online")
	code := host.host("Alan")
	late := s.visit("/#/join/" + code)
	late.console.expect("status of 40")
	late.see("h1", "Take a seat")
	s.visit("/#/join/" + code).join("Betty")
	host.see(".banner", "Game 1")

	late.join("Carol")
	late.see("h1", "This match has started")
	late.reload()
	late.see("main", "At the table: Alan and Betty.")
	late.audit("join-late")
	late.click("Watch the match")
	late.see(".banner", "Game 1")

	host.resign()
	late.click("New match")
	late.enterCode(code)
	late.see("h1", "This match has ended")
	late.click("See the result")
	late.see(".ending", "Betty wins the match")

	host.do(chromedp.Navigate(s.server.URL + "/#/new/online"))
	code = host.host("Alan")
	host.click("Cancel the match")
	host.see("h1", "Hit the target")
	late.do(chromedp.Navigate(s.server.URL + "/#/join/" + code))
	late.see("h1", "This match was cancelled")
	late.seeCount(`main a[href^="#/match/"]`, 0)
}

func TestLinksWorkAsPeopleCopyThem(t *testing.T) {
	s := newSite(t)
	host := s.visit("/#/new/online")
	code := host.host("Alan")
	p := s.visit("/")
	for _, path := range []string{
		"/#/join/" + code + ".", "/#/join/" + code + "/", "/#/JOIN/" + strings.ToLower(code),
		"/#/join/" + code[:3] + "-" + code[3:], "/#/join/" + code[:3] + "%20" + code[3:] + ").",
	} {
		p.do(chromedp.Navigate(s.server.URL + path))
		p.see(".join-code", code)
		p.clickIn("header", "Digit Duel")
		p.enterCode("Join me at " + s.server.URL + path)
		p.see(".join-code", code)
		p.clickIn("header", "Digit Duel")
		p.see("h1", "Hit the target")
	}
	p.do(chromedp.Navigate(s.server.URL + strings.ToUpper(host.path()) + "."))
	p.see(".seats", "Alan")
}

func TestRightToLeftNamesAreIsolated(t *testing.T) {
	const dana, isolated = "דנה", "\u2068דנה\u2069"
	s := newSite(t)
	host := s.visit("/#/new/online")
	host.fill("Seats for others", "2")
	guest := s.visit("/#/join/" + host.host(dana))
	guest.see("main", "At the table: "+isolated+". 2 seats free.")
	guest.console.expect("status of 409")
	guest.join(dana)
	guest.seeFieldFault("Your name", isolated+" is taken")
	guest.audit("join-rtl")
	guest.join("יוסי")
	host.see(".seats", "יוסי")
	host.click("Matches")
	host.see(".matches", isolated+" v \u2068יוסי\u2069")
}
