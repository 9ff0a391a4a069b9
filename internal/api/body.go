package api

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"slices"
	"time"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	maxBody = 64 << 10

	// A body past smallBody needs one of a few slots, which bounds the memory that
	// a burst of them takes. It stays in the system's buffers meanwhile.
	// Moves are small, so they never wait behind slow uploads.
	smallBody             = 1 << 10
	largeBodies           = 32
	largeBodiesPerAddress = 4
)

var (
	errTooLarge   = refusal.New(refusal.BodyTooLarge, reason.BodyTooLarge("The body must be at most %d bytes long.", maxBody))
	errNoBodySlot = refusal.New(refusal.Unavailable, reason.Unavailable("The server is busy with other large bodies. Try again shortly."))
)

// body reads the request's body, but no more of it than is allowed.
func (c *call) body() ([]byte, error) {
	data, err := c.readBody()
	if err == nil {
		return data, c.verifyAgain()
	} else if errors.Is(err, errNoBodySlot) { // closing on a client that is still sending would hide the answer
		return data, err
	}
	c.w.Header().Set("Connection", "close") // rather than wait for the rest
	switch {
	case errors.Is(err, errTooLarge):
		return nil, err
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refusal.New(refusal.RequestTimeout, reason.RequestTimeout("The body took too long to arrive."))
	default:
		return nil, refusal.New(refusal.MalformedJSON, reason.MalformedJSON("The body broke off before its end."))
	}
}

func (c *call) readBody() (data []byte, err error) {
	length := c.r.ContentLength // -1 if it is not declared
	if length > maxBody {
		return nil, errTooLarge
	}
	if length <= smallBody {
		data, err = io.ReadAll(io.LimitReader(c.r.Body, smallBody+1))
		if err != nil || len(data) <= smallBody {
			return data, err
		}
	}
	if err := c.admitLargeBody(); err != nil {
		return nil, err
	}
	whole := bytes.NewBuffer(slices.Grow(data, int(length)+bytes.MinRead))
	_, err = whole.ReadFrom(io.LimitReader(c.r.Body, int64(maxBody+1-len(data))))
	if whole.Len() > maxBody {
		return nil, errTooLarge
	}
	return whole.Bytes(), err
}

// admitLargeBody waits for a slot, which the call holds until it ends.
func (c *call) admitLargeBody() (err error) {
	c.releaseBody, err = c.awaitSlot(c.api.bodies)
	// The wait was not the client's doing. This fails only if the client has gone.
	_ = http.NewResponseController(c.w).SetReadDeadline(time.Now().Add(c.api.Timeouts.Request))
	if err != nil {
		return errNoBodySlot
	}
	largeBodyBurst.count()
	return nil
}
