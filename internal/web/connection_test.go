package web_test

import (
	"testing"

	"digitduel/test/skip"
)

func TestADeadStreamIsReplacedWhenTheNetworkOrTheTabComesBack(t *testing.T) {
	s := newSite(t)
	for _, comeBack := range []string{
		`() => dispatchEvent(new Event("online"))`,
		`() => document.dispatchEvent(new Event("visibilitychange"))`,
	} {
		alan, betty := s.online("")
		p := s.visitPatiently()
		alan.openIn(p)
		p.cutNetwork()
		betty.play(firstMove)
		p.network.Mend()
		eval[bool](p, comeBack)
		p.see(".banner", "Your turn")
	}
}

func TestSlowADeadStreamIsReplacedWhenAnAnswerIsAheadOfIt(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host := s.createMatch(`"players":["Alan","Betty"],"open_seats":1`)
	carol := host.admit("Carol")
	p := s.visitPatiently()
	host.openIn(p)
	p.cutNetwork()
	carol.post("resignations", "")
	p.network.Mend()
	p.clickIn(".moves", "Skip")
	p.see(".log", "Carol resigned.")
	p.see(".log", "Skipped.")
}

func TestBeingOfflineIsSaid(t *testing.T) {
	s := newSite(t)
	alan, _ := s.online(`"turn_seconds":86400`)
	p := s.visitPatiently()
	alan.openIn(p)
	p.cutNetwork()
	eval[bool](p, `() => {
		Object.defineProperty(navigator, "onLine", {value: false});
		return dispatchEvent(new Event("offline"));
	}`)
	p.see("#connection", "You are offline.")
	p.network.Mend()
	p.seeCount("#connection *", 0)
}

func TestTheNoticeOfALateMoveGoesWhenPlayGoesOn(t *testing.T) {
	s := newSite(t)
	alan, betty := s.online("")
	p := s.visitor()
	betty.openIn(p).console.expect("status of 409")
	p.loseMoves()
	p.play("5+2-1*1")
	p.see(".moves", "Sending…")
	betty.post("skips", "")
	p.network.Mend()
	p.see(".warning", "That turn was over before your move arrived.")
	p.see("#announcements", "That turn was over before your move arrived.")

	alan.play("6")
	p.see(".banner", "Round 2")
	p.seeCount(".warning:not(:empty)", 0)
}
