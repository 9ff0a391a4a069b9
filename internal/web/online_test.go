package web_test

import (
	"strings"
	"testing"

	"digitduel/test/skip"
)

func TestSlowAnOnlineMatchOutlastsAReloadAndARestart(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteAsProcess(t)
	alan := s.visit("/#/new/online")
	alan.fill("Games to win", "2")
	alan.fill("Seed", seed)
	code := alan.host("Alan")

	betty := s.visit("/")
	betty.fill("Code or link", strings.ToLower(code))
	betty.clickIn(".inline", "Join")
	betty.join("Betty")

	// A draft and its focus outlast another player's move.
	alan.see(".banner", "Betty’s turn")
	alan.fill("Expression", "6+")
	betty.play(firstMove)
	alan.see(".banner", "Your turn")
	alan.see("#expression:focus", "6+")

	alan.reload()
	alan.see(".log", "5 + 1 = 6")
	alan.console.expect("net::ERR_")
	betty.console.expect("net::ERR_")
	s.server.Kill()
	alan.play(winsGameOne)
	alan.see(".moves", "Sending…")
	betty.see("#connection", "Reconnecting…")
	s.server.Start()

	alan.see(".ending", "You win game 1")
	betty.see(".ending", "Alan wins game 1")
	betty.seeCount("#connection *", 0)
	betty.seeCount(".log .move", 2)

	// Alan lingers over game 1 while Betty wins game 2, and misses neither ending.
	betty.click("Next game")
	betty.play(winsGameTwo)
	alan.see("#announcements", "Betty wins game 2")
	alan.see(".ending", "You win game 1")
	alan.click("Next game")
	alan.see(".ending", "Betty wins game 2")
	alan.click("Next game")

	betty.click("Next game")
	betty.play("6*4/(8/2)+0")
	betty.see(".feedback", "no hand holds")
	alan.play("4*6/(4-3)")
	betty.see(".banner", "Round 2")
	betty.play("8-(6+(4-4))")
	betty.see(".banner", "Alan’s turn")
	betty.resign()
	alan.see(".ending", "Betty resigned")
	alan.see(".ending", "You win the match")

	alan.click("Rematch")
	alan.see("h1", "Waiting for players")
	betty.click("Join the rematch")
	alan.see(".banner", "Game 1 · Round 1")
	betty.see(".banner", "Game 1 · Round 1")
}

const markup = `<img src=x onerror=alert(1)>`

func TestALobbyAndASpectator(t *testing.T) {
	s := newSiteOnClock(t)
	host := s.visit("/#/new/online")
	host.fill("Seats for others", "2")
	host.choose("turn_seconds", "300")
	host.click("Classic")
	host.click("Hide hands")
	code := host.host(markup)

	guest := s.visit("/#/join/" + code)
	guest.see("main", "At the table: "+markup)
	guest.console.expect("status of 409")
	guest.join(markup)
	guest.see(".fault", markup)
	guest.join("Betty")
	host.see(".seats", "Betty")
	guest.click("Leave")
	guest.see("h1", "Hit the target")
	host.see(".seats", "2 seats still free")
	guest.navigate("/#/join/" + code)
	guest.join("Carol")
	host.see(".seats", "Carol")

	watcher := s.visit(host.path())
	watcher.see(".seats", markup)
	host.click("Start now")
	watcher.see(".players", markup)
	s.passDeadline(host.shownMatch())
	watcher.seeCount(".players .tile.back", 8)
	watcher.seeCount(".composer", 0)
	guest.seeCount(".players .tile.back", 4)

	guest.see(".banner", "Round 1")
	first, second := host, guest
	if guest.text(".banner h2") == "Your turn" {
		first, second = guest, host
	}
	first.play(markup)
	first.see(".feedback", markup)
	second.see(".banner", "Your turn")
	watcher.seeCount(".log .move", 1)
	watcher.see(".log", "Drew 2 digits.")

	for _, p := range []*page{host, guest, watcher} {
		if n := p.count("main img, aside img"); n > 0 {
			t.Errorf("a player's text became %d elements", n)
		}
	}
}

// A browser allows a host six connections, which six streams would use up.
func TestSlowHiddenTabsLeaveConnectionsFree(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	visitor := newSite(t).visitorWithWindow()
	first := visitor.anotherTab().navigate("/#/new/local")
	first.shareScreen()
	var last *page
	for range 6 {
		last = visitor.anotherTab().navigate(first.path())
		last.see(".banner", "Betty’s turn")
	}
	last.play(firstMove)
	await[bool](first, "the hidden tab's title", `() => document.hidden && /^\u2068?Alan\u2069?’s turn/.test(document.title)`)
}
