package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func (p *page) enterCode(text string) {
	p.t.Helper()
	p.fill("Code or link", text)
	p.clickIn(".inline", "Join")
}

func TestTheCodeBox(t *testing.T) {
	s := newSite(t)
	host := s.visit("/#/new/online")
	code := host.host("Alan")

	p := s.visit("/")
	p.emulate(shortPhone, "light")
	p.seeWhole(".entry", ".daily-card", "input.code")
	p.console.expect("status of 404")
	for text, fault := range map[string]string{
		"zzzzzz":                   "No match is waiting under ZZZZZZ.",
		"ABC":                      "six letters and digits",
		s.server.URL + host.path(): "That link is for watching.",
	} {
		p.enterCode(text)
		p.see(".fault", fault)
		p.see("input.code", text)
	}
	p.enterCode(s.server.URL + "/#/join/" + code)
	p.see("main", "At the table: Alan.")

	p.do(chromedp.Navigate(s.server.URL + "/#/join/ZZZZZZ"))
	p.see("main", "No match is waiting under ZZZZZZ.")
	p.see("input.code", "ZZZZZZ")
	p.audit("wrong-code")

	p.do(chromedp.Navigate(s.server.URL + host.path()))
	p.see("main", "ask the host for the code")
	p.audit("lobby-visitor")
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
	for hostname, want := range map[string]bool{
		"localhost": true, "127.0.0.2": true, "[::1]": true, "192.168.1.127": false, "localhost.example.com": false,
	} {
		if eval[bool](p, `async name => (await import("/assets/js/match/invitation.js")).isLoopback(name)`, hostname) != want {
			t.Errorf("isLoopback(%q) is not %v", hostname, want)
		}
	}
}
