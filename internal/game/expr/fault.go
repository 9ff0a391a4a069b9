package expr

import (
	"fmt"
	"strings"
	"unicode"
)

const (
	noPowers      = "there are no powers"
	onlyPlusMinus = "this match has only plus and minus"
)

// A fault is a syntax error, worded for the player.
type fault struct {
	offset  int
	message string
}

// faultAt words a fault as a sentence whose subject is t.
func faultAt(t token, predicate string) *fault {
	return &fault{t.offset, t.describe() + " " + predicate + "."}
}

// forbidden explains that t multiplies or divides, written out or implied.
func forbidden(t token) *fault {
	if isOperator(t.kind) {
		return faultAt(t, "is not allowed: "+onlyPlusMinus)
	}
	return faultAt(t, "would multiply: "+onlyPlusMinus)
}

// missingOperand explains why t, the next token, starts no operand.
func (p *parser) missingOperand(t token) *fault {
	switch previous := p.previous(); {
	case p.operators.forbids(t.kind):
		return forbidden(t)
	case previous.kind == end && t.kind == end:
		return &fault{0, "The expression is empty."}
	case previous.kind == '*' && t.kind == '*':
		return faultAt(previous, "is doubled: "+noPowers)
	case previous.kind == '/' && t.kind == '/':
		return faultAt(previous, "is doubled: write it once to divide")
	case isOperator(t.kind):
		return faultAt(t, "needs a number before it")
	case previous.kind != end && (t.kind == end || isCloser(t.kind)):
		return faultAt(previous, "needs a number after it")
	}
	return p.unexpected(t)
}

// unclosed explains why t does not close the bracket opener.
func (p *parser) unclosed(opener, t token) *fault {
	switch {
	case t.kind == end:
		return faultAt(opener, "is never closed")
	case isCloser(t.kind):
		return faultAt(t, "does not match "+opener.describe())
	}
	return p.unexpected(t)
}

// unexpected explains a token that cannot continue the expression.
func (p *parser) unexpected(t token) *fault {
	switch {
	case t.kind == overflow:
		return &fault{t.offset, fmt.Sprintf("The expression is longer than %d characters.", MaxLength)}
	case t.kind == numeral:
		return faultAt(t, "needs an operator before it")
	case isCloser(t.kind):
		return faultAt(t, "has no opening bracket")
	}
	return faultAt(t, "is not allowed: "+hint(rune(t.kind), p.operators))
}

// hint guesses what a player meant by a character that is not allowed.
func hint(r rune, operators Operators) string {
	switch {
	case r == '=':
		return "write one expression, not steps or an equation"
	case r == '^', isSuperscript(r):
		return noPowers
	case strings.ContainsRune(".,٫", r):
		return "use whole numbers, with an operator between them"
	case r == '%':
		return "there are no remainders or percentages"
	case r == '!':
		return "there are no factorials"
	case r == '√':
		return "there are no roots"
	case operators == PlusMinus:
		return onlyPlusMinus
	}
	return "use digits, + - * / and brackets"
}

// describe names a token and its place, counting from 1 as people do. Messages
// are shown to other players, so a character that could change how their screens show text,
// or could not be seen, is named by its code point.
func (t token) describe() string {
	name := fmt.Sprintf("%U", t.typed)
	switch {
	case t.kind == numeral:
		name = shorten(t.digits)
	case isPlain(t.typed):
		name = `"` + string(t.typed) + `"`
	}
	return fmt.Sprintf("%s at position %d", name, t.offset+1)
}

func isPlain(r rune) bool {
	return r != unicode.ReplacementChar &&
		unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}
