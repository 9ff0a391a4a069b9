package api

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-chi/chi/v5"
	"github.com/google/uuid"

	"digitduel/internal/arena/account"
	"digitduel/internal/arena/group"
	"digitduel/internal/arena/room"
	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A call is one request, and who made it.
type call struct {
	api        *api
	w          http.ResponseWriter
	r          *http.Request
	token      string
	credential account.Credential
	// who has no idempotency key. It is the operator, and has a member's name, only on the routes that ask for that.
	who game.Caller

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

const (
	keyHeader = "Idempotency-Key"
	maxKey    = 255
)

// caller returns the token's owner with the request's idempotency key, if it has one.
func (c *call) caller(faults *refusal.Faults) game.Caller {
	values := c.r.Header[keyHeader]
	if len(values) == 0 {
		return c.who
	}
	key := unquote(values[0])
	switch length := utf8.RuneCountInString(key); {
	case len(values) > 1:
		faults.Add(keyHeader, reason.GivenTwice("must be sent only once"))
	case length < 1 || length > maxKey:
		faults.Length(keyHeader, length, maxKey)
	case strings.ContainsFunc(key, unicode.IsControl):
		faults.Add(keyHeader, reason.Unprintable("must not have control characters"))
	}
	caller := c.who
	caller.Key = key
	return caller
}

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

// inRoom also finds out whether a room that is missing was deleted.
func inRoom(h func(*call, uuid.UUID) error) handler {
	return withID(room.ErrNotFound, func(c *call, id uuid.UUID) error {
		if err := h(c, id); !errors.Is(err, room.ErrNotFound) {
			return err
		}
		return c.api.Rooms.WhyMissing(c.r.Context(), id)
	})
}

func inGroup(h func(*call, uuid.UUID) error) handler { return withID(group.ErrNotFound, h) }
func ofUser(h func(*call, uuid.UUID) error) handler  { return withID(user.ErrNotFound, h) }

// pathID returns uuid.Nil, which names nothing, for a malformed id.
func (c *call) pathID(parameter string) uuid.UUID {
	id, err := uuid.Parse(chi.URLParam(c.r, parameter))
	if err != nil {
		return uuid.Nil
	}
	return id
}

// pathText decodes a part of the path. chi leaves it encoded if the client did not encode it in the usual way.
func (c *call) pathText(parameter string) string {
	text := chi.URLParam(c.r, parameter)
	if c.r.URL.RawPath != "" {
		text, _ = url.PathUnescape(text) // net/http has refused a path that cannot be decoded
	}
	return text
}

// requireTokenForKey refuses a key that could not be matched with its repeat.
func (c *call) requireTokenForKey() error {
	if c.token == "" && c.r.Header[keyHeader] != nil {
		return refusal.New(refusal.Unauthorized, reason.Unauthorized("An Idempotency-Key needs a token. POST /v1/tokens gives you one."))
	}
	return nil
}

func (c *call) noContent(err error) error {
	if err == nil {
		c.w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// accepted answers a request whose work a job goes on with.
func (c *call) accepted(err error) error {
	if err == nil {
		c.w.WriteHeader(http.StatusAccepted)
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
