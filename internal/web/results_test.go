package web_test

import (
	"fmt"
	"testing"
)

func TestAResultNeverHidesTheNextGame(t *testing.T) {
	alan, betty := newSite(t).online("")
	player, spectator := betty.open(), alan.watch()
	betty.play(firstMove)
	alan.play(winsGameOne)

	spectator.see(".banner", "Game 2")
	spectator.see(".news", "Alan wins game 1.")

	player.see(".ending", "Alan wins game 1")
	player.see(".warning", "Game 2 has begun. Your turn.")
	player.press("7")
	player.see(".banner", "Game 2")
	player.seeDraft("7")
}

func TestAResultGivesWayToARunningClock(t *testing.T) {
	p := newSite(t).oneScreen(`"turn_seconds":300`)
	p.play("5+2-1*1")
	p.see(".banner", "Game 2")
	p.see(".news", "Betty wins game 1.")
	p.see("[role=timer]", ":")
}

func TestHiddenHandsAreRevealedAtTheEnd(t *testing.T) {
	host := &apiPlayer{site: newSite(t)}
	host.request("POST /matches",
		fmt.Sprintf(`{"players":["Alan","Betty"],"seed":%q,"rules":{"hidden_hands":true}}`, seed))
	p := host.watch()
	host.post("skips", "")
	host.play(winsGameOne)
	p.see(".log", "Drew 2 digits.")
	p.see(".log", "Alan wins game 1.")
	p.seeCount(`a[href^="#/review/"]`, 0)

	host.post("cancel", "")
	await[bool](p, "the digits drawn", `() => /Drew \d and \d\./.test(document.querySelector(".log").textContent)`)
	p.see(".log a", "Review game 1")
	p.seeCount(".log .move", 2)
}

func TestAnUnspentSkipCardIsSaidToExpire(t *testing.T) {
	p := newSite(t).oneScreen("")
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.play(winsGameOne)
	p.click("Next game")
	p.play(winsGameTwo)
	for _, place := range []string{".ending", ".log", "#announcements"} {
		p.see(place, "Betty’s unspent Skip card has expired.")
	}
	p.seeCount(".log .game_finished .muted", 1)
}

func TestASharedMatchSaysWhyAndShowsItsOptions(t *testing.T) {
	p := newSite(t).oneScreen(`"wins_needed":1,"finish_round":true`)
	p.see(".options", "Rounds played out")
	p.seeCount(".options code", 0)
	p.play("5+2-1*1")
	p.see(".banner", "Alan’s turn")
	p.play(winsGameOne)
	p.see(".ending", "share the match")
	p.see(".ending", "They reached 1 win in the same game.")
	p.see(".options code", seed)
}

func TestAnExpiredMatchSaysWhy(t *testing.T) {
	s := newSiteOnClock(t)
	alan := s.createMatch(`"players":["Alan"],"bots":["easy"],"rules":{"turn_seconds":5,"starting_hand_size":12}`)
	p := alan.open()
	for range 3 {
		s.passDeadline(alan.match)
	}
	p.see(".ending", "You ran out of time three turns in a row.")

}

func TestARematchOfferSaysWhoseItIsUntilItIsWithdrawn(t *testing.T) {
	alan, betty := newSite(t).online("")
	p := betty.open()
	alan.post("resignations", "")
	p.see(".ending", "You win the match")
	finished := alan.match

	alan.post("rematch", "")
	p.see(".offer", "Alan offered a rematch.")
	p.see(".rematch", "Join the rematch")
	watcher := alan.watch()
	watcher.see("main", "This is a rematch.")
	watcher.seeCount("input.code", 0)
	alan.post("cancel", "")
	p.see(".offer", "Alan withdrew the offer.")

	alan.match = finished
	alan.post("rematch", "")
	p.see(".offer", "Alan offered a rematch.")
	p.console.expect("status of 404")
	alan.request(fmt.Sprintf("DELETE /matches/%s", alan.match.ID), "")
	p.see(".offer", "The rematch is no longer on offer.")
	p.click("Rematch")
	p.see("h1", "Waiting for players")
}
