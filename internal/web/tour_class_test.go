package web_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// auditDialog opens a dialog, audits it and closes it.
func (p *page) auditDialog(control, screen string) {
	p.t.Helper()
	p.click(control)
	p.seeCount("dialog[open]", 1)
	p.audit(screen)
	p.press(kb.Escape)
	p.seeCount("dialog[open]", 0)
}

func tourAClass(t *testing.T) {
	s := newSite(t)
	p := s.visit("/#/classes")
	p.fill("Name of the class", "4B")
	p.fill("Pupils’ names", strings.Repeat("Long ", 20))
	p.click("Make the class")
	p.seeFieldFault("Pupils’ names", "This is too long for a name")
	p.audit("class-name-too-long")
	p.fill("Pupils’ names", register)
	p.see(".found-names", "5 new pupils")
	p.audit("class-new")
	p.click("Make the class")
	p.see("#offer", "you lose your classes")
	p.audit("cards")
	c := p.shownClass(s)
	fetch[any](c.teacher, "PUT /groups/"+c.id+"/members/new", `{"name":"Zoe"}`)
	p.reload()
	p.click("Choose none")
	p.see("button", "Make 1 missing card")
	p.audit("cards-none-chosen")

	c.startRoom("Sums", homework)
	p.click("Go to the class")
	p.click("Add pupils")
	p.fill("Pupils’ names", "Zoe\nYusuf")
	p.see(".found-names", "Already in the class")
	p.audit("class")
	p.auditDialog("Rename Zoe", "pupil-rename")
	p.auditDialog("New card Zoe", "pupil-new-card")
	p.auditDialog("Remove Zoe", "pupil-remove")
	p.auditDialog("Rename the class", "class-rename")
	p.auditDialog("Delete the class", "class-delete")
	for _, screen := range [][3]string{
		{"/classes", "6 pupils", "classes"},
		{"/class/" + c.id + "/lesson", "Open the lesson", "lesson-setup"},
		{"/class/" + c.id + "/homework", "Last day", "homework-setup"},
		{"/class/" + c.id + "/progress", "Nobody has finished", "progress-empty"},
	} {
		p.navigate("/#"+screen[0]).see("main", screen[1])
		p.audit(screen[2])
	}
	stranger := s.visit("/#/class/" + c.id)
	stranger.see("main", "no such class")
	stranger.audit("class-unknown")
}

func tourHomework(t *testing.T) {
	s := newSiteOnClock(t)
	c := s.createClass("Mia", "Tom", "Zoe")
	host := c.struggleAtHomework()
	p := host.openRoom("/host")
	p.see(".struggling", "Tom")
	p.see(".absent", "Zoe")
	p.audit("homework-host")
	p.clickIn(".struggling", "Tom")
	p.seeCount(".turns li", 4)
	p.audit("turns")
	p.back()
	p.clickIn(".roster", "Mia")
	p.click("Only the turns that were missed")
	p.audit("turns-none-missed")

	tom := c.sendIn("Tom", host)
	tom.request(fmt.Sprintf("PUT /rooms/%s/queue", host.room.ID), "")
	tom.play(bestSum(tom.match))
	s.clock.Advance(8 * 24 * time.Hour)
	c.struggleAtHomework()
	testkit.Eventually(t, "the second week is counted", func() bool {
		return len(fetch[wire.ProgressPage](c.teacher, "GET /groups/"+c.id+"/progress", nil).Members[0].Weeks) == 2
	})
	p.navigate("/#/class/"+c.id+"/progress").see("thead", "Week of 11 Mar")
	p.audit("progress")
}

func tourAPupil(t *testing.T) {
	s := newSite(t)
	c := s.createClass("Lucía García López", "Tom")
	p := s.visit("/#/card")
	p.console.expect("status of 40")
	p.enterCode("BCDFG-HJKLM")
	p.see(".fault", "No card has that code.")
	p.audit("card-asked")
	p.scan("BCDFGHJKLM").see("h1", "Check the code")
	p.audit("card-unknown")
	p.signIn(c, "Lucía García López")
	p.audit("pupil-home-empty")
	p.navigate("/#/play").see("h1", "Not for your class")
	p.audit("pupil-out-of-bounds")

	c.startRoom("Far off", `"solo":true,"minutes":10080,"rules":{"operators":"+-","starting_hand_size":2,"target_min":19,"target_max":19,"show_value":false}`)
	sums, lesson := c.startRoom("Sums", homework), c.startRoom("Monday", `"minutes":20,`+quickRules)
	p.click("Back to the start")
	p.click("Far off")
	p.move("")
	p.see(".no-play", "nobody could have made 19")
	p.audit("homework-no-play")
	p.auditDialog("Give up", "homework-give-up")
	p.click("Digit Duel")
	p.see(".ongoing", "Your turn")
	p.audit("pupil-home")
	p.click("Sums")
	p.playToTheEnd(s)
	p.see(".ending", "You have won 1 match.")
	p.audit("homework-result")
	p.clickIn(".ending", "Homework")
	p.see("h1", "Ready to play?")
	p.audit("homework")
	sums.request(fmt.Sprintf("POST /rooms/%s/finish", sums.room.ID), "")
	p.see("h1", "This homework has ended")
	p.audit("homework-ended")
	p.click("Your turns")
	p.seeCount(".turns li", 1)
	p.audit("turns-own")
	p.navigate("/#/room/"+lesson.room.ID.String()).see("main", "Pupils join from their home screen.")
	p.audit("lesson-not-joined")
	p.click("Back to the start")
	p.click("Monday")
	p.see("h1", "No opponent yet")
	s.pairAt(fmt.Sprintf("/rooms/%s/queue", lesson.room.ID), p.pupil(s), c.sendIn("Tom", lesson))
	p.see(".room-clock", "Room: ")
	p.audit("lesson-match")
	projector := lesson.openRoom("/screen")
	projector.see(".projector", "Scan your card")
	projector.audit("lesson-projector")
	p.navigate("/#/rooms").see("h1", "My lessons and homework")
	p.audit("pupil-rooms")

	fetch[any](c.teacher, "POST /groups/"+c.id+"/members/pupil-0/code", nil)
	p.see("#ending", "You were signed out.")
	p.audit("pupil-signed-out")
}

func tourTheEndOfARoom(t *testing.T) {
	s := newSiteOnClock(t)
	host, p := s.createRoom(), s.visit("/")
	p.console.expect("status of 404")
	room := "/rooms/" + host.room.ID.String()
	host.startRoom()
	host.meet(p, "Alan", "Betty")
	host.request("PATCH "+room, `{"locked":true}`)
	projector := host.openRoom("/screen")
	projector.see(".projector", "The room is locked")
	projector.audit("projector-locked")
	host.request("POST "+room+"/finish", "")
	projector.see("h2", "Nearly over")
	projector.audit("projector-nearly-over")
	p.see(".room-clock", "Last match")
	p.audit("room-last-match")
	host.goTo(projector, fmt.Sprintf("/room/%s/private", host.room.ID)).see("h1", "Move this window")
	projector.audit("room-host-covered")
	projector.click("Show the host’s view")
	projector.clickIn(".roster", "Alan")
	projector.see(".turns", "No turn has been played yet.")
	projector.audit("turns-empty")

	host.request("DELETE "+room, "")
	p.see("h1", "This room is gone")
	p.audit("room-deleted")
	p.navigate("/#/room/019b54a0-6c00-7a51-8d0e-3f2b6c1d9e47").see("h1", "No room is here")
	p.audit("room-unknown")
	winners := s.roomWithSevenWinners()
	winners.goTo(p, fmt.Sprintf("/room/%s/screen", winners.room.ID)).seeCount(".podium .name", 7)
	p.audit("projector-podium")
}
