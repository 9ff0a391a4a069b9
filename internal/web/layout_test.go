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
		if !eval[bool](p, `() => {
			const line = [...document.querySelectorAll(".news li")].find(e => e.textContent.includes("No hand holds"));
			const words = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), range = new Range();
			while (words.nextNode()) range.selectNode(words.currentNode);
			return /Drew \d and \d\.$/.test(line.textContent) && range.getBoundingClientRect().right <= line.getBoundingClientRect().right + 1;
		}`) {
			t.Errorf("the news cuts the penalty off: %q", p.text(".news"))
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
	p.seeWhole(".ending .eyebrow", ".ending h2")
}

func TestANoticeAtTheTableCoversNeitherTheHeaderNorTheTurn(t *testing.T) {
	alan, _ := newSite(t).online(`"race":true`)
	p := alan.open()
	p.loseMoves()
	p.play("6")
	p.see("#connection", "Reconnecting…")
	for _, size := range []viewport{phones[1], desktop} {
		p.emulate(size, "light")
		p.seeWhole(".toast")
		covered := eval[[]string](p, `() => {
			const a = document.querySelector(".toast").getBoundingClientRect();
			return ["body > header", ".stage"].filter(s => {
				const b = document.querySelector(s).getBoundingClientRect();
				return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
			});
		}`)
		if len(covered) > 0 {
			t.Errorf("at %d px, the notice covers %q", size.width, covered)
		}
	}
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
			const left = pattern => {
				const texts = document.createTreeWalker(document.querySelector(s), NodeFilter.SHOW_TEXT);
				let text;
				do text = texts.nextNode(); while (!pattern.test(text.data));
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
