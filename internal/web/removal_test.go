package web_test

import (
	"fmt"
	"testing"

	"digitduel/test/skip"
)

func TestARemovalFromALobbyIsInViewAndOutlastsIt(t *testing.T) {
	const notice = "The host has removed you from this table."
	alan := newSite(t).createMatch(`"players":["Alan"],"open_seats":3`)
	alan.admit("Betty")
	rude := alan.admit("Rude")
	p := rude.open()
	p.emulate(phones[1], "light")
	eval[bool](p, `() => (scrollTo(0, document.body.scrollHeight), true)`)
	alan.request(fmt.Sprintf("DELETE /matches/%s/players/%s", alan.match.ID, rude.match.Players[2].ID), "")
	p.see(".warning", notice)
	p.seeWhole(".warning")

	// As in a new tab, once the match has started.
	alan.post("start", "")
	eval[bool](p, `() => !sessionStorage.clear()`)
	p.reload()
	p.see(".table .warning", notice)
}

func TestSlowAHostRemovesAGuestFromTheLobbyAndFromPlay(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	alan := s.createMatch(`"players":["Alan"],"open_seats":4`)
	host, rude := alan.open(), alan.admit("Rude").open()
	host.seeQRCodeOf(host.origin + "/#/join/" + *alan.match.JoinCode)
	rude.seeCount(".seats button", 0)
	host.see(".seats", "Rude")
	host.click("Remove Rude")
	host.click("Yes, remove")
	rude.see(".warning", "The host has removed you from this table.")
	rude.reload()
	rude.see(".warning", "The host has removed you from this table.")
	rude.seeCount(".join-code, .qr", 0)
	rude.console.expect("status of 403")
	rude.navigate("/#/join/" + *alan.match.JoinCode)
	rude.fill("Your name", "Polite")
	rude.click("Join the match")
	rude.see("h1", "You cannot join this match")

	betty := alan.admit("Betty").open()
	alan.admit("Carol")
	host.see(".seats", "Carol")
	host.click("Start now")
	host.see(".banner", "Game 1")
	host.click("Remove Betty")
	host.click("Yes, remove")
	betty.see(".warning", "The host has removed you from this match.")
	host.see(".news", "The host removed Betty.")
	host.see(".player", "Removed")
	host.click("Remove Carol")
	host.click("Yes, remove")
	host.see(".ending", "You win the match")
	betty.see(".ending", "The host removed")
	host.seeCount(".rematch", 0)
	betty.seeCount(".rematch", 0)
}

func TestSlowARemovalThatIsMeantForTheLobbyResignsNobody(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	alan := newSite(t).createMatch(`"players":["Alan"],"open_seats":2`)
	alan.admit("Betty")
	host := alan.open()
	host.console.expect("status of 409")
	host.click("Remove Betty")
	// The request is held, so that the match starts while it is under way.
	eval[bool](host, `() => {
		const send = fetch, held = new Promise(resolve => { window.release = resolve })
		window.fetch = async (url, init) => { if (init.method === "DELETE") await held; return send(url, init) }
		return true
	}`)
	host.click("Yes, remove")
	alan.admit("Carol")
	host.see(".banner", "Game 1")
	eval[bool](host, `() => !release()`)
	host.see("#complaint", "The match had already started, so Betty is still in it.")
}

func TestAMemberWhoLeavesIsNotToldThatTheyWereRemoved(t *testing.T) {
	betty := newSite(t).createRoom().enrol("Betty")
	p := betty.openRoom("")
	// The answer never comes, so only the room's stream shows that she has left.
	eval[bool](p, `() => {
		const send = fetch;
		window.fetch = (url, init) => send(url, init).then(answer => init.method === "DELETE" ? new Promise(() => {}) : answer);
		return true;
	}`)
	p.click("Leave the room")
	p.click("Yes, leave")
	p.see("h1", "Hit the target.")

	betty.goTo(p, fmt.Sprintf("/room/%s", betty.room.ID))
	p.see("h1", "You are watching")
}
