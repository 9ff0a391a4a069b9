// Package expr reads the arithmetic that players type and judges it against a
// hand and a target. It accepts the symbols that keyboards and word processors
// put for the usual ones, and its arithmetic is exact.
package expr

import (
	"strconv"
	"strings"

	"digitduel/internal/reason"
)

// MaxLength is the most code points that an expression should have. Callers
// enforce it; Judge is safe on any string.
const MaxLength = 500

// A Verdict says whether an expression is right, and if not, why.
type Verdict string

// The verdicts, of which the first that applies is given.
const (
	SyntaxError    Verdict = "syntax_error"
	NotInHand      Verdict = "not_in_hand"
	DivisionByZero Verdict = "division_by_zero"
	WrongResult    Verdict = "wrong_result"
	Correct        Verdict = "correct"
)

// A Judgement is the result of Judge.
type Judgement struct {
	Verdict Verdict

	// Sentence is for the player. It may name a digit that the hand
	// lacks, but never lists the hand.
	reason.Sentence

	// Discreet replaces Sentence when hands are hidden. It depends only on
	// the text, the target and the verdict.
	Discreet reason.Sentence

	// Normalized is the expression as it was read: ASCII, round brackets, every
	// "*" written, no spaces and no stated result. It is empty on a syntax error.
	Normalized string

	// Value is a whole number or a fraction in lowest terms, such as "-7/2". It
	// is empty if the expression is malformed or divides by zero.
	Value string

	// Used lists the digits of the hand that were typed, in that order and
	// whatever the verdict, each at most as often as the hand holds it. Without
	// a hand it lists every lone digit from 1 to 9. It is never nil.
	Used []int

	// ErrorOffset is where a syntax error lies in the text, in code points from
	// 0. It is -1 for every other verdict.
	ErrorOffset int
}

// Blank reports whether text has nothing but spaces and invisible characters.
func Blank(text string) bool {
	return strings.TrimLeftFunc(text, func(r rune) bool { return isSpace(r) || isInvisible(r) }) == ""
}

// Judge reads text as an expression and tests it. A nil hand leaves out the
// test of its digits, and a target of 0 the test of its value.
func Judge(text string, hand []int, target int, operators Operators) Judgement {
	tokens := dropStatedResult(scan(text))
	used, lacking := takeDigits(tokens, hand)
	j := Judgement{Used: used, ErrorOffset: -1}

	read, err := parse(tokens, operators)
	if err != nil {
		j.ErrorOffset = err.offset
		return j.with(SyntaxError, err.Sentence)
	}
	j.Normalized, j.Value = read.normalized, read.value

	switch {
	case lacking != "":
		j.Verdict = NotInHand
		j.Sentence, j.Discreet = notInHand(j.Normalized, lacking, hand)
		return j
	case j.Value == "":
		return j.with(DivisionByZero, reason.DivisionByZero("%s divides by zero.", shorten(j.Normalized)))
	case target != 0 && j.Value != strconv.Itoa(target):
		return j.with(WrongResult, wrongResult(j.Normalized, j.Value, target))
	}
	return j.with(Correct, Right(j.Normalized, j.Value))
}

// with sets a verdict whose sentence says nothing about the hand.
func (j Judgement) with(verdict Verdict, sentence reason.Sentence) Judgement {
	j.Verdict, j.Sentence, j.Discreet = verdict, sentence, sentence
	return j
}
