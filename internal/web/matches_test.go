package web_test

import (
	"testing"

	"digitduel/test/skip"
)

func TestSlowTheMatchListKeepsUpAndPutsYourTurnFirst(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan := s.visit("/#/new/online")
	alan.fill("Seed", seed)
	betty := s.visit("/#/join/" + alan.host("Alan"))
	betty.join("Betty")
	alan.see(".banner", "Betty’s turn")
	alan.click("Matches")
	alan.see(".matches li", "Betty’s turn")
	alan.seeCount(".matches .yours", 0)

	// Newer matches do not push it off the first page.
	host := alan.user(s)
	for range 21 {
		host.request("POST /matches", `{"players":["Alan"],"rules":{"race":true}}`)
	}
	host.request("POST /matches", `{"open_seats":2}`)
	alan.see(".matches li:first-child", "An empty table")
	alan.see(".matches li:nth-child(2)", "Betty’s turn")
	alan.seeCount(".matches li", 21)
	alan.tabTo("An empty table")
	betty.play(firstMove)
	alan.see(".matches li:first-child.yours", "Your turn")
	alan.see(".matches li:nth-child(2) a:focus", "An empty table")

	alan.click("Show older matches")
	alan.seeCount("main form:not([hidden])", 0)
	alan.seeCount(".matches li", 23)
}

func TestSlowAHostCancelsAndDeletesFromTheList(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan := s.visit("/#/new/online")
	betty := s.visit("/#/join/" + alan.host("Alan"))
	betty.join("Betty")
	betty.see(".banner", "Game 1")
	betty.click("Matches")
	betty.see(".matches", "Alan v Betty")
	betty.seeCount(".matches button:not([hidden])", 0)

	alan.click("Matches")
	alan.clickIn(".matches", "Cancel")
	alan.click("Keep it")
	alan.clickIn(".matches", "Cancel")
	alan.click("Yes, cancel it")
	betty.see(".matches", "cancelled")
	alan.clickIn(".matches", "Delete")
	alan.click("Yes, delete it")
	alan.see("main .card", "will be listed here")
	betty.seeCount(".matches li", 0)
}
