package web_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// TestSlowAccessibilityTour audits every screen, in each state that looks different.
func TestSlowAccessibilityTour(t *testing.T) {
	skip.UnlessSlow(t, "the accessibility tour")
	if _, err := readAxe(); err != nil {
		skip.Missing(t, "axe-core is not installed: run npm ci")
	}
	t.Parallel()
	for name, part := range map[string]func(*testing.T){
		"plain screens": tourPlainScreens, "failures to start": tourFailuresToStart, "set-up": tourSetUp, "lobbies": tourLobbies,
		"lists": tourLists, "one screen": tourOneScreen, "options": tourOptions, "online": tourOnline, "races": tourRaces,
		"replays": tourReplays, "rated": tourRated, "profiles": tourProfiles, "daily": tourDaily,
		"notices": tourNotices, "operators": tourOperators, "a lesson": tourALesson, "moderation": tourModeration, "a full room": tourAFullRoom,
		"the end of a room": tourTheEndOfARoom, "a class": tourAClass, "homework": tourHomework, "a pupil": tourAPupil,
		"its own checks": tourMadeUpLanguage,
	} {
		t.Run(name, part)
	}
}

func tourPlainScreens(t *testing.T) {
	p := newSite(t).visit("/")
	p.see("h1", "Hit the target")
	p.audit("home")

	p.click("Matches")
	p.see("main", "will be listed here")
	p.audit("no-matches")
	p.click("Rules")
	p.see("dialog[open]", "Skip card")
	p.audit("rules")
	p.press(kb.Escape)

	p.click("Deck")
	p.fill("52 cards", faces)
	p.clickIn("main", "Score")
	p.seeExampleDeck()
	p.audit("deck")
	p.console.expect("status of 422")
	p.upload(deckWithBadWords())
	p.see(".fault li:nth-child(2)", "fiev")
	p.audit("deck-file-refused")
	p.click("Correct the file")
	p.see("textarea:focus", "fiev")
	p.audit("deck-faults")

	p.console.expect("status of 404")
	p.navigate("/#/match/019b54a0-6c00-7a51-8d0e-3f2b6c1d9e47").see("h1", "Nothing here")
	p.audit("dead-end")

	p.navigate("/docs").see(".opblock-summary", "Play an expression")
	p.audit("docs")
}

func tourFailuresToStart(t *testing.T) {
	s := newSite(t)
	var broken atomic.Value
	broken.Store("/app.js")
	p := s.visitWithBrokenFile(&broken)
	p.see("h1", "could not load")
	p.audit("load-failed")

	p = s.visitInOldBrowser()
	p.see("h1", "This browser is too old")
	p.audit("old-browser")
}

func tourSetUp(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.see("h1", "Share one screen")
	p.audit("setup-local")
	p.submitTheSameNameTwice()
	p.seeFieldFault("Player 5", "This is the same name")
	p.audit("setup-fault")

	p.navigate("/#/new/practice").see("h1", "Practi")
	p.choose("operators", "+-")
	p.fill("Digits dealt", "1")
	p.fill("Lowest target", "10")
	p.fill("Highest target", "20")
	p.see(".caveats", "every game begins with a penalty")
	p.audit("setup-practice")

	p.navigate("/#/new/online").see(".switch :has(:checked)", "Race")
	p.fill("Your name", "Alan")
	p.choose("pause_seconds", "10")
	p.audit("setup-race")
	p.fill("Seats for others", "2")
	p.choose("turn_seconds", "300")
	p.click("Classic")
	p.click("Hide hands")
	p.audit("setup-online")
	p.click("Race")
	p.fill("Seats for others", "1")
	p.click("Host without a seat")
	p.click("Open the table")
	p.seeFieldFault("Seats for others", "A table seats 2 to 8")
	p.fill("Bots", "2")
	p.choose("level", "medium")
	p.audit("setup-no-seat")

	p.navigate("/#/new/bot").seeCount("[name=open_seats]", 0)
	p.submitAFullTableWithABadTarget()
	p.see(".fault", "The lowest target cannot be above the highest.")
	p.audit("setup-bot")
	p.fill("Highest target", "99")
	p.click("Deal")
	p.seeCount(".hand .tile", 12)
	p.audit("full-table")
}

// hostWithHiddenHands opens a lobby with a clock. It can have no seed, which would show the hands.
func (s *site) hostWithHiddenHands(name string, openSeats int) *apiPlayer {
	s.t.Helper()
	host := &apiPlayer{site: s}
	host.request("POST /matches", fmt.Sprintf(`{"players":[%q],"open_seats":%d,"rules":{"hidden_hands":true,"turn_seconds":300}}`, name, openSeats))
	return host
}

func tourLobbies(t *testing.T) {
	s := newSite(t)
	alan := s.hostWithHiddenHands(markup, 2)
	p := s.visit("/#/join/" + *alan.match.JoinCode)
	p.see("main", "At the table: "+markup)
	p.audit("join")
	p.console.expect("status of 40")
	p.navigate("/#/join/ZZZZZZ").see("main", "No match is waiting")
	p.audit("wrong-code")
	p.navigate("/#/match/"+alan.match.ID.String()).see("main", "ask the host for the code")
	p.audit("lobby-visitor")

	dana := s.createMatch(`"players":["דנה"],"open_seats":2`)
	code := *dana.match.JoinCode
	p.navigate("/#/join/" + code).join("דנה")
	p.see(".field-fault", "is taken")
	p.audit("join-rtl")
	dana.admit("Betty")
	dana.post("start", "")
	p.join("Carol")
	p.see("h1", "This match has started")
	p.audit("join-late")

	alan.admit("Carol")
	alan.openIn(p).see(".seats", "Carol")
	p.audit("lobby")
	host := s.createMatch(`"players":["Alan"],"open_seats":4`)
	rude := host.admit("Rude")
	host.openIn(p).see(".seats", "Remove Rude")
	p.audit("lobby-guests")
	rude.openIn(p).reload()
	p.see(".seats", "Rude you")
	host.request(fmt.Sprintf("DELETE /matches/%s/players/%s", host.match.ID, rude.match.Players[1].ID), "")
	p.see(".warning", "The host has removed you")
	p.audit("lobby-removed")

	s.createMatch(`"players":["Alan"],"open_seats":1`).openIn(p).see(".seats", "1 seat")
	eval[string](p, `() => document.documentElement.style.fontSize = "200%"`)
	p.audit("large-text")
}

func tourLists(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online("")
	betty.play(firstMove)
	p := alan.goTo(s.visitor(), "/matches")
	p.see(".badge", "1 waiting for you")
	p.see(".matches .yours", "Your turn")
	p.audit("badge")
	p.clickIn(".matches", "Cancel")
	p.see("dialog[open]", "Yes, cancel it")
	p.audit("matches-cancel")
	p.click("Keep it")

	alan.request("POST /matches", `{"players":["Alan"],"bots":["easy"]}`)
	alan.post("resignations", "")
	p.see(".matches", "Easy Bot wins the match")
	p.audit("matches")

	for range 20 {
		alan.request("POST /matches", `{"open_seats":2}`)
	}
	p.reload()
	p.see(".matches li:first-child.yours", "Your turn")
	p.see("main form", "Show older matches")
	p.tabTo("An empty table")
	p.audit("matches-your-turn")
}

func tourNotices(t *testing.T) {
	s := newSite(t)
	_, betty := s.online(`"turn_seconds":300`)
	betty.request("POST /rooms", `{"name":"Year 7"}`)
	p := betty.goTo(s.visitor(), "/")
	p.seeLines(".ongoing strong", "Alan v Betty", "Year 7")
	p.audit("home-ongoing")
	p.click("Deck")
	p.see("#activity", "is still going on")
	p.audit("call")

	p = s.visitAfter(blockStorage, "/")
	p.click("Easy")
	p.see("#unsaved", "blocks storage")
	p.audit("unsaved")
}

func tourRated(t *testing.T) {
	s := newSiteOnClock(t)
	p := s.visit("/")
	p.setTimers(botOfferAfter, 0)
	p.playNow("Alan")
	p.see(".bot-offer", "not rated")
	p.audit("waiting")

	dana := s.newUser("דנה")
	s.pairAt("/queue", p.user(s), dana)
	p.see(".player", "rated 1500")
	p.audit("rated-ready")
	s.passDeadline(dana.match)
	s.passDeadline(dana.match)
	p.see(".warning", forfeitWarning)
	p.audit("rated-warning")
	p.clickIn(".moves", "Skip")
	p.see(".banner", "Waiting for")
	s.passDeadline(dana.match)
	p.see(".earned", "Rating 1662")
	p.see(".player", "Timed out")
	p.see("#offer", "recovery file")
	p.audit("rated-result")
}

func tourProfiles(t *testing.T) {
	s := newSiteOnClock(t)
	p := s.newUser("<i>Alan</i>").goTo(s.visitor(), "/me")
	s.playFiveRatedMatches(p)
	p.reload()
	p.seeCount(".chart circle", 5)
	eval[bool](p, `() => document.querySelector("details").open = true`)
	p.audit("profile")
	p.clickIn("main", "Leaderboard")
	p.see(".ranking .mine", "Alan")
	p.audit("leaderboard")

	p.click("Profile")
	p.click("Add a device")
	p.audit("add-device")
	p.click("Show its key")
	p.see(".secret", "dd_")
	p.audit("key")
	p.click("Hide it")
	p.see(".devices", "Phone")
	p.audit("devices")
	p.console.expect("status of 404")
	p.click("Enter a key")
	p.fill("Key", "dd_"+strings.Repeat("A", 43))
	p.press(kb.Enter)
	p.see(".field-fault", "Nobody has played")
	p.audit("enter-key")

	p.reload()
	p.click("Delete my profile")
	p.click("Yes, delete it")
	p.see("h1", "You have no profile")
	p.audit("no-profile")
	p.console.expect("status of 401")
	p.click("Erase everything")
	p.click("Yes, erase")
	p.see("#ending", "erased")
	p.audit("erased")
}

func tourOperators(t *testing.T) {
	s := newSiteAsProcess(t, schoolSettings...)
	s.newUser("Rude")
	p := s.visit("/")
	p.see("footer", "Privacy")
	p.audit("home-by-code")
	p.navigate("/#/operator").findUsers(testkit.OperatorToken, "ru")
	p.see(".users", "Rude")
	p.audit("operator")
}

func tourDaily(t *testing.T) {
	s := newSiteOnClock(t)
	p := s.visit("/#/daily")
	p.fill("Your name", "Alan")
	p.audit("daily-before")
	p.click("Start")
	s.passDeadline(p.shownMatch())
	p.play("99")
	p.see(".feedback", "No hand holds 99")
	s.solveEveryTurn(p)
	p.see(".earned", "Rank 1 of 1")
	p.audit("daily-result")
	p.click("See the ranking")
	p.see(".streak", "1 day in a row")
	p.see(".ranking .mine", "Alan")
	p.audit("daily")
}
