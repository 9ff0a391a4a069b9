package api_test

import (
	"net/http"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

func TestOnlyThePagesOwnOriginGetsItsTokenFromTheCookie(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	const page = "https://duel.example"
	// The route is not in the contract, which in.send checks every answer against.
	send := func(method, token string, headers ...string) answer {
		got, err := testkit.Caller{}.Do(in.request(method+" /cookie/token", token, "", headers...))
		equal(in, err, nil)
		return answer{t, got.Status, got.Header, got.Body}
	}
	set := func(method, token, origin string) *http.Cookie {
		cookie, err := http.ParseSetCookie(send(method, token, "Origin", origin).is("204").header.Get("Set-Cookie"))
		equal(in, err, nil)
		return cookie
	}
	token := in.newToken()
	kept := set("PUT", token, page)
	_, attributes, _ := strings.Cut(kept.String(), "; ")
	equal(in, attributes, "Max-Age=34560000; HttpOnly; Secure; SameSite=Strict")
	equal(in, set("PUT", token, "http://192.168.1.9:8080").Secure, false)

	cookie := kept.Name + "=" + kept.Value
	recalled := send("POST", "", "Origin", page, "Cookie", cookie)
	equal(in, read[map[string]any](recalled)["token"], any(token))
	equal(in, []string{recalled.header.Get("Cache-Control"), recalled.header.Get("Access-Control-Allow-Credentials")}, []string{"no-store", ""})
	for _, other := range []string{"https://evil.duel.example", page + ":8443", "http://duel.example"} {
		equal(in, read[map[string]any](send("POST", "", "Origin", other, "Cookie", cookie))["token"], nil)
	}
	equal(in, read[map[string]any](send("POST", "", "Origin", page, "Cookie", kept.Name+"=dd_short"))["token"], nil)
	send("POST", "", "Cookie", cookie).is("403 not_allowed")
	send("POST", "", "Origin", "null", "Cookie", cookie).is("403 not_allowed")
	send("GET", "", "Origin", page, "Cookie", cookie).is("405 method_not_allowed")
	in.send("GET /v1/matches", "", "", "Origin", page, "Cookie", cookie).is("401 unauthorized")

	for _, ended := range []*http.Cookie{set("PUT", in.addToken(token, `{"minutes":5}`).Token, page), set("DELETE", "", page)} {
		equal(in, []any{ended.Name, ended.Value, ended.MaxAge}, []any{kept.Name, "", -1})
	}
}
