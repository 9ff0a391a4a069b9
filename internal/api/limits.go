package api

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/go-chi/httprate"

	"digitduel/internal/arena/group"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// maxGuesses is how many join codes one address may get wrong in a minute.
const maxGuesses = 60

// noHeaders turns off httprate's own headers, which the contract does not have.
var noHeaders = httprate.WithResponseHeaders(httprate.ResponseHeaders{})

func isProbe(r *http.Request) bool {
	return r.URL.Path == "/healthz" || r.URL.Path == "/readyz"
}

// perAddress returns a limit for one address, or 0 if RateLimit lifts them all.
func (c Config) perAddress(limit int) int {
	if c.RateLimit == 0 {
		return 0
	}
	return limit
}

// awaitSlot waits for a slot for as long as a request may take to arrive.
func (c *call) awaitSlot(q *quota) (release func(), err error) {
	ctx, cancel := context.WithTimeout(c.r.Context(), c.api.Timeouts.Request)
	defer cancel()
	return q.take(addressOf(c.r), ctx.Done())
}

// admitStream takes a slot for a stream of any kind, to be released when it ends.
func (a *api) admitStream(c *call) (release func(), err error) {
	release, err = a.streams.take(addressOf(c.r), noWait)
	switch {
	case errors.Is(err, errShareFull):
		err = refusal.New(refusal.RateLimited, reason.RateLimited("This address may have %d streams open.", a.MaxStreamsPerAddress))
	case err != nil:
		err = refusal.New(refusal.Unavailable, reason.Unavailable("This server has as many open streams as it allows (%d).", a.MaxStreams))
	}
	return release, err
}

// isExempt spares the probes, so that a busy address cannot get a healthy instance
// taken out of service, and the pages' files, so that a page can load and say that it is being limited.
func isExempt(r *http.Request) bool {
	return isProbe(r) || isRead(r) && pageFiles()[r.URL.Path]
}

// frequentShare times the rate limit is allowed, beside it, for the requests that a client
// makes all the time: previews while typing, and renewals of a ticket.
const frequentShare = 10

func isFrequent(r *http.Request) bool {
	return r.URL.Path == "/v1/expressions/check" || r.Method == http.MethodPut && strings.HasSuffix(r.URL.Path, "/queue")
}

func (a *api) limitRate() func(http.Handler) http.Handler {
	limit := func(perMinute int, what string) func(http.ResponseWriter, *http.Request) error {
		limiter := httprate.NewRateLimiter(perMinute, time.Minute, noHeaders)
		return func(w http.ResponseWriter, r *http.Request) error {
			if !isExempt(r) && limiter.OnLimit(w, r, addressOf(r)) {
				return refusal.New(refusal.RateLimited, reason.RateLimited("This address may make %d %s a minute.", perMinute, what))
			}
			return nil
		}
	}
	usual, frequent := limit(a.RateLimit, "requests"), limit(frequentShare*a.RateLimit, "checks and renewals of tickets")
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			check := usual
			if isFrequent(r) {
				check = frequent
			}
			if err := check(w, r); err != nil {
				a.fail(w, r, err)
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
	return &guessLimit{httprate.NewRateLimiter(maxGuesses, time.Minute, noHeaders)}
}

var errTooManyGuesses = refusal.New(refusal.RateLimited, reason.TooManyGuesses("This address has tried %d wrong join codes in a minute.", maxGuesses))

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
		wrong := errors.Is(err, game.ErrNoLobby) || errors.Is(err, room.ErrNoCode) || errors.Is(err, group.ErrNoCode)
		if wrong && g.misses.OnLimit(c.w, c.r, address) {
			return errTooManyGuesses
		}
		return err
	}
}
