package api

import (
	"errors"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/chi/v5/middleware"
	"github.com/go-chi/httprate"

	"digitduel/internal/game"
	"digitduel/internal/refusal"
)

// maxGuesses is how many join codes one address may get wrong in a minute.
const maxGuesses = 60

// quiet turns off httprate's own headers, which the contract does not have.
var quiet = httprate.WithResponseHeaders(httprate.ResponseHeaders{})

// clientAddress finds out who is calling. X-Forwarded-For counts only as far as
// trusted proxies wrote it; if that names nobody, the proxy itself is the caller.
func clientAddress(trusted []netip.Prefix) func(http.Handler) http.Handler {
	if len(trusted) == 0 {
		return middleware.ClientIPFromRemoteAddr
	}
	forwarded := middleware.ClientIPFromXFF(each(trusted, netip.Prefix.String)...)
	return func(next http.Handler) http.Handler { return middleware.ClientIPFromRemoteAddr(forwarded(next)) }
}

// addressOf is the key of the limits. An IPv6 network of /64 counts as one.
func addressOf(r *http.Request) string {
	return httprate.CanonicalizeIP(middleware.GetClientIP(r.Context()))
}

func isProbe(r *http.Request) bool {
	return r.URL.Path == "/healthz" || r.URL.Path == "/readyz"
}

// limitRate spares the probes, so that a busy address cannot get a sound instance
// taken out of service.
func (a *api) limitRate() func(http.Handler) http.Handler {
	limiter := httprate.NewRateLimiter(a.RateLimit, time.Minute, quiet)
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !isProbe(r) && limiter.OnLimit(w, r, addressOf(r)) {
				a.fail(w, r, refusal.New(refusal.RateLimited, "This address may make %d requests a minute.", a.RateLimit))
				return
			}
			next.ServeHTTP(w, r)
		})
	}
}

// A guessLimit keeps join codes from being found by trying. Nil is no limit.
type guessLimit struct {
	misses *httprate.RateLimiter
}

func newGuessLimit(on bool) *guessLimit {
	if !on {
		return nil
	}
	return &guessLimit{httprate.NewRateLimiter(maxGuesses, time.Minute, quiet)}
}

var errTooManyGuesses = refusal.New(refusal.RateLimited, "This address has tried %d wrong join codes in a minute.", maxGuesses)

// guard counts the look-ups that fail. Past the limit it refuses right codes too,
// or the refusal itself would tell a guesser which ones are wrong.
func (g *guessLimit) guard(h handler) handler {
	if g == nil {
		return h
	}
	return func(c *call) error {
		address := addressOf(c.r)
		if _, misses, _ := g.misses.Status(address); misses+0.5 >= maxGuesses {
			return errTooManyGuesses
		}
		err := h(c)
		if errors.Is(err, game.ErrNoLobby) && g.misses.OnLimit(c.w, c.r, address) {
			return errTooManyGuesses
		}
		return err
	}
}
