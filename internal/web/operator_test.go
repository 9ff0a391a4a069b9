package web_test

import (
	"net/http"
	"strings"
	"testing"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

var schoolSettings = []string{"PUBLIC_PLAY=false", "PRIVACY_URL=https://school.example/privacy", "OPERATOR_TOKEN=" + testkit.OperatorToken}

func (p *page) findUsers(token, name string) {
	p.t.Helper()
	p.fill("Operator’s token", token)
	p.fill("Start of a name", name)
	p.click("Find users")
}

func TestSlowTheOperatorFindsRenamesHidesExportsAndErasesAUser(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	rude := s.newUser("Zz<i>Rude")
	p := s.visit("/#/operator")
	p.console.expect("status of 403")
	p.findUsers(rude.token, "zz<")
	p.see(".field-fault", "not this server’s operator’s token")
	p.findUsers(testkit.OperatorToken, "zz<")
	p.see(".users h2", "Zz<i>Rude")

	p.click("Rename")
	p.fill("New name", "Player 7")
	p.click("Save")
	p.see(".users h2", "Player 7")
	p.click("Hide")
	p.see(".users", "Hidden from the rankings")
	if text := p.download("Export").Text; !strings.Contains(text, `"name":"Player 7"`) || !strings.Contains(text, `"hidden":true`) {
		t.Errorf("the export is %s", text)
	}
	p.click("Erase")
	p.click("Yes, erase")
	p.see(".users", "being erased")
	if got := s.status(rude.token); got != http.StatusUnauthorized {
		t.Errorf("the user's token gets %d", got)
	}
	if kept := eval[string](p, `() => JSON.stringify([localStorage, sessionStorage, location.href])`); strings.Contains(kept, "dd_") {
		t.Errorf("the browser keeps %s", kept)
	}
}

func TestSlowASchoolsServerLeadsWithTheCodeBox(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteAsProcess(t, schoolSettings...)
	p := s.visit("/")
	p.seeCount(".hero > :first-child input.code", 1)
	p.seeNoControl("Play now", "Leaderboard", "Today’s challenge")
	p.fill("Your name", "Alan")
	p.click("Easy")
	p.see(".players", "Alan")

	p.console.expect("status of 40")
	for _, closed := range []string{"/#/play", "/#/daily", "/#/leaderboard"} {
		p.navigate("/#/deck").see("h1", "Score a deck")
		p.navigate(closed).see("main", "This server has no rated matches")
	}
	s.createRoom().openRoom("/screen").seeWhole(`footer [href="https://school.example/privacy"]`)
}
