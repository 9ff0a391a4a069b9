package admit

import (
	"errors"
	"fmt"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// The errors of a store. After any other, nothing was written.
var (
	// ErrConflict says that another write came first, and this one was not made.
	ErrConflict = errors.New("another change came first")

	// ErrUnavailable says that the database is away or slow. A write that fails
	// with it may or may not have been made.
	ErrUnavailable = errors.New("the database is not answering")

	// ErrUnconfirmed says that the answer to a write could not be read, so it may
	// have been made. Unless it comes with ErrUnavailable, the cause is a bug.
	ErrUnconfirmed = errors.New("the write may have been made")

	// ErrNewer says that stored data comes from a later release.
	ErrNewer = errors.New("this server is too old for the stored data; upgrade it")
)

// The refusals of a request that was never begun.
var (
	ErrServerFull = refusal.New(refusal.Unavailable, reason.Unavailable("The server is full. Try again shortly."))
	ErrKeyBusy    = refusal.New(refusal.Unavailable, reason.Unavailable("Earlier requests to change this are still waiting. Try again shortly."))
)

// Unavailable returns ErrUnavailable with its cause.
func Unavailable(cause error) error { return fmt.Errorf("%w: %w", ErrUnavailable, cause) }
