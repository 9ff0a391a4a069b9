package web_test

import "testing"

var phones = []viewport{{390, 720}, {375, 553}}

func TestAPhoneShowsTheWholeTurn(t *testing.T) {
	s := newSite(t)
	for _, mode := range []string{`"race":false`, `"race":true`} {
		alan := s.createMatch(`"players":["Alan Mathison Turing"],"bots":["easy","easy"],"rules":{` + mode +
			`,"starting_hand_size":10,"wins_needed":9,"turn_seconds":300}`)
		p := alan.open()
		p.play("99")
		p.seeCount(".hand .tile", 12)
		p.seeCount(".news .brief", 3)
		p.see(".news", "You: No hand holds 99")
		for _, size := range phones {
			p.emulate(size, "light")
			p.seeWhole(".players", ".banner h2", ".target", ".clock", ".news", "#expression", ".hand", ".operators", ".moves")
		}
		p.audit("twelve-digits")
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
	p.audit("large-text")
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
