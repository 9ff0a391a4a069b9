package web_test

import (
	"path/filepath"
	"strings"
	"testing"

	"digitduel/test/skip"
)

// TestSlowTourOfEachLanguage checks that the main screens fit with a translation's real words.
func TestSlowTourOfEachLanguage(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	t.Parallel()
	catalogues, _ := filepath.Glob("languages/*.ftl")
	for _, name := range catalogues {
		tag := strings.TrimSuffix(filepath.Base(name), ".ftl")
		t.Run(tag, func(t *testing.T) { tourLanguage(t, tag) })
	}
}

func tourLanguage(t *testing.T, tag string) {
	s := newSite(t)
	p := s.visitorIn(tag).navigate("/")
	look := func(screen string, whole ...string) {
		t.Helper()
		p.seeLanguage(tag)
		if screenshotDir != "" {
			p.photograph(filepath.Join(screenshotDir, tag+"-"+screen))
		}
		for _, size := range []viewport{desktop, phones[1]} {
			p.emulate(size, "light")
			p.seeWhole(whole...)
			if eval[bool](p, `() => document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
				t.Errorf("%s scrolls sideways at %d px", screen, size.width)
			}
		}
	}
	p.seeCount(".daily-card [data-day]", 1)
	look("home", "h1", ".entry button")

	alan := s.createMatch(`"players":["Alan"],"bots":["easy"],"rules":{"race":true,"starting_hand_size":10,"turn_seconds":300}`)
	alan.play("99")
	alan.openIn(p).reload()
	p.seeCount(".hand .tile", 12)
	look("table", ".players", ".banner h2", ".target", ".clock", ".news", "#expression", ".hand", ".operators", ".moves")

	alan, betty := s.online(`"wins_needed":1`)
	betty.play(firstMove)
	alan.play(winsGameOne)
	alan.openIn(p).reload()
	p.seeCount(".ending.won", 1)
	look("result", ".ending h2", ".ending .primary")

	owner := s.createRoom()
	for _, name := range []string{"Lucía", "Jürgen", "さくら", "ليلى", "Tom"} {
		owner.enrol(name)
	}
	owner.startRoom()
	owner.goTo(p, "/room/"+owner.room.ID.String()+"/screen").reload()
	p.seeCount(".board .points", 5)
	look("projector", "h1")
	p.emulate(projectors[0], "light")
	for _, fault := range p.projectorFaults() {
		t.Errorf("the projector: %s", fault)
	}
}

func tourMadeUpLanguage(t *testing.T) {
	p := newSite(t).visit("/")
	p.see("h1", "Hit the target")
	if !inMadeUpLanguage(t) {
		return
	}
	growth := eval[float64](p, `async () => {
		const source = await (await fetch("languages/en.ftl")).text();
		const texts = source.replace(/^[\w-]+ =|\{.*?(\}|->)|\*?\[\w+\]|<.*?>/gm, "").replace(/\s+/g, " ");
		return texts.length / texts.replaceAll("ø", "").length;
	}`)
	if growth < 1.4 {
		t.Errorf("the made-up language is only %.2f times as long as English", growth)
	}
	found := eval[[]string](p, `() => {
		document.querySelector("h1").append("Forgotten");
		document.querySelector("nav").title = "Unmarked";
		document.querySelector(".entry button").style = "width: 3rem; white-space: nowrap";
		return madeUp.findings();
	}`)
	if len(found) != 3 {
		t.Errorf("of two stray words and an overflow, the tour finds %q", found)
	}
}
