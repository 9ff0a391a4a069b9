package web_test

import (
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/skip"
)

// shownMatch is the match on screen, as the server has it.
func (p *page) shownMatch() wire.Match {
	p.t.Helper()
	id := await[string](p, "a match", `() => location.hash.match(/^#\/match\/(.+)/)[1]`)
	return eval[wire.Match](p, `async id => (await fetch("v1/matches/" + id)).json()`, id)
}

func TestSlowTheHomeScreenStartsARaceAClassicMatchOrPractice(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visit("/")
	p.click("Medium")
	if m := p.shownMatch(); !m.Rules.Race || m.Rules.PauseSeconds == 0 || len(m.Players) != 2 {
		t.Errorf("one click gave %+v", m)
	}

	p.clickIn("header", "Digit Duel")
	p.click("Classic")
	p.see(".levels small", "Up to 3 digits")
	p.click("Medium")
	if m := p.shownMatch(); m.Rules.Race || !m.Rules.FinishRound || m.Rules.PauseSeconds != 0 {
		t.Errorf("the classic match has %+v", m.Rules)
	}

	p.clickIn("header", "Digit Duel")
	p.click("Play alone")
	if m := p.shownMatch(); !m.Rules.Race || len(m.Players) != 1 || m.Target == nil {
		t.Errorf("practice is %+v", m)
	}

	p.clickIn("header", "Digit Duel")
	p.click("Practice Options")
	p.choose("operators", "+-")
	p.click("Deal")
	if m := p.shownMatch(); len(m.Players) != 1 || m.Rules.Operators != "+-" || m.Rules.PauseSeconds != 0 {
		t.Errorf("practice with options is %+v", m)
	}
	p.click("Matches")
	p.see(".matches li:first-child", "Practice")
	p.see(".matches li:first-child", "Your turn")
}

func TestOnlinePlayIsARaceWithoutTheClassicOptions(t *testing.T) {
	p := newSite(t).visit("/#/new/online")
	p.see(".switch :has(:checked)", "Race")
	p.click("Classic")
	p.click("Hide hands")
	p.click("Play out the round")
	p.click("Race")
	p.seeCount(`.check:not([hidden]) :is([name=finish_round], [name=hidden_hands])`, 0)
	p.fill("Your name", "Alan")
	p.choose("pause_seconds", "10")
	p.openTable()
	if r := p.shownMatch().Rules; !r.Race || r.FinishRound || r.HiddenHands || r.PauseSeconds != 10 {
		t.Errorf("the race has %+v", r)
	}
}

func TestOneScreenIsClassicAndAClockBringsAPause(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.see("[name=pause_seconds]", "None")
	p.choose("turn_seconds", "300")
	p.fill("Player 1", "Alan")
	p.fill("Player 2", "Betty")
	p.see("[name=pause_seconds]", "5 seconds")
	p.click("Deal")
	if r := p.shownMatch().Rules; r.Race || r.TurnSeconds != 300 || r.PauseSeconds != 5 {
		t.Errorf("the clocked match has %+v", r)
	}
}
