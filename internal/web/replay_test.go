package web_test

import (
	"fmt"
	"strings"
	"testing"

	"digitduel/test/skip"
)

func TestSlowAReplayStepHasALinkAndBothHands(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	p := s.visit("/#/new/local")
	p.fill("Games to win", "1")
	p.shareScreen()
	p.play("9")
	p.see(".banner", "Alan’s turn")
	p.play(winsGameOne)
	p.click("Replay")
	p.emulate(shortPhone, "light")
	p.see(".stepper", "Step 1 of 5")

	const placeOfNext = `() => JSON.stringify(document.querySelector(".stepper .primary").getBoundingClientRect())`
	place := eval[string](p, placeOfNext)
	for step := 2; step <= 4; step++ {
		p.clickIn(".stepper", "Next")
		p.see(".stepper", fmt.Sprintf("Step %d of 5", step))
		if now := eval[string](p, placeOfNext); now != place {
			t.Errorf("at step %d, Next has moved from %s to %s", step, place, now)
		}
	}
	p.clickIn(".stepper", "Back")
	p.clickIn(".stepper", "Back")
	link := p.copyLink("Copy link to this step")
	if !strings.HasSuffix(link, "/2") || link != p.origin+p.path() {
		t.Errorf("the link is %s at the address %s", link, p.path())
	}

	friend := s.visit(strings.TrimPrefix(link, p.origin))
	friend.see(".stepper", "Step 2 of 5")
	friend.see(".hands div", "Hand before5211")
	friend.seeCount(".hands div:first-child .tile", 4)
	friend.see(".hands div", "Hand after5211")
	friend.seeCount(".hands div:last-child .tile", 6)
	s.visit(p.path()+"00").see(".stepper", "Step 5 of 5")
}
