package web_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func tourOneScreen(t *testing.T) {
	p := newSite(t).oneScreen("")
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.click("Show the best play")
	p.see(".best", "Best play")
	p.tap(winsGameOne)
	p.see("#preview", "on target")
	p.audit("turn")
	p.clickIn(".moves", "Play")
	p.see(".ending", "Betty gets a Skip card")
	p.audit("game-over")

	p.click("Next game")
	p.tabTo("Resign")
	p.press(kb.Enter)
	p.see("dialog[open]", "Resign as Betty?")
	p.audit("resign")
	p.click("Keep playing")
	p.play("7-2")
	p.see(".feedback", "7 − 2 is 5, not 8.")
	p.see(".banner", "Alan’s turn")
	p.audit("wrong-answer")
}

func tourOptions(t *testing.T) {
	s := newSiteOnClock(t)
	p := s.visitor()
	open := func(rules string) *apiPlayer {
		t.Helper()
		both := s.createMatch(`"players":["Alan","Betty"],"rules":{` + rules + `}`)
		both.openIn(p).see(".banner", "Betty’s turn")
		return both
	}

	open(`"operators":"+-"`)
	p.press("5+1*1")
	p.see("#preview.bad", "plus and minus")
	p.audit("plus-and-minus")

	both := open(`"wins_needed":1,"finish_round":true`)
	both.play("5+2-1*1")
	p.see(".warning", "Last turn")
	p.audit("last-turn")
	both.play(winsGameOne)
	p.see(".ending", "share the match")
	p.audit("shared-match")

	both = open("")
	both.play(firstMove)
	both.play(winsGameOne)
	p.click("Next game")
	p.play(winsGameTwo)
	p.see(".ending", "Skip card has expired")
	p.audit("skip-card-expired")

	both = open(`"turn_seconds":5,"starting_hand_size":1,"target_min":5,"target_max":5,"penalty_digits":0`)
	both.play("5")
	s.passDeadline(both.match)
	p.see(".news", "Ran out of time.")
	p.audit("lost-turn")

	for _, race := range []bool{false, true} {
		s.playWithTwelveDigits(p, race)
		p.audit(fmt.Sprintf("twelve-digits-race-%t", race))
	}
}

func tourOnline(t *testing.T) {
	s := newSite(t)
	first := s.hostWithHiddenHands(markup, 1)
	second := first.admit("Betty")
	if slices.Equal(second.match.ToMove, second.match.YourSeats) {
		first, second = second, first
	}
	first.play(markup)
	p := first.watch()
	p.see(".log", "Drew 2 digits.")
	p.audit("watching")
	p.navigate("/#/deck").see("h1", "Score a deck")
	second.openIn(p).see(".banner", "Your turn")
	p.audit("clock")

	alan, betty := s.online("")
	betty.openIn(p)
	betty.play(firstMove)
	alan.play(winsGameOne)
	p.see(".warning", "Game 2 has begun. Your turn.")
	p.audit("next-game-begun")

	p.click("Next game")
	p.loseMoves()
	p.play("7-2")
	p.see(".moves", "Sending…")
	p.see("#connection", "Reconnecting…")
	p.audit("reconnecting")
	p.network.Mend()
	p.see(".banner", "Alan’s turn")

	alan.post("resignations", "")
	alan.post("rematch", "")
	p.see(".rematch", "Join the rematch")
	p.audit("rematch-offer")
	watcher := alan.watch()
	watcher.see("main", "This is a rematch.")
	watcher.audit("rematch-lobby")
}

func tourRaces(t *testing.T) {
	s := newSiteOnClock(t)
	alan := s.createMatch(`"players":["Alan"],"open_seats":2,"rules":{"race":true,"pause_seconds":10}`)
	betty, carol := alan.admit("Betty"), alan.admit("Carol")
	p := alan.open()
	p.see(".ready .countdown", "Game 1 starts in ")
	p.audit("get-ready")

	s.passDeadline(alan.match)
	p.see(".banner", "Your turn")
	p.press("7-7")
	betty.play("6")
	p.see(".player:has(.moved)", "Betty")
	p.audit("race")
	spectator := alan.watch()
	spectator.see(".player:has(.moved)", "Betty")
	spectator.audit("race-watching")
	carol.play(winsGameOne)
	p.see(".ending:has(.countdown) .winning", "= 6")
	p.audit("pause")

	practice := s.createMatch(`"players":["Alan"],"rules":{"race":true,"wins_needed":2}`)
	practice.openIn(p).click("Hint")
	p.see(".hint", "Hint: use your whole hand")
	p.audit("hint")
	p.play(winsGameOne)
	p.click("Next game")
	p.click("End practice")
	p.click("Yes, end it")
	p.see(".ending", "Practice is over")
	p.audit("practice-over")
}

func tourReplays(t *testing.T) {
	s := newSite(t)
	both := s.createMatch(`"players":["Alan","Betty"],"rules":{"wins_needed":1}`)
	both.play(firstMove)
	both.play(winsGameOne)
	p := both.open()
	p.see(".ending", "Alan wins the match")
	p.audit("match-over")
	p.click("Replay")
	p.clickIn(".stepper", "Next")
	p.click("Show the best play")
	p.see(".best", "with 4 digits")
	p.audit("replay")

	other := s.createMatch(`"players":["Alan","Betty"],"rules":{"wins_needed":1}`)
	other.play("5+(1")
	other.play(winsGameOne)
	p.navigate(fmt.Sprintf("/#/replay/%s/2", other.match.ID)).seeCount(".hands div:last-child .tile", 6)
	p.audit("replay-step")
	p.openReview(other, 1)
	p.see(".review", "never closed")
	p.audit("review-refused")

	alan, betty := s.online(`"wins_needed":2`)
	betty.play(firstMove)
	alan.play(winsGameOne)
	betty.play(winsGameTwo)
	betty.goTo(p, fmt.Sprintf("/review/%s/1", betty.match.ID)).see(".review .yours", "You played 5+1.")
	p.audit("review")

	alan, betty = s.online(`"race":true,"wins_needed":1`)
	alan.play(winsGameOne)
	betty.goTo(p, fmt.Sprintf("/review/%s/1", betty.match.ID)).see(".review .yours", "You had not moved")
	p.audit("review-race")
	p.navigate(fmt.Sprintf("/#/replay/%s/2", betty.match.ID)).see(".hands", "Hand before5776")
	p.audit("replay-race")
}
