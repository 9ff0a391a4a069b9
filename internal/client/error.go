package client

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"

	"digitduel/internal/wire"
)

const maxProblemBytes = 1 << 20

// An Error is an answer that was not a success. Its Code and Reason are empty if it came
// from something other than the API, such as a proxy.
type Error struct {
	wire.Problem
	// RetryAfter is how long the server asked the client to wait.
	RetryAfter time.Duration
}

// Error returns the server's sentence about the cause.
func (e *Error) Error() string { return e.Detail }

// Code returns the API's code for err, such as "stale_version", or "" if it has none.
func Code(err error) string {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return ""
}

func readError(response *http.Response) *Error {
	var e Error
	if json.NewDecoder(io.LimitReader(response.Body, maxProblemBytes)).Decode(&e.Problem) != nil || e.Detail == "" {
		e.Problem = wire.Problem{Detail: "The server answered " + response.Status + "."}
	}
	e.Status = response.StatusCode
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 32); err == nil {
		e.RetryAfter = time.Duration(seconds) * time.Second
	}
	return &e
}
