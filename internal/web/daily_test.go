package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheDailyChallengeIsRankedAndSharedWithoutSpoilers(t *testing.T) {
	s := newSite(t)
	p := s.visit("/")
	p.click("Today’s challenge")
	p.see("h1", "Today’s challenge")
	p.fill("Your name", "Alan")
	p.audit("daily-before")
	p.click("Start")
	p.play("99")
	p.see(".feedback", "No hand holds 99")
	p.seeNoControl("Hint", "Show the best play", "Copy link", "End practice")
	id := strings.TrimPrefix(p.path(), "/#/match/")
	p.do(chromedp.Evaluate[chromedp.Void]("history.back(), ({})"))
	p.click("Carry on")

	eval[bool](p, `id => (async () => {
		const api = await import("/assets/js/api/routes.js"), {signal} = new AbortController();
		for (;; await new Promise(next => setTimeout(next, 100))) {
			const {status, target, players} = await api.getMatch(id, signal);
			if (status === "finished") return;
			if (target === null) continue;
			const {expression} = await api.solve({digits: players[0].hand, target}, signal);
			await api.changeMatch(id, expression ? "expressions" : "skips", {body: expression ? {expression} : {}, signal});
		}
	})() && true`, id)
	for games := range 5 {
		p.see(".log", fmt.Sprintf("You win game %d", games+1))
	}
	p.see(".ending", "Challenge complete")
	p.see(".earned", "Rank 1 of 1")
	p.seeNoControl("Rematch", "Practise again")
	p.audit("daily-result")

	p.click("See the ranking")
	p.see(".streak", "1 day in a row")
	p.see(".ranking .mine", "Alan")
	p.audit("daily")
	eval[bool](p, `() => Boolean(navigator.clipboard.writeText = async text => { window.copied = text })`)
	p.click("Share result")
	shared := await[string](p, "the copied result", `() => window.copied ?? ""`)
	// Plain HTTP has no clipboard.
	eval[bool](p, `() => Boolean(Object.defineProperty(navigator, "clipboard", {value: undefined}))`)
	p.click("Copied")
	p.see("dialog textarea", shared)
	if !regexp.MustCompile(`^Digit Duel, \d+ \w+ \d+\n[🟩🟨🟧]{5} \d+ turns in \d+:\d\d\.\d\nRank 1 of 1\n\S+/#/daily$`).MatchString(shared) {
		t.Errorf("shared:\n%s", shared)
	}
	p.click("Done")
	p.click("The day before")
	p.see("main", "Nobody finished it")
}
