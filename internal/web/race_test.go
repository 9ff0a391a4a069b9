package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"digitduel/test/skip"
)

// In a race with the usual seed, everyone holds 5 7 7 6 and the target is 6.

func TestARaceShowsWhoHasMoved(t *testing.T) {
	host := newSite(t).createMatch(`"players":["Alan"],"open_seats":2,"rules":{"race":true}`)
	betty, carol := host.admit("Betty"), host.admit("Carol")
	p, spectator := host.open(), host.watch()
	spectator.see(".banner", "The race is on")
	p.seeCount(".player[aria-current]", 3)

	p.press("7-7")
	betty.play("6")
	p.see(".player:has(.moved)", "Betty")
	p.seeCount(".moved", 1)
	spectator.see(".news", "Betty: 6 = 6.")
	if text := eval[string](p, `() => document.body.textContent`); strings.Contains(text, "6 = 6") {
		t.Errorf("a rival's expression shows to a player who is still to move:\n%s", text)
	}
	p.press("+6" + kb.Enter)
	p.see(".news", "Betty: 6 = 6.")
	p.see(".log .move:has(+ .note)", "6 = 6")
	p.see(".news", "You: 7 − 7 + 6 = 6.")
	p.see(".banner", "Waiting for Carol")

	carol.post("skips", "")
	p.see(".banner", "Round 2")
	p.see(".banner", "Your turn")
	p.seeCount(".moved", 0)
}

func TestARivalsMoveDoesNotRefuseADelayedOne(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online(`"race":true`)
	p := s.visitor()
	alan.openIn(p)
	p.loseMoves()
	p.play(winsGameOne)
	p.see(".moves", "Sending…")
	betty.play("6")
	p.network.Mend()
	p.see(".log", "You win game 1.")
}

func TestSlowBeingBeatenToItCostsNothing(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan, betty := s.online(`"race":true`)
	p := s.visitor()
	alan.openIn(p).console.expect("status of 409")
	p.loseMoves()
	p.play(winsGameOne)
	p.see(".moves", "Sending…")
	p.press("5+")
	betty.play(winsGameOne)
	p.see(".banner", "Game 2")
	p.network.Mend()

	p.see(".warning", "That game was over before your move arrived.")
	p.see(playAvailable, "Play")
	p.seeDraft("")
	p.seeCount(".hand .tile", 4)
	p.seeCount(".log .move", 1)
}

func TestAPauseCountsDownBesideTheWinningExpression(t *testing.T) {
	s := newSiteOnClock(t)
	alan := s.createMatch(`"players":["Alan"],"open_seats":1,"rules":{"race":true,"pause_seconds":10}`)
	p := alan.open()
	p.seeCount(".advantage", 0)
	betty := alan.admit("Betty")
	p.see(".ready .countdown", "Game 1 starts in ")

	s.passDeadline(alan.match)
	p.see(".banner", "Your turn")
	p.press("6+(7")
	p.seeDraft("6+(7")
	betty.play(winsGameOne)
	p.see(".ending:has(.countdown) .winning", "6 + (7 − 7) × 5 = 6")
	p.see(".countdown", "Game 2 starts in ")
	p.see(".ending h2", "Betty wins game 1")

	s.passDeadline(alan.match)
	p.see(".banner", "Game 2")
	p.seeDraft("")
	p.seeCount(".hand .tile", 4)
}

func TestPlusAndMinusOnly(t *testing.T) {
	p := newSite(t).oneScreen(`"operators":"+-"`)
	p.see(".options", "Plus and minus only")
	if keys := strings.Join(strings.Fields(p.text(".operators")), ""); keys != "+−()←" {
		t.Errorf("the keys are %s", keys)
	}
	p.press("5+1*1")
	p.see("#preview.bad", "plus and minus")

	// With times, all four digits could be played.
	p.clickIn(".moves", "Skip")
	p.click("Show the best play")
	p.see(".best", "Best play, with 3 digits")
}

func TestPracticeWithHints(t *testing.T) {
	alan := newSite(t).createMatch(`"players":["Alan"],"rules":{"race":true,"wins_needed":2}`)
	p := alan.open()
	p.click("Hint")
	p.see(".hint", "Hint: use your whole hand, 5, 6, 7 and 7.")
	p.click("Hint")
	p.see(".hint", " = 6")
	p.play(strings.TrimPrefix(p.text(".hint"), "Hint: "))
	p.see(".ending", "You win game 1")
	review := fmt.Sprintf(`.ending a[href="#/review/%s/1"]`, alan.match.ID)
	p.see(review, "Review")

	p.click("Next game")
	p.see(".banner", "Game 2")
	p.seeCount(".hint:empty", 1)
	p.click("End practice")
	p.click("Yes, end it")
	p.see(".ending", "Practice is over")
	p.see(review, "Review")
	p.click("Practise again")
	p.see(".banner", "Game 1")
}

func TestOnlyAPlayerWithNoHumanRivalGetsHints(t *testing.T) {
	s := newSite(t)
	s.createMatch(`"players":["Alan"],"bots":["easy"]`).open().see(".moves", "Hint")
	alan, _ := s.online(`"race":true`)
	for _, p := range []*page{alan.open(), s.oneScreen("")} {
		if moves := p.text(".moves"); !strings.Contains(moves, "Skip") || strings.Contains(moves, "Hint") {
			t.Errorf("the moves are %q", moves)
		}
	}
}

func TestALobbyWarnsOfTheFirstSeatsAdvantage(t *testing.T) {
	s := newSite(t)
	s.createMatch(`"open_seats":2`).open().see(".advantage", "move first has the advantage")
	s.createMatch(`"open_seats":2,"rules":{"finish_round":true}`).open().seeCount(".advantage", 0)
}
