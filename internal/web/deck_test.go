package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

func (p *page) upload(content string) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "upload.txt")
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		p.t.Fatal(err)
	}
	p.seeCount("input[type=file]", 1)
	field, err := chromedp.Call(p.ctx, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.querySelector("input[type=file]")`})
	if err != nil {
		p.t.Fatal(err)
	}
	p.do(send(dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: field.Result.ObjectID, Files: []string{path}}))
}

func (p *page) deckInBox() string {
	p.t.Helper()
	return eval[string](p, `() => document.querySelector("textarea").value`)
}

func TestAScoreIsAlwaysForTheDeckInTheBox(t *testing.T) {
	s := newSite(t)
	var requests atomic.Int32
	firstArrived, release := make(chan struct{}), make(chan struct{})
	p := s.visitThrough(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodPost && requests.Add(1) == 1 {
				close(firstArrived)
				select {
				case <-release:
				case <-t.Context().Done():
				}
			}
			forward.ServeHTTP(w, r)
		})
	}, "/#/deck")

	p.click("Shuffle")
	<-firstArrived
	p.click("Shuffle")
	p.seeCount(".deck li", 52)
	close(release)
	deck := p.deckInBox()
	if shown := p.cardFaces(); shown != deck {
		t.Errorf("the box has %s, but the score is for %s", deck, shown)
	}

	p.fill("52 cards", deck+" 7")
	p.seeCount(".deck li", 0)
	p.reload()
	p.see("textarea", deck+" 7")
}

func TestAFileMessageGoesWithTheNextFile(t *testing.T) {
	p := newSite(t).visit("/#/deck")
	p.upload(strings.Repeat("7 ", 40_000))
	p.see(".fault", "That file is too large")
	p.upload("")
	p.see(".fault", "That file is empty")
	// Windows-1252, with no-break spaces between the cards.
	p.upload(strings.ReplaceAll(faces, " ", "\xa0"))
	p.seeExampleDeck()
	p.seeCount(".fault *, #complaint *", 0)
}

func TestARefusedFileLeavesTheTypedDeck(t *testing.T) {
	p := newSite(t).visit("/#/deck")
	p.console.expect("status of 422")
	p.fill("52 cards", "A K Q")
	p.upload(deckWithBadWords())
	p.see(".fault", "fiev")
	if deck := p.deckInBox(); deck != "A K Q" {
		t.Fatalf("the box has %q", deck)
	}
	p.click("Correct the file")
	p.see("textarea:focus", "fiev")

	p.upload(faces)
	p.seeExampleDeck()
	p.reload()
	p.see("textarea", faces)
}

func deckWithBadWords() string {
	cards := strings.Fields(faces)
	cards[40], cards[45] = "q😀een", "fiev"
	return "\ufeff" + strings.Join(cards, "♠\r\n")
}

func TestABadWordIsSelected(t *testing.T) {
	p := newSite(t).visit("/#/deck")
	p.console.expect("status of 422")
	p.upload(deckWithBadWords())
	p.see(".fault li:nth-child(1)", "position 41")
	p.see(".fault li:nth-child(2)", "fiev")
	selected := eval[string](p, `() => {
		const box = document.querySelector("textarea:focus");
		return box.scrollTop > 0 ? box.value.slice(box.selectionStart, box.selectionEnd) : "out of view";
	}`)
	if !strings.HasPrefix(selected, "q😀een") || strings.Contains(selected, "\n") {
		t.Errorf("the selection is %q", selected)
	}
}

func TestEachHighCardIsExplained(t *testing.T) {
	p := newSite(t).visit("/#/deck")
	// The example deck, with its last ace moved to the last place but one.
	p.fill("52 cards", strings.Replace(faces, "A 4 3 2 9", "4 3 2 A 9", 1))
	p.clickIn("main", "Score")
	p.seeCount(".reasons li", 16)
	p.see(".reasons li", "Card 3, queen: A scores 2Q85None of the next 2 cards is high.")
	p.see(".reasons li", "Card 7, king: no scoreK8JQThe jack at 9 comes too soon.")
	p.see(".reasons li", "Card 51, ace: no scoreA9It needs 4 more cards, but the deck ends after 1.")
	p.seeCount(".reasons [data-scorer]", 5)
}
