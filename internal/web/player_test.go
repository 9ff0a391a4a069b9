package web_test

import (
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// With this seed the second of two players moves first. She holds 5 2 1 1, the
// first holds 5 7 7 6, and the target is 6. Then she holds 3 2 3 7 for an 8.
const (
	seed        = "demo-58158"
	firstMove   = "5+1"
	winsGameOne = "6+(7-7)*5"
	winsGameTwo = "7-(3/3-2)"
)

// shareScreen starts the seeded match from the page of options.
func (p *page) shareScreen() {
	p.t.Helper()
	p.dealToAlanAndBetty()
	p.see(".banner", "Betty’s turn")
}

func (p *page) dealToAlanAndBetty() {
	p.t.Helper()
	p.fill("Player 1", "Alan")
	p.fill("Player 2", "Betty")
	p.fill("Seed", seed)
	p.click("Deal")
}

// host opens a table for a classic match from the page of options, and returns its join code.
func (p *page) host(name string) string {
	p.t.Helper()
	p.fill("Your name", name)
	p.click("Classic")
	return p.openTable()
}

// openTable submits the page of options, and returns the join code.
func (p *page) openTable() string {
	p.t.Helper()
	p.click("Open the table")
	return await[string](p, "a join code", `() => document.querySelector(".join-code").textContent`)
}

func (p *page) join(name string) {
	p.t.Helper()
	p.see("h1", "Take a seat")
	p.fill("Your name", name)
	p.click("Join the match")
}

// play types an expression once it can be played, and presses Enter.
func (p *page) play(expression string) {
	p.t.Helper()
	p.see(`.moves [aria-disabled="false"]`, "Play")
	p.fill("Expression", expression)
	p.press(kb.Enter)
}

// tap builds an expression from tiles.
func (p *page) tap(expression string) {
	p.t.Helper()
	for _, face := range strings.NewReplacer("-", "−", "*", "×", "/", "÷").Replace(expression) {
		p.clickIn(".keypad", string(face))
	}
}

func (p *page) resign() {
	p.t.Helper()
	p.click("Resign")
	p.click("Yes, resign")
}

// choose picks an option of a list, which headless Chromium does not draw.
func (p *page) choose(name, value string) {
	p.t.Helper()
	await[string](p, "a list named "+name, `(name, value) => document.querySelector("select[name=" + name + "]").value = value`, name, value)
}
