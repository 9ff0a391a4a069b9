package refusal

import (
	"strings"

	"digitduel/internal/reason"
)

// A Fault is something wrong with one field of a request. Its message
// completes a sentence that begins with the field's name.
type Fault struct {
	Field string
	reason.Sentence
	Span *Span // nil unless the fault is one part of a text
}

// A Span is a part of a text, counted in code points.
type Span struct{ Length, Offset int }

// Faults collects all that is wrong with a request, so that one answer lists it all.
type Faults []Fault

// maxFaults keeps a huge bad request from getting a larger answer.
const maxFaults = 50

// Add notes a fault.
func (f *Faults) Add(field string, why reason.Sentence) {
	if len(*f) < maxFaults {
		*f = append(*f, Fault{Field: field, Sentence: why})
	}
}

// Range reports whether value is from low to high, and notes a fault if not.
func (f *Faults) Range(field string, value, low, high int) bool {
	ok := low <= value && value <= high
	if !ok {
		f.Add(field, reason.OutOfRange("must be from %d to %d, not %d", low, high, value))
	}
	return ok
}

// Length notes the fault of a text that is empty, or longer than limit.
func (f *Faults) Length(field string, length, limit int) {
	if length == 0 {
		f.Add(field, reason.Blank("must be 1-%d characters long, not 0", limit))
	} else {
		f.Add(field, reason.TooLong("must be 1-%d characters long, not %d", limit, length))
	}
}

// Err returns the faults as an Error, or nil if there are none.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	clauses := make([]string, len(f))
	for i, fault := range f {
		clauses[i] = fault.Field + " " + fault.Message
	}
	return &Error{Code: InvalidRequest, Sentence: reason.InvalidRequest("%s.", strings.Join(clauses, "; ")), Faults: f}
}

// Invalid returns the Error for a single fault.
func Invalid(field string, why reason.Sentence) error {
	var f Faults
	f.Add(field, why)
	return f.Err()
}
