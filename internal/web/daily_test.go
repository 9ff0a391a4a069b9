package web_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"digitduel/internal/wire"
	"digitduel/test/skip"
)

// solveEveryTurn finishes the match of one player that a page shows, through the API.
func (s *site) solveEveryTurn(p *page) {
	s.t.Helper()
	player := p.user(s)
	for player.match = p.shownMatch(); player.match.Status != wire.StatusFinished; player.match = s.current(player.match) {
		if player.match.Target == nil {
			s.passDeadline(player.match)
		} else {
			player.playBest(0)
		}
	}
}

func TestSlowTheDailyChallengeIsRankedAndSharedWithoutSpoilers(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteOnClock(t)
	p := s.visit("/")
	p.click("Today’s challenge")
	p.see("h1", "Today’s challenge")
	p.fill("Your name", "Alan")
	p.click("Start")
	s.passDeadline(p.shownMatch())
	p.play("99")
	p.see(".feedback", "No hand holds 99")
	p.seeNoControl("Hint", "Show the best play", "Copy link", "End practice")
	p.do(chromedp.Evaluate[chromedp.Void]("history.back(), ({})"))
	p.click("Carry on")

	s.solveEveryTurn(p)
	for games := range 5 {
		p.see(".log", fmt.Sprintf("You win game %d", games+1))
	}
	p.see(".ending", "Challenge complete")
	p.see(".earned", "Rank 1 of 1")
	p.seeNoControl("Rematch", "Practise again")

	p.click("See the ranking")
	p.see(".streak", "1 day in a row")
	p.see(".ranking .mine", "Alan")
	eval[bool](p, `() => Boolean(navigator.clipboard.writeText = async text => { window.copied = text })`)
	p.click("Share result")
	shared := await[string](p, "the copied result", `() => window.copied ?? ""`)
	// Plain HTTP has no clipboard.
	eval[bool](p, `() => Boolean(Object.defineProperty(navigator, "clipboard", {value: undefined}))`)
	p.click("Copied")
	p.see("dialog textarea", shared)
	if !regexp.MustCompile(`^Digit Duel, \d+ \w+ \d+\n[🟩🟨🟧]{5} \d+ turns in \d+:\d\d\.\d\nRank 1 of 1\n\S+/#/daily$`).MatchString(shared) {
		t.Errorf("shared:\n%s", shared)
	}
	p.click("Done")
	p.click("The day before")
	p.see("main", "Nobody finished it")
}
