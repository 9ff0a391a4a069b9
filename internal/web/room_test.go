package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"digitduel/test/skip"
)

// createRoom makes a room with no pause and no clock.
func (s *site) createRoom() *apiPlayer {
	s.t.Helper()
	host := &apiPlayer{site: s}
	host.request("POST /rooms", `{"name":"Year 7","minutes":20,"rules":{"pause_seconds":0,"turn_seconds":0}}`)
	return host
}

// enrol adds a new member to the room.
func (a *apiPlayer) enrol(name string) *apiPlayer {
	a.site.t.Helper()
	member := &apiPlayer{site: a.site}
	member.request("POST /rooms/join", fmt.Sprintf(`{"code":%q,"name":%q}`, *a.room.JoinCode, name))
	return member
}

func (a *apiPlayer) startRoom() {
	a.site.t.Helper()
	a.request(fmt.Sprintf("POST /rooms/%s/start", a.room.ID), "")
}

// openRoom shows one of the room's screens to a new visitor who has the player's token.
func (a *apiPlayer) openRoom(screen string) *page {
	a.site.t.Helper()
	return a.goTo(a.site.visitor(), fmt.Sprintf("/room/%s%s", a.room.ID, screen))
}

func (p *page) joinRoom(name string) {
	p.t.Helper()
	p.see("h1", "Join the room")
	p.fill("Your name", name)
	p.click("Join the room")
}

// goToHostsView leaves the projector's screen for the host's view, which its own link opens in another window.
func (p *page) goToHostsView() {
	p.t.Helper()
	p.seeCount(".projector", 1)
	p.navigate(strings.Replace(p.path(), "/screen", "/host", 1)).seeCount(".host-view", 1)
}

// beat wins a race of one game against a rival who only skips.
func (p *page) beat(rival *page) {
	p.t.Helper()
	for {
		p.see(".banner", "Your turn")
		p.tapBestPlay()
		if p.shownMatch().Status == "finished" {
			return
		}
		p.see(".banner", "Waiting for")
		rival.clickIn(".moves", "Skip")
	}
}

// seeLines waits until the elements that the selector matches have these texts, in this order.
func (p *page) seeLines(selector string, lines ...string) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("%q in %s", lines, selector), `(s, lines) =>
		[...document.querySelectorAll(s)].map(e => e.textContent).join("|") === lines.join("|")`, selector, lines)
}

func TestSlowAHostAndThreeMembersOnPhonesGoFromTheCodeToThePodium(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteOnClock(t)
	host := s.visitOnPhone("/")
	host.click("Open a room")
	host.fill("Name of the room", "Year 7")
	host.click("More options")
	host.fill("Games to win", "1")
	host.choose("turn_seconds", "300")
	host.choose("pause_seconds", "3")
	host.click("Open the room")
	code := await[string](host, "a code", `() => document.querySelector(".projector .join-code").textContent`)
	host.seeQRCodeOf(host.origin + "/#/join/" + code)

	alan, betty, cleo := s.visitOnPhone("/"), s.visitOnPhone("/#/join/"+code), s.visitOnPhone("/#/join/"+code)
	alan.enterCode(strings.ToLower(code[:3] + " " + code[3:]))
	alan.joinRoom("Alan")
	alan.see("h1", "You are in, Alan")
	betty.console.expect("status of 409")
	betty.joinRoom("alan")
	betty.seeFieldFault("Your name", "alan is taken in this room.")
	betty.joinRoom("Betty")
	betty.see("h1", "You are in, Betty")
	betty.reload()
	betty.see("h1", "You are in, Betty")
	cleo.joinRoom("Cleo")
	cleo.click("Take a break")
	host.seeLines(".board .name", "Cleo", "Betty", "Alan")
	host.goToHostsView()
	host.seeLines(".activity", "Ready", "Ready", "Away")
	host.click("Projector’s screen")
	host.see(".projector", "Start the matches") // The host's view has that button too.

	host.click("Start the matches")
	alan.see(".players", "Betty")
	s.passDeadline(alan.shownMatch())
	host.see(".time-left", "left")
	cleo.click("I am ready")
	cleo.see("h1", "No opponent yet")
	host.clickIn(".board", "–Betty")
	host.see(".watched", "You are watching")
	host.click("Back to the standings")

	alan.beat(betty)
	alan.see(".ending", "You are 1st of 3, with 2 points.")
	alan.seeWhole(".ending h2", ".between .primary")
	betty.see(".between .standings", "Alan, 2 points")
	host.see(".board", "1Alan, 2 points")

	betty.click("Next match")
	cleo.see(".players", "Betty")
	betty.see(".players", "Cleo")
	betty.reload()
	betty.see(".players", "Cleo")
	host.goToHostsView()
	host.click("Finish the room")
	host.click("Yes, finish")
	host.see(".host-view", "1 match is still being played")
	betty.resign()
	cleo.click("See the podium")
	cleo.see(".member", "You finished joint 1st of 3, with 2 points.")
	cleo.seeLines(".podium .name", "Alan", "Cleo")
	alan.see(".ending", "The room has finished.")

	host.see(".roster", "0 won, 2 lost")
	host.click("Projector’s screen")
	host.see("h2", "Final result")
	host.seeLines(".podium .name", "Alan", "Cleo")
}

func TestSlowAMemberIsToldWhatTheHostDoes(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	owner := s.createRoom()
	link := "/#/join/" + *owner.room.JoinCode
	host, member := owner.openRoom("/host"), s.visit(link)
	for _, status := range []string{"403", "404", "409"} {
		member.console.expect("status of " + status)
	}

	host.click("Lock the room")
	host.see(".eyebrow", "Locked")
	member.joinRoom("Rude")
	member.see(".fault", "The host has locked this room.")
	host.click("Unlock the room")
	host.see("button", "Lock the room")
	member.reload()
	member.click("Join the room")
	member.see("h1", "You are in, Rude")

	owner.enrol("Betty")
	host.console.expect("status of 409")
	host.click("Rename Rude")
	host.fill("New name", "betty")
	host.click("Save the name")
	host.seeFieldFault("New name", "betty is taken in this room.")
	host.fill("New name", "Ruth")
	host.click("Save the name")
	member.see(".renamed", "The host has changed your name to Ruth.")
	member.reload()
	member.see(".renamed", "Ruth")
	member.click("OK")
	member.seeCount(".renamed *", 0)

	host.click("Remove Ruth")
	host.click("Yes, remove")
	member.see("h1", "You were removed")
	member.reload()
	member.see("h1", "You were removed")
	room := member.path()
	member.navigate(link)
	member.joinRoom("Ruth")
	member.see("h1", "You cannot join this room")

	member.navigate("/#/join/ZZZZZZZ")
	member.joinRoom("Ruth")
	member.see("main", "No room is open under ZZZZZZZ.")

	member.navigate(strings.Replace(room, "/play", "/host", 1))
	member.see("main", "Only the host’s own devices")
	member.navigate(room)
	member.see("h1", "You were removed")
	host.click("Let removed members back in")
	host.click("Yes, let them in")
	host.click("OK")
	member.enterCode(*owner.room.JoinCode)
	member.joinRoom("Ruth")
	member.see("h1", "You are in, Ruth")
	host.console.expect("status of 404")
	host.click("Delete the room")
	host.click("Yes, delete it")
	host.see("main", "will be listed here")
	member.see("h1", "This room is gone")
}

func TestSlowAMemberWhoIsRemovedInPlayIsToldAndTheHostTakesTheResults(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	owner := s.createRoom()
	owner.startRoom()
	alan, lei := owner.enrol("Alan").openRoom("/play"), owner.enrol("李雷").openRoom("/play")
	alan.see(".banner", "Your turn")

	// The host has closed the tab, and comes back by the home screen.
	host := s.visit("/#/deck")
	owner.goTo(host, "/")
	host.click("My rooms")
	host.see(".matches", "Under way · 2 members")
	host.click("Year 7")
	host.click("Watch Alan")
	host.click("Back to the room")
	host.click("Remove Alan")
	host.click("Yes, remove")
	alan.see(".ending", "The host removed you.")
	alan.see(".ending", "The host has removed you from the room.")
	lei.see(".ending", "The host removed Alan.")
	lei.see(".ending", "with 2 points")

	eval[bool](host, `() => !!(HTMLAnchorElement.prototype.click = function () { window.fileName = this.download }) &&
		!!(URL.createObjectURL = file => { window.file = file; return "blob:" })`)
	host.click("Download the results")
	await[bool](host, "a workbook", `async () => window.fileName === "Year 7 results.xlsx" && (await file.text()).startsWith("PK")`)
	host.click("Download as CSV")
	// The text is read from the bytes, since the byte order mark must reach the file.
	saved := await[string](host, "a download", `async () => fileName.endsWith(".csv") &&
		fileName + "|" + new TextDecoder("utf-8", {ignoreBOM: true}).decode(await file.arrayBuffer())`)
	if !strings.HasPrefix(saved, "Year 7 results.csv|\uFEFFrank,name,") || !strings.Contains(saved, "\r\n1,李雷,2,1,0,0,") {
		t.Errorf("the download is %q", saved)
	}
}

func TestSlowWaitingOutlastsARestartAndTheProjectorComesBackFromAResult(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSiteAsProcess(t)
	owner := s.createRoom()
	alan, betty := owner.enrol("Alan").openRoom("/play"), owner.enrol("Betty").openRoom("/play")
	projector := owner.openRoom("/screen")
	projector.see(".board", "2 joined")
	for _, p := range []*page{alan, betty, projector} {
		p.console.expect("net::ERR_")
	}
	alan.see("h1", "You are in")
	betty.see("h1", "You are in")
	s.server.Kill()
	alan.see("#connection", "Reconnecting…")
	projector.click("Start the matches")
	s.server.Start()
	alan.see(".banner", "Your turn")

	// The code leads a member back to their match, with no name asked.
	betty.clickIn("header", "Digit Duel")
	betty.enterCode(*owner.room.JoinCode)
	betty.see(".banner", "Your turn")

	projector.clickIn(".board", "–Alan")
	projector.see(".watched", "The race is on")
	projector.setTimers(8*time.Second, 0)
	wouldFire := betty.watchForTaps(".ending", ".between a")
	betty.resign()
	if wouldFire() {
		t.Error("a second tap would have asked for the next match")
	}
	projector.see(".board", "1Alan, 2 points")

	betty.click("Standings")
	betty.click("Leave the room")
	betty.click("Yes, leave")
	betty.see("h1", "Hit the target.")
	projector.seeLines(".board .name", "Alan")
	betty.enterCode(*owner.room.JoinCode)
	betty.joinRoom("Betty")
	betty.see("h1", "No opponent yet")
}

// A browser allows a host six connections, which six streams would use up.
func TestSlowHiddenTabsOfARoomLeaveConnectionsFree(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	owner, visitor := s.createRoom(), s.visitorWithWindow()
	var tabs []*page
	for range 7 {
		tab := owner.goTo(visitor.anotherTab(), fmt.Sprintf("/room/%s/host", owner.room.ID))
		tab.see("h1", "Year 7")
		tabs = append(tabs, tab)
	}
	tabs[6].click("Lock the room")
	await[bool](tabs[0], "the hidden tab's news", `() => document.hidden && document.body.textContent.includes("Locked")`)
}

func TestALevelFillsInTheOptions(t *testing.T) {
	p := newSite(t).visit("/#/new/room")
	p.see(".check:has(:checked)", "Standard")
	p.click("Large targets")
	p.reload()
	p.see(".check:has(:checked)", "Large targets")
	p.click("More options")
	p.fill("Lowest target", "50")
	p.seeCount(".room-levels :checked", 0)
	p.click("More options")
	p.click("Open the room")
	p.seeFieldFault("Lowest target", "The lowest target cannot be above the highest.")
	p.click("Plus and minus")
	p.click("Open the room")
	p.goToHostsView()
	for _, option := range []string{"Plus and minus only", "Targets 1–9", "1 minute a round", "Race"} {
		p.see(".chips", option)
	}
}

func TestSlowAMemberSeesTheLeadersAndThemselvesUntilTheyAskForAll(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	last := newSite(t).createRoom()
	for i := range 14 {
		last = last.enrol(fmt.Sprint("Member ", i+1))
	}
	p := last.openRoom("")
	p.see("h2", "14 joined")
	p.see(".standing-row.you", "Member 14")
	p.seeCount(".standing-row", 11)
	p.click("Show all 14")
	p.seeCount(".standing-row", 14)
	p.click("Show only the first 10")
	p.seeCount(".standing-row", 11)
}
