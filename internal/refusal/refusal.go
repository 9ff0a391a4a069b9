// Package refusal has the errors that are meant for the caller: a code for
// programs, a sentence for people, and the fields that are at fault.
package refusal

import (
	"errors"
	"fmt"
)

// An Error refuses a request. Nothing has changed.
type Error struct {
	Code    Code
	Message string
	Faults  Faults
}

func (e *Error) Error() string { return e.Message }

// New returns an Error whose message is a formatted sentence.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// CodeOf returns the code of a refusal, and "" for any other error.
func CodeOf(err error) Code {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Code
	}
	return ""
}
