package web_test

import (
	"testing"
)

func TestAVerdictIsInViewWithTheHand(t *testing.T) {
	s := newSite(t)
	for _, size := range []viewport{shortPhone, laptop} {
		p := s.visit("/#/new/local")
		p.emulate(size, "light")
		p.shareScreen()
		p.play("9+9+9+9+9")
		p.see(".feedback", "The hand has no 9.")
		p.seeWhole(".feedback", ".target", ".hand", ".moves")
		p.see(".feedback", "9+9+9+9+9")
		p.see(".log .move", "9+9+9+9+9")
		p.click("Show the best play")
		p.see(".best", "Best play")
		p.seeWhole(".best", ".target", ".hand")
	}
}

func TestATurnLostAfterAResultIsInView(t *testing.T) {
	s := newSiteOnClock(t)
	p := s.visit("/#/new/local")
	p.choose("turn_seconds", "300")
	p.fill("Digits dealt", "1")
	p.fill("Lowest target", "5")
	p.fill("Highest target", "5")
	p.fill("Penalty digits", "0")
	p.dealToAlanAndBetty()
	match := p.shownMatch()
	s.passDeadline(match)
	p.see(".banner", "Betty’s turn")
	p.play("5")
	p.see(".log", "wins game 1")

	s.passDeadline(match)
	p.see(".banner", "Game 2")
	p.see(".log", "Game 2, round 1")
	s.passDeadline(match)
	p.see(".log .move", "Ran out of time.")
	p.see(".news", "Ran out of time.")
	p.seeCount(".warning:not(:empty)", 0)
}

func TestALastTurnIsAnnounced(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.click("Play out the round")
	p.shareScreen()
	p.seeCount(".warning:not(:empty)", 0)
	p.play("5+2-1*1")
	p.see(".warning", "Last turn: Betty has no digits left.")
	p.see("#announcements", "Last turn: Betty has no digits left.")
	p.play(winsGameOne)
	p.see(".ending", "share game 1")
	p.see(".warning", "Game 2 has begun.")
	p.seeCount(".warning:not(:empty)", 1)
}

func TestTappingJoinsNoDigits(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.shareScreen()
	p.tap("52")
	p.see("#preview", "Digits cannot be joined")
	p.seeCount(`.hand [aria-disabled="true"]`, 1)
	p.tap("+1")
	p.see("#preview", "= 6, on target · 2 of 4 digits")
}
