package web_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"digitduel/test/testkit"

	"digitduel/test/skip"
)

// The faces of examples/deck.txt.
const faces = "3 7 Q 8 5 10 K 8 J Q 6 Q J 8 7 3 10 4 K 9 6 7 A 4 J A 10 9 10 Q A K 7 2 5 2 5 9 3 K 6 8 J 6 5 4 2 A 4 3 2 9"

func TestScoringADeck(t *testing.T) {
	p := newSite(t).visit("/#/deck")
	names, err := os.ReadFile(filepath.Join(testkit.Root(), "examples", "deck.txt"))
	if err != nil {
		t.Fatal(err)
	}
	numbered := "Deck 2\n"
	for i, face := range strings.Fields(faces) {
		numbered += fmt.Sprintf("%d. %sH\n", i+1, face)
	}

	for _, deck := range []string{string(names), strings.ReplaceAll(string(names), "\n", ""), faces, numbered} {
		p.fill("52 cards", deck)
		p.clickIn("main", "Score")
		p.seeExampleDeck()
	}

	p.console.expect("status of 422")
	p.fill("52 cards", strings.Replace(faces, "Q", "quen", 1))
	p.clickIn("main", "Score")
	p.see(".fault", "quen")
	p.seeCount(".deck li", 0)

	p.upload(asUTF16(t, string(names)))
	p.seeExampleDeck()

	p.click("Shuffle")
	p.seeCount(".deck li", 52)
	if p.cardFaces() == faces {
		t.Error("shuffling left the deck as it was")
	}
}

func (p *page) seeExampleDeck() {
	p.t.Helper()
	p.see("h2", "A tie at 7 points each")
	p.seeCount(".deck [data-player]", 6)
	p.see(".deck li:nth-child(3)", "player A scores 2")
	if got := p.cardFaces(); got != faces {
		p.t.Errorf("the cards are %s, want %s", got, faces)
	}
}

func (p *page) cardFaces() string {
	p.t.Helper()
	return eval[string](p, `() => [...document.querySelectorAll(".deck li")].map(e => e.firstChild.textContent).join(" ")`)
}

func asUTF16(t *testing.T, text string) string {
	t.Helper()
	data, err := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+text)))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRulesAndDeadEnds(t *testing.T) {
	s := newSite(t)
	p := s.visit("/#/matches")
	p.see("main", "will be listed here")

	p.click("Rules")
	p.see("dialog[open]", "Skip card")
	p.press(kb.Escape)
	p.see("button:focus", "Rules")

	p.console.expect("status of 404")
	for _, path := range []string{"/#/nowhere", "/#/match/019b54a0-6c00-7a51-8d0e-3f2b6c1d9e47"} {
		p.navigate(path)
		p.see("h1", "Nothing here")
		p.click("Back to the start")
		p.see("h1", "Hit the target")
	}
	p.do(chromedp.NavigateBack())
	p.see("h1", "Nothing here")
}

func TestSlowMyMatchesComeInPages(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visit("/")
	p.click("Classic")
	p.click("Hard")
	p.see(".banner", "Your turn")
	p.resign() // A match that waits for the viewer would be listed first.
	p.see(".ending", "Hard Bot wins")
	eval[bool](p, `async () => {
		const headers = {Authorization: "Bearer " + JSON.parse(localStorage.getItem("digitduel:token"))};
		for (let i = 0; i < 20; i++) await fetch("/v1/matches", {method: "POST", headers, body: '{"open_seats":2}'});
		return true;
	}`)
	p.click("Matches")
	p.seeCount(".matches li", 20)
	p.see(".matches", "Waiting for 2 players")
	p.click("Show older matches")
	p.see(".matches li:nth-child(21) a:focus", "Player v Hard Bot")
	p.seeCount("main form:not([hidden])", 0)
}

func TestSlowTheDecksExamplesOutlastItsUploadForm(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	const deck = "#operations-tools-scoreDeck"
	p := newSite(t).visit("/docs")
	p.clickIn(deck, "POST")
	p.click("Try it out")
	choose := func(mediaType string) {
		t.Helper()
		await[bool](p, "the media types", `value => {
			const list = document.querySelector(".body-param-content-type select");
			list.value = value;
			return list.dispatchEvent(new Event("change", {bubbles: true}));
		}`, mediaType)
	}
	for _, example := range []struct{ mediaType, text string }{{"application/json", `"cards"`}, {"text/plain", "3 7 Q 8"}} {
		choose("multipart/form-data")
		p.seeCount(deck+" input[type=file]", 1)
		choose(example.mediaType)
		p.see(deck+" textarea", example.text)
	}
	p.click("Execute")
	p.see(".live-responses-table", "totals")
}

func TestSlowDocs(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visit("/docs")
	p.see(".opblock-summary", "Play an expression")

	p.clickIn("#operations-matches-createToken", "POST")
	p.click("Try it out")
	p.click("Execute")
	p.see(".live-responses-table", "dd_")

	elsewhere := eval[[]string](p, `() => performance.getEntriesByType("resource").map(e => e.name)
		.filter(url => !url.startsWith(location.origin + "/"))`)
	if len(elsewhere) > 0 {
		t.Errorf("loaded from other hosts: %v", elsewhere)
	}
}
