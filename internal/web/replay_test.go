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
	await[bool](p, "the step in the address", `() => location.hash.endsWith("/2")`)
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

	// Safari throws once a page has rewritten its address a hundred times in quick succession.
	eval[bool](p, `() => {
		const slider = document.querySelector(".stepper input"), replace = history.replaceState.bind(history);
		window.rewrites = 0;
		history.replaceState = (...args) => (rewrites++, replace(...args));
		for (let i = 0; i < 200; i++) {
			slider.value = 1 + i % 5;
			slider.dispatchEvent(new Event("input"));
		}
		return true;
	}`)
	await[bool](p, "the last step in the address", `() => location.hash.endsWith("/5")`)
	if n := eval[int](p, `() => rewrites`); n != 1 {
		t.Errorf("dragging the slider rewrote the address %d times", n)
	}
}
