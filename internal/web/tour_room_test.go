package web_test

import (
	"fmt"
	"testing"

	"digitduel/internal/wire"
)

func tourALesson(t *testing.T) {
	s := newSite(t)
	owner := &apiPlayer{site: s}
	owner.request("POST /rooms", `{"name":"Year 7","minutes":20,"rules":{"wins_needed":1,"pause_seconds":0,"turn_seconds":300}}`)
	betty, cleo := owner.enrol("Betty"), owner.enrol("Cleo")
	queue := fmt.Sprintf("/rooms/%s/queue", owner.room.ID)

	alan := s.visit("/#/join/" + *owner.room.JoinCode)
	alan.console.expect("status of 409")
	alan.joinRoom("betty")
	alan.seeFieldFault("Your name", "betty is taken in this room.")
	alan.audit("room-join")
	alan.joinRoom("Alan")
	alan.see("h1", "You are in, Alan")
	alan.audit("room-waiting")
	owner.startRoom()
	alan.see("h1", "No opponent yet")
	alan.audit("room-no-opponent")

	member := alan.user(s)
	s.pairAt(queue, member, betty)
	for seat := member.match.YourSeats[0]; ; member.match = s.current(member.match) {
		member.playBest(seat)
		if member.match.Status == wire.StatusFinished {
			break
		}
		betty.post("skips", "")
	}
	alan.see(".ending", "You are 1st of 3, with 2 points.")
	alan.audit("room-result")

	s.pairAt(queue, betty, cleo)
	owner.request(fmt.Sprintf("POST /rooms/%s/finish", owner.room.ID), "")
	betty.post("resignations", "")
	alan.click("See the podium")
	alan.seeCount(".podium .name", 2)
	alan.audit("room-podium")
	owner.goTo(alan, fmt.Sprintf("/room/%s/host", owner.room.ID)).see(".host-view", "All the results are in.")
	alan.audit("room-host-finished")
}

func tourModeration(t *testing.T) {
	s := newSite(t)
	host := s.visit("/#/new/room")
	host.fill("Name of the room", "Year 7")
	host.audit("room-setup")
	host.click("Large targets")
	host.click("More options")
	host.fill("Lowest target", "50")
	host.click("Open the room")
	host.seeFieldFault("Lowest target", "The lowest target cannot be above the highest.")
	host.audit("room-options")

	owner := s.createRoom()
	owner.enrol("Betty")
	member := s.visit("/#/join/" + *owner.room.JoinCode)
	for _, status := range []string{"403", "404", "409"} {
		member.console.expect("status of " + status)
	}
	member.joinRoom("Rude")
	member.see("h1", "You are in, Rude")
	owner.goTo(host, "/rooms").see(".matches", "2 members")
	host.audit("rooms")

	host.console.expect("status of 409")
	owner.goTo(host, fmt.Sprintf("/room/%s/host", owner.room.ID)).click("Rename Rude")
	host.fill("New name", "betty")
	host.click("Save the name")
	host.seeFieldFault("New name", "betty is taken in this room.")
	host.audit("room-rename")
	host.fill("New name", "Ruth")
	host.click("Save the name")
	member.see(".renamed", "Ruth")
	member.audit("room-renamed")
	host.click("Remove Ruth")
	host.click("Yes, remove")
	member.see("h1", "You were removed")
	member.audit("room-removed")
}

func tourAFullRoom(t *testing.T) {
	owner := newSite(t).createRoom()
	for i := range 200 {
		owner.enrol(fmt.Sprintf("Member %d", i+1))
	}
	owner.startRoom()
	p := owner.openRoom("/screen")
	p.seeCount(".board .points", 36)
	p.audit("projector-200")
}
