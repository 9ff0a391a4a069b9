// Package refusal has the errors that are meant for the caller: a code for
// programs, a sentence for people, and the fields that are at fault.
package refusal

import (
	"errors"

	"digitduel/internal/reason"
)

// An Error refuses a request. Nothing has changed.
type Error struct {
	Code Code
	reason.Sentence
	Faults Faults
}

func (e *Error) Error() string { return e.Message }

// New returns an Error that has no faults.
func New(code Code, why reason.Sentence) error {
	return &Error{Code: code, Sentence: why}
}

// CodeOf returns the code of a refusal, and "" for any other error.
func CodeOf(err error) Code {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Code
	}
	return ""
}
