package web_test

import (
	"fmt"
	"testing"
)

func (p *page) openReview(a *apiPlayer, game int) {
	p.t.Helper()
	p.navigate(fmt.Sprintf("/#/review/%s/%d", a.match.ID, game))
}

func TestAReviewComparesEachTurnWithTheBestPlay(t *testing.T) {
	alan, betty := newSite(t).online(`"wins_needed":2`)
	betty.play(firstMove)
	alan.play(winsGameOne)
	p := betty.open()
	p.clickIn(".log", "Review game 1")
	p.see("main", "Alan wins game 1. It took 1 round.")
	p.see(".review .yours", "You played 5+1. (2−1)×5+1 would have won.")
	p.see(".review .yours .tiles", "5211")
	p.see(".review .yours .muted", "\u00a0s")
	p.see(".review li:not(.yours)", "Alan played 6+(7−7)×5. That emptied the hand.")

	p.openReview(betty, 2)
	p.see("main", "Game 2 of this match has not been played to its end.")
	betty.play(winsGameTwo)
	p.reload()
	p.see(".review .yours", "That emptied the hand.")
	p.clickIn(".games", "Game 1")
	p.see(".review .yours", "You played 5+1.")
	p.click("Back to the match")
	p.see(".players", "Alan")
}

func TestAReviewWaitsWhileHandsAreHidden(t *testing.T) {
	alan := newSite(t).createMatch(`"players":["Alan","Betty"],"rules":{"hidden_hands":true}`)
	alan.play("5-1")
	alan.play(winsGameOne)
	p := alan.watch()
	p.openReview(alan, 1)
	p.see("main", "Hands are hidden until the match is over.")
	alan.post("cancel", "{}")
	p.reload()
	p.see(".review .bad", "Betty played 5−1, which is not 6. (2−1)×5+1 would have won.")
}

func TestAReviewSaysWhyAnExpressionWasRefused(t *testing.T) {
	s := newSite(t)
	all := s.createMatch(`"players":["Alan","Betty","Carol"],"rules":{"race":true,"wins_needed":1}`)
	all.post("expressions", `{"seat":0,"expression":"5+(1"}`)
	all.post("expressions", `{"seat":1,"expression":"9-3"}`)
	all.post("expressions", fmt.Sprintf(`{"seat":2,"expression":%q}`, winsGameOne))
	p := s.visit(fmt.Sprintf("/#/review/%s/1", all.match.ID))
	p.see(".review li:nth-child(1)", "never closed")
	p.see(".review li:nth-child(1) .typed", "5+(1")
	p.see(".review li:nth-child(2)", "The hand has no 9")
}

func TestARaceInTheListTheReviewAndTheReplay(t *testing.T) {
	alan, betty := newSite(t).online(`"race":true,"wins_needed":1`)
	p := betty.open()
	p.click("Matches")
	p.see(".matches .yours", "Race · ")
	alan.play(winsGameOne)
	p.see(".matches li:not(.yours)", "Alan wins the match")
	p.clickIn(".matches", "Alan v Betty")
	p.clickIn(".ending", "Review")
	p.see(".review li:last-child.yours", "You had not moved when the game was won.")
	p.see(".review li:last-child strong", "would have won.")

	p.click("Back to the result")
	p.click("Replay")
	p.clickIn(".stepper", "Next")
	p.see(".banner", "Alan, after ")
	p.see(".hands", "Hand before5776")
}

func TestAPauseInTheListAndTheReplay(t *testing.T) {
	s := newSiteOnClock(t)
	alan, _ := s.online(`"race":true,"pause_seconds":30`)
	p := alan.open()
	p.click("Matches")
	p.see(".matches .yours", "Get ready")

	// Carol resigns before the first deal, at which the replay starts.
	host := s.createMatch(`"players":["Alan","Betty","Carol"],"rules":{"race":true,"pause_seconds":1,"wins_needed":1}`)
	host.post("resignations", `{"seat":2}`)
	s.passDeadline(host.match)
	p = host.open()
	p.see(".banner", "Game 1")
	host.play(winsGameOne)
	p.click("Replay")
	p.see(".stepper", "Step 1 of")
	p.see(".banner", "Game 1 · Round 1A new target")
}
