package web_test

import (
	"fmt"
	"testing"
)

// playWithTwelveDigits opens a match with a clock and two bots, and draws two digits on top of ten.
func (s *site) playWithTwelveDigits(p *page, race bool) {
	s.t.Helper()
	alan := s.createMatch(fmt.Sprintf(`"players":["Alan Mathison Turing"],"bots":["easy","easy"],`+
		`"rules":{"race":%t,"starting_hand_size":10,"wins_needed":9,"turn_seconds":300}`, race))
	alan.goTo(p, "/match/"+alan.match.ID.String()).seeCount(".hand .tile", 10)
	p.play("99")
	p.seeCount(".hand .tile", 12)
	p.seeCount(".news .brief", 3)
	p.see(".news", "You: No hand holds 99")
}

func TestAPhoneShowsTheWholeTurn(t *testing.T) {
	s := newSiteOnClock(t)
	for _, race := range []bool{false, true} {
		p := s.visitor()
		s.playWithTwelveDigits(p, race)
		for _, size := range phones {
			p.emulate(size, "light")
			p.seeWhole(".players", ".banner h2", ".target", ".clock", ".news", "#expression", ".hand", ".operators", ".moves")
		}
	}
}

func TestResigningOnAPhoneBringsTheResultIntoView(t *testing.T) {
	alan, _ := newSite(t).online(`"wins_needed":1`)
	p := alan.open()
	p.emulate(shortPhone, "light")
	p.see(".tools", "Resign")
	eval[bool](p, `() => (scrollTo(0, document.body.scrollHeight), true)`)
	p.resign()
	p.see(".ending", "Betty wins the match")
	p.seeWhole(".ending h2")
}

func TestLargeTextKeepsTheHeaderAndTheJoinCodeWhole(t *testing.T) {
	p := newSite(t).createMatch(`"players":["Alan"],"open_seats":1`).open()
	p.emulate(phones[1], "light")
	faults := eval[[]string](p, `() => {
		document.documentElement.style.fontSize = "200%";
		const boxes = s => [...document.querySelectorAll(s)].map(e => ({name: e.textContent, box: e.getBoundingClientRect()}));
		const links = boxes("body > header :is(a, button)"), tiles = boxes(".join-code .tile");
		const touch = (a, b) => a.left < b.right + 8 && b.left < a.right + 8 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
		return [
			...[...links, ...tiles].filter(({box}) => box.left < 0 || box.right > 375).map(({name}) => name + " is cut off"),
			...links.filter(a => links.some(b => a !== b && touch(a.box, b.box))).map(({name}) => name + " touches another"),
			...tiles.filter(({box}) => box.top !== tiles[0].box.top).map(({name}) => name + " has wrapped"),
		];
	}`)
	for _, fault := range faults {
		t.Error(fault)
	}
}

func TestARightToLeftNameLeavesItsSentenceInOrder(t *testing.T) {
	both := newSite(t).createMatch(`"players":["Alan","דנה"]`)
	both.play(firstMove)
	p := both.open()
	for _, selector := range []string{".news .brief", ".log .move .muted"} {
		p.see(selector, "דנה")
		// Without isolation, the number that follows the name is drawn to the left of it.
		if !eval[bool](p, `s => {
			const text = document.querySelector(s).lastChild;
			const left = pattern => {
				const range = new Range(), at = text.data.search(pattern);
				range.setStart(text, at);
				range.setEnd(text, at + 1);
				return range.getBoundingClientRect().left;
			};
			return left(/ד/) < left(/\d/);
		}`, selector) {
			t.Errorf("%s is out of order: %q", selector, p.text(selector))
		}
	}
}
