package api

import (
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// A call is one request, and who made it.
type call struct {
	api   *api
	w     http.ResponseWriter
	r     *http.Request
	token string
	owner rules.Owner

	operator bool // only on routes that the operator may use

	releaseBody func() // set while the call holds a slot for a large body
	turn        *turn  // on a paced route
}

// A handler either answers or returns an error, which is then the answer.
type handler func(*call) error

func (a *api) handle(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		c := &call{api: a, w: w, r: r}
		defer c.end()
		if err := h(c); err != nil {
			a.fail(w, r, err)
		}
	}
}

func (c *call) end() {
	if c.releaseBody != nil {
		c.releaseBody()
	}
}

// anyone lets in a caller with no token, but not one with a malformed token.
func (a *api) anyone(h handler) http.HandlerFunc {
	return a.handle(func(c *call) error {
		header := c.w.Header()
		header.Add("Vary", "Authorization")
		header.Set("Cache-Control", "private, no-cache")
		if err := c.authenticate(); err != nil {
			return err
		}
		return h(c)
	})
}

func (a *api) withToken(h handler) http.HandlerFunc {
	return a.anyone(func(c *call) error {
		if c.token == "" {
			return refusal.New(refusal.Unauthorized, "This needs a token: send Authorization: Bearer dd_….")
		}
		return h(c)
	})
}

func (c *call) authenticate() error {
	values := c.r.Header["Authorization"]
	if len(values) == 0 {
		return nil
	}
	scheme, token, _ := strings.Cut(values[0], " ")
	token = strings.TrimSpace(token)
	owner, ok := game.OwnerOf(token)
	if !ok || !strings.EqualFold(scheme, "Bearer") || len(values) > 1 {
		return refusal.New(refusal.Unauthorized, "The Authorization header must be Bearer and a token, which is dd_ and 43 more characters.")
	}
	c.token, c.owner = token, owner
	return nil
}

// ensureToken gives a caller who came without a token a new one.
func (c *call) ensureToken() {
	if c.token == "" {
		c.token, c.owner = game.NewToken()
	}
}

const (
	keyHeader = "Idempotency-Key"
	maxKey    = 255
)

// caller returns the token's owner with the request's idempotency key, if it has one.
func (c *call) caller(faults *refusal.Faults) game.Caller {
	values := c.r.Header[keyHeader]
	if len(values) == 0 {
		return c.keyless()
	}
	key := unquote(values[0])
	switch length := utf8.RuneCountInString(key); {
	case len(values) > 1:
		faults.Add(keyHeader, "must be sent only once")
	case length < 1 || length > maxKey:
		faults.Add(keyHeader, "must be 1-%d characters long, not %d", maxKey, length)
	case strings.ContainsFunc(key, unicode.IsControl):
		faults.Add(keyHeader, "must not have control characters")
	}
	return game.Caller{Owner: c.owner, Key: key, Operator: c.operator}
}

func (c *call) keyless() game.Caller { return game.Caller{Owner: c.owner, Operator: c.operator} }

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

// unquote reads a string as RFC 8941 writes it, and leaves a bare one as it is.
func unquote(key string) string {
	if len(key) < 2 || key[0] != '"' || key[len(key)-1] != '"' {
		return key
	}
	return unescape.Replace(key[1 : len(key)-1])
}

// withID passes on the id in the path. A malformed one is a 404.
func withID(notFound error, h func(*call, uuid.UUID) error) handler {
	return func(c *call) error {
		id := c.pathID("id")
		if id == uuid.Nil {
			return notFound
		}
		return h(c, id)
	}
}

func inMatch(h func(*call, uuid.UUID) error) handler { return withID(game.ErrNotFound, h) }
func inRoom(h func(*call, uuid.UUID) error) handler  { return withID(room.ErrNotFound, h) }

// pathID returns uuid.Nil, which names nothing, for a malformed id.
func (c *call) pathID(parameter string) uuid.UUID {
	id, err := uuid.Parse(chi.URLParam(c.r, parameter))
	if err != nil {
		return uuid.Nil
	}
	return id
}

// requireTokenForKey refuses a key that could not be matched with its repeat.
func (c *call) requireTokenForKey() error {
	if c.token == "" && c.r.Header[keyHeader] != nil {
		return refusal.New(refusal.Unauthorized, "An Idempotency-Key needs a token. POST /v1/tokens gives you one.")
	}
	return nil
}

func (c *call) noContent(err error) error {
	if err == nil {
		c.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

func (c *call) reply(status int, body any) error {
	return encode("", body, func(data []byte) error {
		c.turn.end(len(data))
		writeBody(c.w, status, "application/json", data)
		return nil
	})
}

// replyTo answers a change, and says if it was made by an earlier request.
func (c *call) replyTo(replayed bool, status int, body any) error {
	if replayed {
		c.w.Header().Set("Idempotent-Replayed", "true")
	}
	return c.reply(status, body)
}
