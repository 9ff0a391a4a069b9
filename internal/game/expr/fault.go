package expr

import (
	"fmt"
	"strings"
	"unicode"

	"digitduel/internal/reason"
)

const (
	noPowers      = "there are no powers"
	onlyPlusMinus = "this match has only plus and minus"
)

// A fault is a syntax error, worded for the player.
type fault struct {
	offset int
	reason.Sentence
}

// A reasonAt is a reason whose arguments are a symbol and its position.
type reasonAt func(format, symbol string, position int, more ...any) reason.Sentence

// faultAt words a fault as a sentence whose subject is t.
func faultAt(t token, why reasonAt, predicate string) *fault {
	return &fault{t.offset, why("%[3]s %s.", t.symbol(), t.position(), t.describe(), predicate)}
}

func notAllowed(t token, why reasonAt, hint string) *fault {
	return faultAt(t, why, "is not allowed: "+hint)
}

// forbidden explains that t multiplies or divides, written out or implied.
func forbidden(t token) *fault {
	if isOperator(t.kind) {
		return notAllowed(t, reason.OnlyPlusMinus, onlyPlusMinus)
	}
	return faultAt(t, reason.WouldMultiply, "would multiply: "+onlyPlusMinus)
}

// missingOperand explains why t, the next token, starts no operand.
func (p *parser) missingOperand(t token) *fault {
	switch previous := p.previous(); {
	case p.operators.forbids(t.kind):
		return forbidden(t)
	case previous.kind == end && t.kind == end:
		return &fault{0, reason.SyntaxError("The expression is empty.")}
	case previous.kind == '*' && t.kind == '*':
		return faultAt(previous, reason.OperatorDoubled, "is doubled: "+noPowers)
	case previous.kind == '/' && t.kind == '/':
		return faultAt(previous, reason.OperatorDoubled, "is doubled: write it once to divide")
	case isOperator(t.kind):
		return faultAt(t, reason.NeedsNumberBefore, "needs a number before it")
	case previous.kind != end && (t.kind == end || isCloser(t.kind)):
		return faultAt(previous, reason.NeedsNumberAfter, "needs a number after it")
	}
	return p.unexpected(t)
}

// unclosed explains why t does not close the bracket opener.
func (p *parser) unclosed(opener, t token) *fault {
	switch {
	case t.kind == end:
		return faultAt(opener, reason.BracketNotClosed, "is never closed")
	case isCloser(t.kind):
		return &fault{t.offset, reason.BracketMismatch("%[4]s does not match %s.", t.symbol(), t.position(), opener.position(), t.describe(), opener.describe())}
	}
	return p.unexpected(t)
}

// unexpected explains a token that cannot continue the expression.
func (p *parser) unexpected(t token) *fault {
	switch {
	case t.kind == overflow:
		return &fault{t.offset, reason.SyntaxError("The expression is longer than %d characters.", MaxLength)}
	case t.kind == numeral:
		return faultAt(t, reason.NeedsOperator, "needs an operator before it")
	case isCloser(t.kind):
		return faultAt(t, reason.BracketNotOpened, "has no opening bracket")
	}
	return p.stray(t)
}

// stray guesses what a player meant by a character that is not allowed.
func (p *parser) stray(t token) *fault {
	switch r := rune(t.kind); {
	case r == '=':
		return notAllowed(t, reason.NoEquations, "write one expression, not steps or an equation")
	case r == '^', isSuperscript(r):
		return notAllowed(t, reason.NoSuchOperator, noPowers)
	case strings.ContainsRune(".,٫", r):
		return notAllowed(t, reason.NoDecimals, "use whole numbers, with an operator between them")
	case r == '%':
		return notAllowed(t, reason.NoSuchOperator, "there are no remainders or percentages")
	case r == '!':
		return notAllowed(t, reason.NoSuchOperator, "there are no factorials")
	case r == '√':
		return notAllowed(t, reason.NoSuchOperator, "there are no roots")
	case p.operators == PlusMinus:
		return notAllowed(t, reason.OnlyPlusMinus, onlyPlusMinus)
	}
	return notAllowed(t, reason.UnknownSymbol, "use digits, + - * / and brackets")
}

// symbol names a token. Messages are shown to other players, so a character that could
// change how their screens show text, or could not be seen, is named by its code point.
func (t token) symbol() string {
	switch {
	case t.kind == numeral:
		return shorten(t.digits)
	case isPlain(t.typed):
		return string(t.typed)
	}
	return fmt.Sprintf("%U", t.typed)
}

// position counts from 1, as people do.
func (t token) position() int { return t.offset + 1 }

func (t token) describe() string {
	name := t.symbol()
	if t.kind != numeral && isPlain(t.typed) {
		name = `"` + name + `"`
	}
	return fmt.Sprintf("%s at position %d", name, t.position())
}

func isPlain(r rune) bool {
	return r != unicode.ReplacementChar &&
		unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}
