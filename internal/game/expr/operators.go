package expr

import (
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// Operators says which operators an expression may use. Signs and brackets are
// always allowed.
type Operators string

// The two sets of operators.
const (
	AllOperators Operators = "+-*/"
	PlusMinus    Operators = "+-"
)

// Check notes a fault unless o is one of the two sets.
func (o Operators) Check(faults *refusal.Faults, field string) {
	if o != AllOperators && o != PlusMinus {
		faults.Add(field, reason.InvalidValue("must be %q or %q, not %.32q", AllOperators, PlusMinus, o))
	}
}

// forbids reports whether k is an operator that o lacks.
func (o Operators) forbids(k kind) bool {
	return o == PlusMinus && (k == '*' || k == '/')
}
