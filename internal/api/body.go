package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"digitduel/internal/refusal"
)

const (
	maxBody = 64 << 10

	// A body past smallBody needs one of a few slots, which bounds the memory that
	// a burst of them takes. The rest of it stays in the system's buffers meanwhile.
	// Moves are small, so they never wait behind slow uploads.
	smallBody             = 4 << 10
	largeBodies           = 32
	largeBodiesPerAddress = 4
)

var errTooLarge = refusal.New(refusal.BodyTooLarge, "The body must be at most %d bytes long.", maxBody)

// body reads the request's body, but no more of it than is allowed.
func (c *call) body() ([]byte, error) {
	data, err := c.readBody()
	if err == nil {
		return data, nil
	}
	c.w.Header().Set("Connection", "close") // rather than wait for the rest
	switch {
	case refusal.CodeOf(err) != "":
		return nil, err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refusal.New(refusal.RequestTimeout, "The body took too long to arrive.")
	default:
		return nil, refusal.New(refusal.MalformedJSON, "The body broke off before its end.")
	}
}

func (c *call) readBody() ([]byte, error) {
	if c.r.ContentLength > maxBody {
		return nil, errTooLarge
	}
	start, err := io.ReadAll(io.LimitReader(c.r.Body, smallBody+1))
	if err != nil || len(start) <= smallBody {
		return start, err
	}
	if err := c.admitLargeBody(); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(start), c.r.Body), maxBody+1))
	if len(data) > maxBody {
		return nil, errTooLarge
	}
	return data, err
}

// admitLargeBody waits for a slot, which the call holds until it ends.
func (c *call) admitLargeBody() (err error) {
	timeout := c.api.Timeouts.Request
	ctx, cancel := context.WithTimeout(c.r.Context(), timeout)
	defer cancel()
	if c.releaseBody, err = c.api.bodies.take(addressOf(c.r), ctx.Done()); err != nil {
		return refusal.New(refusal.Unavailable, "The server is busy with other large bodies. Try again shortly.")
	}
	// The wait was not the client's doing.
	return http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(timeout))
}
