package web_test

import (
	"testing"

	"digitduel/test/skip"
)

func (p *page) enterCode(text string) {
	p.t.Helper()
	p.fill("Code or link", text)
	p.clickIn(".inline", "Join")
}

func TestSlowTheCodeBox(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host := s.visit("/#/new/online")
	code := host.host("Alan")

	p := s.visit("/")
	p.emulate(shortPhone, "light")
	p.seeWhole(".entry", ".daily-card", "input.code")
	p.console.expect("status of 404")
	for text, fault := range map[string]string{
		"zzzzzz":               "No match is waiting under ZZZZZZ.",
		"ABC":                  "six letters and digits",
		p.origin + host.path(): "That link is for watching.",
	} {
		p.enterCode(text)
		p.see(".fault", fault)
		p.see("input.code", text)
	}
	p.enterCode(p.origin + "/#/join/" + code)
	p.see("main", "At the table: Alan.")

	p.navigate("/#/join/ZZZZZZ")
	p.see("main", "No match is waiting under ZZZZZZ.")
	p.see("input.code", "ZZZZZZ")

	p.navigate(host.path())
	p.see("main", "ask the host for the code")
	host.seeCount("input.code", 0)
	p.enterCode(code)
	p.join("Betty")
	p.see(".banner", "Game 1")
}

func TestALoopbackInvitationSaysSo(t *testing.T) {
	p := newSite(t).visit("/#/new/online")
	p.host("Alan")
	p.see(".warning", "works only on this machine")
	p.see(".warning", "-addr :")
}
