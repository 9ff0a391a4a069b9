package web_test

import (
	"fmt"
	"strings"
	"testing"
)

// seeFieldFault waits until the field with the label is marked, has the focus, and is described by the message.
func (p *page) seeFieldFault(label, message string) {
	p.t.Helper()
	await[bool](p, fmt.Sprintf("%q at the field %q", message, label), `(label, message) => {
		const field = document.querySelector("[aria-invalid]:focus");
		return field.labels[0].textContent.startsWith(label) &&
			document.getElementById(field.getAttribute("aria-describedby")).textContent.startsWith(message);
	}`, label, message)
}

func (p *page) submitTheSameNameTwice() {
	p.t.Helper()
	p.console.expect("status of 422")
	for range 3 {
		p.click("Add a player")
	}
	// The blank third field makes the form's numbers differ from the request's.
	for label, name := range map[string]string{"Player 1": "Alan", "Player 2": "Betty", "Player 4": "Carol", "Player 5": "carol"} {
		p.fill(label, name)
	}
	p.click("Deal")
}

func TestAFaultIsShownAtItsField(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.submitTheSameNameTwice()
	p.seeFieldFault("Player 5", "This is the same name as Player 4.")

	p.fill("Player 5", "Dana")
	p.seeCount("[aria-invalid], .field-fault", 0)
	p.fill("Player 2", " ")
	p.click("Deal")
	p.seeFieldFault("Player 2", "This must not be blank.")

	p.fill("Player 2", "Betty")
	p.fill("Seed", strings.Repeat("s", 65))
	p.click("Deal")
	p.seeFieldFault("Seed", "This must be at most 64 characters long, not 65.")
}

func TestTheSetUpFormOutlastsBackAndAReload(t *testing.T) {
	p := newSite(t).visit("/#/new/local")
	p.fill("Player 1", "Alan")
	p.fill("Player 2", "Betty")
	p.click("Add a player")
	p.fill("Player 3", "Carol")
	p.click("Play out the round")
	p.choose("turn_seconds", "300")
	p.fill("Games to win", "5")
	seeDraft := func() {
		t.Helper()
		p.see("[name=player_3]", "Carol")
		p.see("[name=wins_needed]", "5")
		p.seeCount(`[name=finish_round]:checked, [name=turn_seconds] [value="300"]:checked`, 2)
	}
	p.reload()
	seeDraft()
	p.click("Deal")
	p.seeCount(".player", 3)
	eval[bool](p, `() => { history.back(); return true }`)
	seeDraft()
}

func TestHostingWithBotsAndWithoutASeat(t *testing.T) {
	s := newSite(t)
	host := s.visit("/#/new/online")
	host.click("Host without a seat")
	host.click("Open the table")
	host.seeFieldFault("Seats for others", "A table seats 2 to 8 in all, and this makes 1.")
	host.fill("Bots", "2")
	host.choose("level", "medium")
	code := host.openTable()

	guest := s.visit("/")
	guest.navigate("/#/join/" + code)
	guest.see("main", "At the table: Medium Bot")
	guest.join("Betty")
	host.seeCount(".player", 3)
	host.see(".players", "Betty")
	host.seeCount(".composer", 0)
}
