package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"digitduel/test/skip"
)

const playAvailable = `.moves .primary[aria-disabled="false"]`

func (p *page) seeDraft(want string) {
	p.t.Helper()
	await[bool](p, "the draft "+want, `want => document.querySelector("#expression").value === want`, want)
}

// watchForTaps records, in the moment that an element first matches the selector, whether a tap on each of the
// controls would reach it. A real second tap would come too late on a slow machine.
func (p *page) watchForTaps(selector, controls string) (wouldFire func() bool) {
	p.t.Helper()
	eval[bool](p, `(selector, controls) => {
		delete window.wouldFire;
		delete driver.timers[600]; // These tests are of the real length.
		new MutationObserver((_, observer) => {
			if (!document.querySelector(selector) || !document.querySelector(controls)) return;
			observer.disconnect();
			window.wouldFire = String([...document.querySelectorAll(controls)].some(control => {
				const box = control.getBoundingClientRect();
				return control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
			}));
		}).observe(document.body, {subtree: true, childList: true, attributes: true});
		return true;
	}`, selector, controls)
	return func() bool { return await[string](p, controls+" to appear", `() => window.wouldFire ?? ""`) == "true" }
}

func TestTypingGoesToTheExpression(t *testing.T) {
	p := newSite(t).oneScreen("")
	p.clickIn(".moves", "Skip")
	p.see(".banner", "Alan’s turn")
	p.see(playAvailable, "Play")
	p.press("7 - 7 + 6" + kb.Enter)
	p.see(".log .move", "7 − 7 + 6 = 6")
	p.seeCount(".log .move", 2)

	p.see(playAvailable, "Play")
	p.tap("5")
	p.clickIn(".moves", "Play")
	p.seeCount(".log .move", 3)
	p.see(playAvailable, "Play")
	p.press("5")
	p.seeDraft("5")
	p.click("Show the best play")
	p.press("+1")
	p.seeDraft("5+1")

	p.click("Rules")
	p.see("dialog[open]", "How to play")
	p.press("9" + kb.Escape)
	p.seeDraft("5+1")
}

func TestTypingNeverReachesTheNextTurn(t *testing.T) {
	s := newSite(t)
	both := s.createMatch(`"players":["Alan","Betty"]`)
	p := both.open()
	p.press("5+2")
	// The turn ends from outside, as it does when its clock runs out, and the typing goes straight on.
	eval[bool](p, `() => {
		new MutationObserver((_, observer) => {
			observer.disconnect();
			for (const key of "-1") document.execCommand("insertText", false, key);
			for (const face of "×7") [...document.querySelectorAll(".keypad button")].find(e => e.textContent === face).click();
			document.querySelector(".moves button").click();
			window.typed = "[" + document.querySelector("#expression").value + "] " + document.querySelector("#preview").textContent;
			document.querySelector(".composer").requestSubmit();
		}).observe(document.querySelector(".log ol"), {childList: true});
		return true;
	}`)
	both.post("skips", "")
	if got := await[string](p, "the typing", `() => window.typed ?? ""`); got != "[] That turn is over." {
		t.Errorf("after the turn ended, the draft and its preview were %q", got)
	}
	p.play(winsGameOne)
	p.see(".ending", "Alan wins game 1")
	p.seeCount(".log .move", 2)
}

func TestTypingWhileAMoveIsSentReachesNoLaterTurn(t *testing.T) {
	s := newSite(t)
	p := s.visitor()
	s.createMatch(`"players":["Alan","Betty"]`).openIn(p)
	p.loseMoves()
	p.play(firstMove)
	p.see(".moves", "Sending…")
	p.press(firstMove)
	p.network.Mend()
	p.see(".banner", "Alan’s turn")
	p.seeDraft("")

	// The stream shows the next turn before the answer comes.
	p.press(kb.Enter)
	p.loseAnswersToMoves()
	p.play("6")
	p.see(".banner", "Round 2")
	p.press("6")
	p.see("#preview", "Your move is being sent.")
	p.seeDraft("")
	p.network.Mend()
	p.press(kb.Enter)
	p.see(playAvailable, "Play")
	p.seeCount(".log .move", 2)

	// With one seat, the next turn has another target.
	s.createMatch(`"players":["Alan"],"rules":{"race":true}`).openIn(p).see(".banner", "Your turn")
	p.loseMoves()
	p.play("6")
	p.see(".moves", "Sending…")
	p.press("6")
	p.network.Mend()
	p.see(".banner", "Round 2")
	p.seeDraft("")
}

func TestEnterPlaysWhateverWasClickedLast(t *testing.T) {
	p := newSite(t).createMatch(`"players":["Alan"],"rules":{"race":true}`).open()
	p.press("6")
	p.click("Hint")
	p.see(".hint", "Hint: use your whole hand")
	p.press(kb.Enter)
	p.see(".log .move", "6 = 6")

	p.see(playAvailable, "Play")
	p.press("5")
	p.copyLink("Copy link to watch")
	p.press(kb.Enter)
	p.seeCount(".log .move", 2)
}

func TestASecondTapOnSkipReachesNothingThatMovedUnderIt(t *testing.T) {
	p := newSite(t).createMatch(`"players":["Alan"],"rules":{"race":true,"starting_hand_size":7}`).open()
	p.emulate(phones[1], "light")
	wouldFire := p.watchForTaps(".hand .tile:nth-child(9)", ".table button")
	p.clickIn(".moves", "Skip")
	if wouldFire() {
		t.Error("the keys took taps as soon as the hand had grown")
	}
}

func TestSlowAControlThatHasJustAppearedIgnoresTaps(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	alan, betty := newSite(t).online(`"wins_needed":1`)
	p := alan.open()
	for _, step := range []struct {
		appears, controls string
		cause             func()
	}{
		{playAvailable, ".moves button", func() { betty.play(firstMove) }},
		{".ending", ".ending :is(a, button)", func() { p.play(winsGameOne) }},
		{".seats", "main button", func() { p.click("Rematch") }},
		{".hero, main h1:not(.felt *)", "main :is(a, button)", func() { p.click("Cancel the match") }},
	} {
		wouldFire := p.watchForTaps(step.appears, step.controls)
		step.cause()
		if wouldFire() {
			t.Errorf("%s took taps as soon as %s appeared", step.controls, step.appears)
		}
	}
}

func TestASecondTapOnSkipSparesTheNextPlayer(t *testing.T) {
	p := newSite(t).oneScreen("")
	wouldFire := p.watchForTaps(".table:has(.move) "+playAvailable, ".moves button")
	p.clickIn(".moves", "Skip")
	if wouldFire() {
		t.Error("Skip took taps as soon as it was the next player's")
	}
}

func TestASecondPressOfPlayAsksForNothing(t *testing.T) {
	s := newSite(t)
	p := s.visitor()
	s.createMatch(`"players":["Alan","Betty"]`).openIn(p)
	const advice = "Build an expression first"
	p.play("")
	p.see("#preview", advice)

	p.loseMoves()
	p.fill("Expression", firstMove)
	p.see("#preview", "on target")
	p.press(kb.Enter)
	p.see(".moves", "Sending…")
	p.press(kb.Enter)
	if got := p.text("#preview"); strings.Contains(got, advice) {
		t.Errorf("while the move was being sent, the page said %q", got)
	}
}

func TestTheHeaderIgnoresTapsWhenANewScreenScrollsItIntoView(t *testing.T) {
	p := newSite(t).visitOnPhone("/")
	p.see("h1", "Hit the target")
	wouldFire := p.watchForTaps("main details", "header :is(a, button)")
	p.click("Open a room")
	if wouldFire() {
		t.Error("the header took taps as soon as it came into view")
	}
}

func TestCancellingAsksFirstIfOthersAreIn(t *testing.T) {
	host := newSite(t).createMatch(`"players":["Alan"],"open_seats":2`)
	guest := host.admit("Betty").open()
	guest.see(".seats li:has(.host)", "Alan")
	guest.seeCount(".host", 1)

	p := host.open()
	p.click("Cancel the match")
	p.see("dialog[open]", "It ends for Betty too")
	p.click("Keep it")
	p.click("Start now")
	guest.see(".banner", "Game 1")
	p.see(".banner", "Game 1")

	p.click("Cancel the match")
	p.click("Yes, cancel it")
	p.see(".ending", "You cancelled it.")
	guest.see(".ending", "The host cancelled it.")
}

func TestSlowLeavingALobbyNeverEndsTheMatchThatStarted(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host := s.createMatch(`"players":["Alan"],"open_seats":2`)
	betty := host.admit("Betty")
	hostPage, guestPage := s.visitPatiently(), s.visitPatiently()
	host.openIn(hostPage).console.expect("status of 409")
	betty.openIn(guestPage).console.expect("status of 409")

	hostPage.cutNetwork()
	guestPage.cutNetwork()
	hostPage.click("Cancel the match")
	hostPage.click("Yes, cancel it")
	guestPage.click("Leave")
	host.admit("Carol")
	hostPage.network.Mend()
	guestPage.network.Mend()

	hostPage.see(".warning", "The match had already started, so it was not cancelled.")
	guestPage.see(".warning", "The match had already started, so you are still in it.")
	guestPage.seeCount(".composer", 1)
	hostPage.seeCount(".player .tiles", 3)
}

func TestADraftOutlastsAReloadButNotItsTurn(t *testing.T) {
	both := newSite(t).createMatch(`"players":["Alan","Betty"]`)
	p := both.open()
	p.tap("5+2")
	p.reload()
	p.seeDraft("5+2")
	p.see("#preview", "= 7 · 2 of 4 digits")

	p.click("Deck")
	p.seeCount(".table", 0)
	both.play(firstMove)
	both.openIn(p).see(".banner", "Alan’s turn")
	p.seeDraft("")
}

func TestAnyPlayerOnOneScreenCanResign(t *testing.T) {
	p := newSite(t).oneScreen("")
	p.see(".banner", "Betty’s turn")
	p.click("Resign as Alan")
	p.click("Yes, resign")
	p.see(".ending", "Betty wins the match")
}

func TestTwoSeatsInALobbyAreLeftOneByOne(t *testing.T) {
	host := newSite(t).createMatch(`"players":["Alan"],"open_seats":3`)
	guest := host.admit("Betty")
	guest.request("POST /lobbies/"+*host.match.JoinCode+"/players", `{"name":"Carol"}`)
	p := guest.open()
	p.console.expect("net::ERR_")
	p.network.LoseAnswers(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/resignations") })
	p.click("Leave as Betty")
	p.see(".seats", "2 seats still free")
	p.see(".seats", "Carol")
	p.see(`.actions [aria-disabled="true"]`, "Leave")
	p.network.Mend()
	p.click("Leave")
	p.seeCount(".seats", 0)
	host.open().see(".seats", "3 seats still free")
}
