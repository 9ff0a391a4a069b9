package web_test

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// proxy starts a proxy for the site's server, and returns its URL. Its handler is whatever wrap makes of forwarding.
func (s *site) proxy(wrap func(forward http.Handler) http.Handler) string {
	s.t.Helper()
	target, err := url.Parse(s.server.URL)
	if err != nil {
		s.t.Fatal(err)
	}
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog = log.New(io.Discard, "", 0)
	front := httptest.NewServer(wrap(forward))
	s.t.Cleanup(front.Close)
	return front.URL
}

// visitURL is like visit, for a whole URL.
func (s *site) visitURL(address string) *page {
	s.t.Helper()
	return openPage(s.browser, s.t, address, chromedp.WithNewBrowserContext())
}

// copyLink clicks a button that copies a link, and returns the link.
func (p *page) copyLink(label string) string {
	p.t.Helper()
	eval[bool](p, `() => !!(navigator.clipboard.writeText = async text => { window.copied = text })`)
	p.click(label)
	return await[string](p, "a copied link", `() => window.copied`)
}

func TestBothPagesWorkUnderAPathPrefix(t *testing.T) {
	s := newSite(t)
	root := s.proxy(func(forward http.Handler) http.Handler { return http.StripPrefix("/duel", forward) }) + "/duel/"

	host := s.visitURL(root + "#/new/online")
	host.fill("Seed", seed)
	code := host.host("Alan")
	link := host.copyLink("Copy the invitation link")
	if want := root + "#/join/" + code; link != want {
		t.Fatalf("the invitation link is %s, want %s", link, want)
	}
	guest := s.visitURL(link)
	guest.join("Betty")
	guest.play(firstMove)
	host.see(".log", "5 + 1 = 6")

	docs := s.visitURL(root)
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
