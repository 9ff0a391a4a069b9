package web_test

import (
	"strings"
	"testing"
)

const forfeitWarning = "If your time runs out again, you forfeit the match."

// ratedMatch deals a rated match between two new users.
func (s *site) ratedMatch() (alan, betty *apiPlayer) {
	s.t.Helper()
	alan, betty = s.newUser("Alan"), s.newUser("Betty")
	s.pairAt("/queue", alan, betty)
	s.passDeadline(alan.match)
	return alan, betty
}

func TestARatedTableSaysWhatIsAtStake(t *testing.T) {
	s := newSiteOnClock(t)
	alan, betty := s.ratedMatch()
	p := alan.open()
	p.see(".banner", "Rated")
	p.see(".player", "Betty, rated 1500")
	p.seeCount(".warning:not(:empty)", 0)

	betty.post("skips", "")
	s.passDeadline(alan.match)
	p.see(".warning", forfeitWarning)
	p.see("#announcements", forfeitWarning)

	betty.post("skips", "")
	s.passDeadline(alan.match)
	p.see(".player", "Timed out")
	if text := p.text("main"); strings.Contains(strings.ToLower(text), "resigned") {
		t.Errorf("a timeout shows as a resignation:\n%s", text)
	}
	p.click("Matches")
	p.see(".matches", "You ran out of time two turns in a row.")
}

func TestAGuestIsToldThatTheHostChoseTheSeed(t *testing.T) {
	const notice = "The host chose the seed"
	s := newSite(t)
	alan := s.createMatch(`"players":["Alan"],"open_seats":2`)
	p := s.visit("/#/join/" + *alan.match.JoinCode)
	p.see("main", notice)
	p.join("Betty")
	p.see("main:has(.seats)", notice)
	alan.post("start", "")
	p.see(".table", notice)
}

func TestSetUpSaysWhatOptionsWillDo(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.see("h1", "Share one screen")
	if n := p.count("[name=race]"); n > 0 {
		t.Error("one screen is offered a race")
	}
	for screen, action := range map[string]string{"practice": "Deal", "room": "Open the room"} {
		p.navigate("/#/new/"+screen).see("form", action)
		eval[bool](p, `() => (document.querySelector("details")?.toggleAttribute("open", true), true)`)
		p.fill("Digits dealt", "1")
		p.fill("Lowest target", "10")
		p.fill("Highest target", "20")
		p.see(".caveats", "every game begins with a penalty")
		p.fill("Penalty digits", "0")
		p.click(action)
		p.seeFieldFault("Digits dealt", "No move could ever be right")
	}

	p.navigate("/#/new/bot").see("h1", "Play bots")
	p.choose("level", "hard")
	p.click("Classic")
	p.seeCount(".caveats p", 0)
	p.click("Play out the round")
	p.see(".caveats", "before your first turn")
	p.fill("Games to win", "1")
	p.fill("Seed", seed)
	p.click("Deal")
	p.see(".ending", "The match was over before your first turn")
}
