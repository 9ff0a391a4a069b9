package api

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// The web client keeps a copy of its token in a cookie, since Safari deletes a page's storage after seven days without
// a visit. These routes are that client's own, and no other route reads a cookie.

// cookiePath has a directory, to which a browser then limits the cookie under any proxy's prefix.
const cookiePath = "/cookie/token"

// cookieLife is the longest that browsers allow. The client renews it at each visit.
const cookieLife = 400 * 24 * time.Hour

// withCookie names the cookie after the page's origin, which no page can forge. So a page of another origin that gets
// the browser to send our cookie is not given it, and two servers on one host do not overwrite each other's.
func withCookie(h func(*call, *http.Cookie) error) handler {
	return func(c *call) error {
		origin := c.r.Header.Get("Origin")
		if origin == "" || origin == "null" {
			return refusal.New(refusal.NotAllowed, reason.NotAllowed("This route is only for the web client, whose browser sends an Origin header."))
		}
		sum := sha256.Sum256([]byte(origin))
		c.w.Header().Set("Cache-Control", "no-store")
		return h(c, &http.Cookie{
			Name: fmt.Sprintf("digitduel-%x", sum[:16]), MaxAge: -1,
			HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: strings.HasPrefix(origin, "https:"),
		})
	}
}

// keepToken keeps none that expires, as a member's does, since those are for devices that are shared.
func keepToken(c *call, cookie *http.Cookie) error {
	if c.credential.ExpiresAt.IsZero() {
		cookie.Value, cookie.MaxAge = c.token, int(cookieLife/time.Second)
	}
	return setCookie(c, cookie)
}

func setCookie(c *call, cookie *http.Cookie) error {
	http.SetCookie(c.w, cookie)
	return c.noContent(nil)
}

// recallToken does not look the token up, so that the client finds out if it has been withdrawn.
func recallToken(c *call, cookie *http.Cookie) error {
	var token *string
	if sent, err := c.r.Cookie(cookie.Name); err == nil {
		if _, wellFormed := game.OwnerOf(sent.Value); wellFormed {
			token = &sent.Value
		}
	}
	return c.reply(http.StatusOK, map[string]*string{"token": token})
}
