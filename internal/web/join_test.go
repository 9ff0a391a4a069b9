package web_test

import (
	"strings"
	"testing"

	"digitduel/test/skip"
)

func TestSlowALatecomerIsToldWhatBecameOfTheMatch(t *testing.T) {
	skip.UnlessSlow(t, longCases)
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
	late.click("Watch the match")
	late.see(".banner", "Game 1")

	host.resign()
	late.click("New match")
	late.enterCode(code)
	late.see("h1", "This match has ended")
	late.click("See the result")
	late.see(".ending", "Betty wins the match")

	host.navigate("/#/new/online")
	code = host.host("Alan")
	host.click("Cancel the match")
	host.see("h1", "Hit the target")
	late.navigate("/#/join/" + code)
	late.see("h1", "This match was cancelled")
	late.seeCount(`main a[href^="#/match/"]`, 0)
}

func TestSlowLinksWorkAsPeopleCopyThem(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host := s.visit("/#/new/online")
	code := host.host("Alan")
	p := s.visit("/")
	for _, path := range []string{
		"/#/join/" + code + ".", "/#/join/" + code + "/", "/#/JOIN/" + strings.ToLower(code),
		"/#/join/" + code[:3] + "-" + code[3:], "/#/join/" + code[:3] + "%20" + code[3:] + ").",
	} {
		p.navigate(path)
		p.see(".join-code", code)
		p.clickIn("header", "Digit Duel")
		p.enterCode("Join me at " + p.origin + path)
		p.see(".join-code", code)
		p.clickIn("header", "Digit Duel")
		p.see("h1", "Hit the target")
	}
	p.navigate(strings.ToUpper(host.path()) + ".")
	p.see(".seats", "Alan")
}

func TestSlowRightToLeftNamesAreIsolated(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	const dana = "דנה"
	s := newSite(t)
	host := s.visit("/#/new/online")
	host.fill("Seats for others", "2")
	guest := s.visit("/#/join/" + host.host(dana))
	guest.see("main", "At the table: "+dana+". 2 seats free.")
	guest.see("main p bdi", dana)
	guest.console.expect("status of 409")
	guest.join(dana)
	guest.seeFieldFault("Your name", dana+" is taken")
	guest.see(".field-fault bdi", dana)
	guest.join("יוסי")
	host.see(".seats", "יוסי")
	host.click("Matches")
	host.see(".matches", dana+" v יוסי")
	host.seeCount(".matches strong bdi", 2)
}
