package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"

	"digitduel/test/skip"
)

// meet has a page join the host's room under a name, and begin a match against a new member.
func (a *apiPlayer) meet(p *page, name, rivalName string) (rival *apiPlayer) {
	a.site.t.Helper()
	rival = a.enrol(rivalName)
	p.navigate("/#/join/" + *a.room.JoinCode).joinRoom(name)
	p.see("h1", "No opponent yet")
	a.site.pairAt(fmt.Sprintf("/rooms/%s/queue", a.room.ID), p.user(a.site), rival)
	p.see(".banner", "Your turn")
	return rival
}

func TestSlowAMemberInAMatchSeesTheRoomEndAndComesBackByItsCode(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteOnClock(t)
	host := s.createRoom()
	host.startRoom()
	alan, cleo := s.visitOnPhone("/"), s.visitOnPhone("/")
	host.meet(alan, "Alan", "Betty")
	host.meet(cleo, "Cleo", "Dan").post("resignations", "")
	alan.see(".room-clock", "Room: 19:")
	alan.seeWhole(".room-clock", ".moves")

	s.clock.Advance(21 * time.Minute)
	alan.see(".room-clock", "Last match")
	cleo.see(".ending", "1 match is still being played")
	cleo.click("See the standings")
	cleo.see(".member", "You are 1st of 4")
	cleo.seeCount(".podium", 0)

	alan.goHome()
	alan.enterCode(*host.room.JoinCode)
	alan.see(".room-clock", "Last match")
	alan.resign()
	cleo.see(".member", "You finished joint 1st of 4")
	cleo.seeLines(".podium .name", "Betty", "Cleo")
}

func TestSlowALockedRoomShowsItsCodeAndPromisesNoWayBack(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	host := newSite(t).createRoom()
	member := host.enrol("Alan").openRoom("")
	projector := host.openRoom("/screen")
	host.request("PATCH /rooms/"+host.room.ID.String(), `{"locked":true}`)
	projector.see(".projector", "only those who have joined can come back")
	projector.see(".join-code", *host.room.JoinCode)
	member.reload()
	member.click("Leave the room")
	member.see("dialog", "you cannot join again")
}

func TestSlowARudeNameLeavesTheProjectorAndIsNotOfferedAgain(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	owner, member := s.createRoom(), s.visit("/")
	owner.startRoom()
	owner.meet(member, "Rude", "Betty").post("skips", "")
	member.move("")
	projector, host := owner.openRoom("/screen"), owner.openRoom("/host")
	projector.clickIn(".board", "–Rude")
	projector.see(".watched .players", "Rude")
	projector.emulate(viewport{800, 600}, "light")
	projector.seeWhole(".stage", ".players", ".log")
	host.click("Rename Rude")
	host.fill("New name", "Ruth")
	host.click("Save the name")
	projector.see(".watched .players", "Ruth")
	projector.seeNoTraceOf("Rude")
	projector.reload()
	projector.see(".watched .log", "Ruth")
	projector.seeNoTraceOf("Rude")

	member.navigate("/#/join/"+*s.createRoom().room.JoinCode).see("h1", "Join the room")
	if name := eval[string](member, `() => document.querySelector("[name=name]").value`); name != "" {
		t.Errorf("the next room offers the name %q", name)
	}
}

func TestSlowTheHostsViewOpensCoveredInAWindowOfItsOwn(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host := s.createRoom()
	host.enrol("Alan")
	projector := host.goTo(s.visitorWithWindow(), fmt.Sprintf("/room/%s/screen", host.room.ID))
	projector.click("Host’s view")
	opened := &tab{origin: projector.origin}
	opened.open(projector.ctx, t, chromedp.WithTargetID(projector.openedWindow()))
	popup := newPage(t, opened, opened.close)
	popup.back()
	popup.see("h1", "Move this window to your own screen")
	if eval[bool](popup, `() => toolbar.visible`) {
		t.Error("it is a tab of the projected window")
	}
	popup.seeNoTraceOf("Alan")
	popup.click("Show the host’s view")
	popup.see(".roster", "Alan")
	projector.seeCount(".projector", 1)
}

// openedWindow waits for a window that the page has opened.
func (p *page) openedWindow() target.ID {
	p.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		targets, err := chromedp.Targets(p.ctx)
		if err != nil {
			p.t.Fatal(err)
		}
		for _, found := range targets {
			if strings.HasPrefix(found.URL, p.origin) && found.OpenerID != "" {
				return found.TargetID
			}
		}
	}
	p.t.Fatal("no window was opened")
	return ""
}

func TestSlowTheNextRoomInheritsNoFoldedOptions(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visit("/#/new/room")
	p.click("More options")
	p.fill("Highest target", "77")
	p.reload()
	p.see(".options", "Targets 1–77")
	p.click("Open the room")
	p.seeCount(".projector", 1)
	p.navigate("/#/new/room").see(".check:has(:checked)", "Standard")
	p.seeNoTraceOf("1–77")
}

func TestSlowAMemberInAMatchIsToldOfADeletedRoomAndAMistypedAddressIsNot(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	host, p := s.createRoom(), s.visit("/")
	p.console.expect("status of 404")
	host.startRoom()
	host.meet(p, "Alan", "Betty")
	host.request("DELETE /rooms/"+host.room.ID.String(), "")
	p.see("main", "It has been deleted")
	p.reload()
	p.see("main", "It has been deleted")

	for _, mistyped := range []string{"019b54a0-6c00-7a51-8d0e-3f2b6c1d9e47", host.room.ID.String()[:30]} {
		p.navigate(blankPath).navigate("/#/room/"+mistyped).see("h1", "No room is here")
	}
	p.navigate("/#/room/"+host.room.ID.String()).see("main", "It has been deleted")
}

// roomWithSevenWinners returns the host of a finished room, in which seven of 28 share the first place.
func (s *site) roomWithSevenWinners() *apiPlayer {
	s.t.Helper()
	host := s.createRoom()
	host.startRoom()
	for i, name := range []string{"Isabella Martinez", "Isabella Martins", "Alan", "Betty", "Cleo", "Dan", "Maximiliane Featherstonehaugh"} {
		winner, loser := host.enrol(name), host.enrol(fmt.Sprint("Member ", i))
		s.pairAt(fmt.Sprintf("/rooms/%s/queue", host.room.ID), winner, loser)
		loser.post("resignations", "")
	}
	for i := range 14 {
		host.enrol(fmt.Sprint("Latecomer ", i))
	}
	host.request(fmt.Sprintf("POST /rooms/%s/finish", host.room.ID), "")
	return host
}

func TestSlowThePodiumAndTheStandingsShowWholeNamesOnASmallProjector(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSiteOnClock(t).roomWithSevenWinners().openRoom("/screen")
	p.seeCount(".podium .name", 7)
	p.seeCount(".podium .muted", 0)
	for _, screen := range append(projectors, viewport{800, 600}, viewport{1024, 768}) {
		p.emulate(screen, "light")
		cut := eval[[]string](p, `() => [...document.querySelectorAll(".name")].filter(e => {
			const box = e.getBoundingClientRect(), row = e.closest("li").getBoundingClientRect();
			return e.scrollWidth > e.clientWidth || box.bottom > Math.min(innerHeight, row.bottom + 1) || box.right > innerWidth;
		}).map(e => e.textContent)`)
		if len(cut) > 0 {
			t.Errorf("at %v, these are cut or off the screen: %q", screen, cut)
		}
	}
}
