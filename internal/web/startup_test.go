package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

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
	return s.visitAfter("delete AbortSignal.any", "/")
}

func TestSlowAScriptThatFailsToLoadIsReported(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	var broken atomic.Value
	broken.Store("/app.js")
	p := s.visitWithBrokenFile(&broken)
	p.see("h1", "could not load")

	broken.Store("nothing")
	p.click("Try again")
	p.see("h1", "Score a deck")

	broken.Store("/start.js")
	p = s.visitWithBrokenFile(&broken)
	shown := `() => document.querySelector("#startup").innerText.trim()`
	if text := await[string](p, "the loading state", shown); text != "…" {
		t.Errorf("while its scripts are awaited, the page says %q", text)
	}
	eval[int](p, `() => document.getAnimations().map(animation => animation.finish()).length`)
	if text := eval[string](p, shown); !strings.Contains(text, "reload the page") {
		t.Errorf("after a long wait, the page says %q", text)
	}
}

func TestAnOldBrowserIsToldWhatItLacks(t *testing.T) {
	p := newSite(t).visitInOldBrowser()
	p.see("h1", "This browser is too old")
	p.see("main", "lacks these features:AbortSignal.any")
}

func TestSlowADamagedTokenIsReplaced(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	for _, stored := range []string{`"dd_short"`, `"dd_ключ"`, `{"token":1}`} {
		p := s.visitor()
		damage := func() {
			eval[bool](p, `text => !localStorage.setItem("digitduel:token", text)`, stored)
			p.navigate(blankPath).navigate("/")
		}
		damage()
		p.see("#complaint", "damaged and has been reset")
		p.click("Easy")
		p.see(".players", "Easy Bot")
		p.goHome()
		p.seeCount("#complaint *", 0)

		// Once there is a copy in the cookie, nothing is lost.
		p.seeCookie(p.token())
		p.console.expect("status of 404") // it has no profile
		damage()
		p.see(".ongoing", "Easy Bot")
		p.seeCount("#complaint *", 0)
	}
}
