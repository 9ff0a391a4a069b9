package web_test

import (
	"net/http"
	"strings"
	"testing"

	"digitduel/test/skip"
)

// copyLink clicks a button that copies a link, and returns the link.
func (p *page) copyLink(label string) string {
	p.t.Helper()
	eval[bool](p, `() => !!(navigator.clipboard.writeText = async text => { window.copied = text })`)
	p.click(label)
	return await[string](p, "a copied link", `() => window.copied`)
}

func TestSlowBothPagesWorkUnderAPathPrefix(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	underPrefix := func(forward http.Handler) http.Handler { return http.StripPrefix("/duel", forward) }

	host := s.visitUncached(underPrefix, "/duel/#/new/online")
	root := host.origin + "/duel/"
	host.fill("Seed", seed)
	code := host.host("Alan")
	if link, want := host.copyLink("Copy the invitation link"), root+"#/join/"+code; link != want {
		t.Fatalf("the invitation link is %s, want %s", link, want)
	}
	guest := s.visitUncached(underPrefix, "/duel/#/join/"+code)
	guest.join("Betty")
	guest.play(firstMove)
	host.see(".log", "5 + 1 = 6")

	docs := host.navigate("/duel/")
	docs.click("Build your own client")
	docs.clickIn("#operations-matches-createToken", "POST")
	docs.click("Try it out")
	docs.click("Execute")
	docs.see(".live-responses-table", "dd_")
	docs.see(".request-url", root+"v1/tokens")
	docs.clickIn("header", "Digit Duel")
	docs.see("h1", "Hit the target")
	if address := eval[string](docs, `() => location.href`); !strings.HasPrefix(address, root) {
		t.Errorf("the link to the game leads to %s", address)
	}
}
