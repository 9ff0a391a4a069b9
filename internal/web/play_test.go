package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
)

func TestAWholeMatchAgainstABot(t *testing.T) {
	p := newSite(t).visit("/")
	p.see("h1", "Hit the target")
	p.click("Classic")
	p.click("Easy")
	p.see(".banner", "Your turn")

	for p.count(".rematch") == 0 {
		if p.count(".ending") > 0 {
			p.click("Next game")
		} else {
			p.tapBestPlay()
		}
	}
	p.see(".ending h2", "the match")
	p.see(`.player:has(.pips[aria-label="3 of 3 games won"])`, "")

	finished := p.path()
	p.click("Rematch")
	p.see(".banner", "Game 1 · Round 1")
	if p.path() == finished {
		t.Error("the rematch has the old match's address")
	}

	p.click("Matches")
	p.seeCount(".matches li", 2)
	p.see(".matches li:first-child", "Your turn")
	p.see(".matches li:last-child", "the match")
	p.clickIn(".matches li:first-child", "Player v ")
	p.see(".banner", "Your turn")
	p.resign()
	p.see(".ending", "Easy Bot wins the match")
}

// tapBestPlay makes the best move for the hand on screen, and waits for its answer.
func (p *page) tapBestPlay() {
	p.t.Helper()
	hand := eval[[]int](p, `() => [...document.querySelectorAll(".hand .tile")].map(e => Number(e.textContent))`)
	target := eval[int](p, `() => Number(document.querySelector(".target strong").textContent)`)
	moves := p.count(".log .move")
	if best := solver.Best(hand, target, len(hand), expr.AllOperators); best.Expression == "" {
		p.clickIn(".moves", "Skip")
	} else {
		p.tap(best.Expression)
		p.clickIn(".moves", "Play")
	}
	await[bool](p, "the move's answer", `n => document.querySelectorAll(".log .move").length > n &&
		!document.querySelector(".stage").textContent.includes("Sending")`, moves)
}

func TestOneSharedScreen(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.see("h1", "Share one screen")
	p.shareScreen()
	p.see(".target", "6")
	p.see(".moves", "Draw 2 digits")

	p.tap("2*(5+")
	p.see("#preview", "= 10 so far · 2 of 4 digits")
	p.seeCount(`.hand [aria-disabled="true"]`, 2)
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.click("Show the best play")
	p.see(".best", "Best play, with 4 digits: ")

	p.tap(winsGameOne)
	p.see("#preview", "= 6, on target · 4 of 4 digits")
	p.clickIn(".moves", "Play")
	p.see(".ending", "Alan wins game 1")
	p.reload()
	p.see(".ending", "Alan wins game 1")
	p.see(".ending", "Betty gets a Skip card")

	p.click("Next game")
	p.see(".player[aria-current]", "Skip card")
	p.see(".moves", "Uses your Skip card")
	p.play("7-2")
	p.see(".feedback", "7 − 2 is 5, not 8. Drew ")
	p.see(".banner", "Alan’s turn")

	p.clickIn(".moves", "Skip")
	p.see(".feedback", "Skipped. Drew ")
	p.clickIn(".moves", "Skip")
	p.see(".feedback", "The Skip card paid for it.")
	p.seeCount(".skip-card", 0)
}

func TestKeyboardAlone(t *testing.T) {
	p := newSite(t).visit("/")
	p.see("h1:focus", "Hit the target")
	p.tabTo("Choose players")
	p.press(kb.Enter)
	p.see("h1:focus", "Share one screen")
	p.tabTo("Player 1")
	p.press("Alan" + kb.Tab + "Betty")
	p.tabTo("Seed")
	p.press(seed + kb.Enter)

	p.see("#expression:focus", "")
	p.see("#announcements", "Betty’s turn. Make 6 from 5, 2, 1 and 1.")
	p.press(kb.Enter)
	p.see("#preview", "Build an expression first")
	for _, tile := range []string{"5", "Plus", "1"} {
		p.tabTo(tile)
		p.press(" ")
	}
	p.tabTo("Expression")
	p.press(kb.Enter)
	p.see("#announcements", "Betty: 5 + 1 = 6. 2 digits left. Alan’s turn.")

	p.see(`.moves [aria-disabled="false"]`, "Play")
	p.press(winsGameOne + kb.Enter)
	p.see("h2:focus", "Alan wins game 1")
	p.press(kb.Tab + kb.Enter)
	p.see("#expression:focus", "")

	p.tabTo("Resign")
	p.press(kb.Enter)
	p.see("dialog[open]", "Resign as Betty?")
	p.tabTo("Yes, resign")
	p.press(kb.Enter)
	p.see("h2:focus", "Alan wins the match")
}

func TestReplay(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.fill("Games to win", "1")
	p.shareScreen()
	p.play(firstMove)
	p.see(".banner", "Alan’s turn")
	p.play(winsGameOne)
	p.see(".ending", "Alan wins the match")

	p.click("Replay")
	p.see(".stepper", "Step 1 of 5")
	p.see(".player:first-child .tiles", "5211")
	p.click("Next")
	p.see(".feedback", "5 + 1 = 6")
	p.seeCount(".player:first-child .tile", 2)
	p.click("Show the best play")
	p.see(".best", "with 4 digits")

	p.tabTo("Step")
	p.press(kb.End)
	p.see(".banner", "Alan wins the match")
	p.seeCount(".pips .won", 1)
	p.press(kb.Home)
	p.seeCount(".log .move", 0)
	p.seeCount(".pips .won", 0)
}

func (p *page) submitAFullTableWithABadTarget() {
	p.t.Helper()
	p.fill("Your name", "Wolfeschlegelsteinhausenbergerdo")
	p.click("Classic")
	p.fill("Bots", "7")
	p.fill("Digits dealt", "12")
	p.fill("Games to win", "9")
	p.fill("Lowest target", "90")
	p.click("Deal")
}

func TestAFullTableFitsAPhone(t *testing.T) {
	p := newSite(t).visit("/#/new/bot")
	p.submitAFullTableWithABadTarget()
	p.see(".fault", "The lowest target cannot be above the highest.")

	p.fill("Highest target", "99")
	p.click("Deal")
	p.seeCount(".player", 8)
	p.seeCount(".hand .tile", 12)
}
