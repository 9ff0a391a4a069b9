package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestAScriptThatFailsToLoadIsReported(t *testing.T) {
	s := newSite(t)
	var broken atomic.Value
	broken.Store("/keypad.js")
	root := s.proxy(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, broken.Load().(string)) {
				http.Error(w, "broken", http.StatusBadGateway)
				return
			}
			forward.ServeHTTP(w, r)
		})
	})
	p := s.visitURL(root + "/#/deck")
	p.console.expect("status of 502")
	p.console.expect("Refused to execute script")
	p.console.expect("Failed to fetch dynamically imported module")
	p.see("h1", "could not load")
	p.audit("load-failed")

	broken.Store("/start.js")
	p.click("Try again")
	p.see("#startup", "reload")
	await[bool](p, "the notice to appear", `() => document.querySelector("#startup").checkVisibility({visibilityProperty: true})`)

	broken.Store("nothing")
	p.reload()
	p.see("h1", "Score a deck")
}

func TestAnOldBrowserIsToldWhatItLacks(t *testing.T) {
	p := newSite(t).visit("/")
	script := cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: "delete AbortSignal.any"}
	if _, err := chromedp.Call(p.ctx, cdppage.AddScriptToEvaluateOnNewDocument, script); err != nil {
		t.Fatal(err)
	}
	p.reload()
	p.see("h1", "This browser is too old")
	p.see("main", "lacks AbortSignal.any.")
	p.audit("old-browser")
}

func TestADamagedTokenIsReplaced(t *testing.T) {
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
