package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"digitduel/test/skip"
)

// visitWithBrokenFile opens the deck while the file with the stored name fails to load.
func (s *site) visitWithBrokenFile(broken *atomic.Value) *page {
	s.t.Helper()
	p := s.visitUncached(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, broken.Load().(string)) {
				http.Error(w, "broken", http.StatusBadGateway)
				return
			}
			forward.ServeHTTP(w, r)
		})
	}, "/#/deck")
	p.console.expect("status of 502")
	p.console.expect("Refused to execute script")
	p.console.expect("Failed to fetch dynamically imported module")
	return p
}

// visitInOldBrowser opens the client in a browser that lacks AbortSignal.any.
func (s *site) visitInOldBrowser() *page {
	s.t.Helper()
	p := s.visitor()
	script, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument,
		cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "delete AbortSignal.any"})
	if err != nil {
		s.t.Fatal(err)
	}
	defer p.do(send(cdppage.RemoveScriptToEvaluateOnNewDocument, cdppage.RemoveScriptToEvaluateOnNewDocumentParams(script)))
	return p.navigate("/")
}

func TestSlowAScriptThatFailsToLoadIsReported(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	var broken atomic.Value
	broken.Store("/keypad.js")
	p := s.visitWithBrokenFile(&broken)
	p.see("h1", "could not load")

	broken.Store("/start.js")
	p.click("Try again")
	p.see("#startup", "reload")
	await[bool](p, "the notice to appear", `() => document.querySelector("#startup").checkVisibility({visibilityProperty: true})`)

	broken.Store("nothing")
	p.reload()
	p.see("h1", "Score a deck")
}

func TestAnOldBrowserIsToldWhatItLacks(t *testing.T) {
	p := newSite(t).visitInOldBrowser()
	p.see("h1", "This browser is too old")
	p.see("main", "lacks AbortSignal.any.")
}

func TestSlowADamagedTokenIsReplaced(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	p := newSite(t).visit("/")
	for _, stored := range []string{`"dd_short"`, `"dd_ключ"`, `{"token":1}`} {
		eval[bool](p, `text => { localStorage.setItem("digitduel:token", text); return true }`, stored)
		p.reload()
		p.see("#complaint", "damaged and has been reset")
		p.click("Easy")
		p.see(".players", "Easy Bot")
		p.clickIn("header", "Digit Duel")
		p.see("h1", "Hit the target")
		p.seeCount("#complaint *", 0)
	}
}
