package api_test

import (
	"net/http"
	"net/url"
	"testing"

	"digitduel/test/testkit"
)

const browserAccept = "text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,*/*;q=0.8"

func TestABrowserIsSentToThePageUnderAnySubPath(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	caller := testkit.Caller{URL: in.url, HTTP: &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
	for path, want := range map[string]string{
		"/deck": "#/deck", "/deck/": "#/deck", "/join/7GQ2KD": "#/join/7GQ2KD", "/join/7GQ2KD/?from=mail": "#/join/7GQ2KD",
		"/docs/": "docs", "/index.html": "", "//example.com/x": "#/example.com/x", "/a%2Fb": "#/a%2Fb",
	} {
		got, err := caller.Send(t.Context(), "GET "+path, nil, "Accept", browserAccept)
		equal(t, err, nil)
		asked, _ := url.Parse("https://games.example/duel" + path)
		target, _ := asked.Parse(got.Header.Get("Location"))
		equal(t, []any{got.Status, target.String()}, []any{302, "https://games.example/duel/" + want})
	}
	for _, line := range []string{"GET /v1/nothing", "GET /assets/none.js", "POST /deck"} {
		in.send(line, "", "", "Accept", browserAccept).is("404 not_found")
	}
	for _, accept := range []string{"*/*", "text/html;q=0.5, application/json"} {
		in.send("GET /deck", "", "", "Accept", accept).is("404 not_found")
	}
}

func TestAcceptIsReadWithItsQValues(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for accept, wantText := range map[string]bool{
		"text/plain, */*; q=0.01": true, "application/json;q=0.5, TEXT/Plain": true, "text/*": true, "*/*, application/json;q=0": true,
		"": false, "*/*": false, "application/json, text/plain, */*": false, "text/plain;q=0": false,
		"text/*, text/plain;q=0.1, */*;q=0.5": false, "text/plain;q=high": false, browserAccept: false,
	} {
		body := in.send("POST /v1/decks/score", "", example(t, "deck.txt"), "Accept", accept).is("200").body
		if (string(body) == example(t, "deck.out")) != wantText {
			t.Errorf("Accept: %s got %.40s", accept, body)
		}
	}
}
