package web_test

import (
	"testing"

	"digitduel/test/skip"
)

func TestSlowAHostRemovesAGuestFromTheLobbyAndFromPlay(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan := s.createMatch(`"players":["Alan"],"open_seats":4`)
	host, rude := alan.open(), alan.admit("Rude").open()
	host.seeQRCodeOf(host.origin + "/#/join/" + *alan.match.JoinCode)
	rude.seeCount(".seats button", 0)
	host.see(".seats", "Rude")
	host.click("Remove Rude")
	host.click("Yes, remove")
	rude.see(".warning", "The host has removed you from this table.")
	rude.reload()
	rude.see(".warning", "The host has removed you from this table.")
	rude.seeCount(".join-code, .qr", 0)

	betty := alan.admit("Betty").open()
	alan.admit("Carol")
	host.see(".seats", "Carol")
	host.click("Start now")
	host.see(".banner", "Game 1")
	host.click("Remove Betty")
	host.click("Yes, remove")
	betty.see(".warning", "The host has removed you from this match.")
	host.see(".news", "The host removed Betty.")
	host.click("Remove Carol")
	host.click("Yes, remove")
	host.see(".ending", "You win the match")
}
