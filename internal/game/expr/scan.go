package expr

import (
	"slices"
	"strings"
	"unicode"
)

// scanLimit bounds the parser's depth and the size of its numbers. It lies well
// above MaxLength because writing out every "*" makes an expression longer.
const scanLimit = 10 * MaxLength

// A kind is the character that a token stands for, or one of the constants.
type kind rune

const (
	numeral  kind = -1 - iota
	overflow      // all that lies beyond scanLimit
	end
)

type token struct {
	kind   kind
	typed  rune   // its first character, as the player wrote it
	offset int    // in code points
	digits string // of a numeral, in ASCII
}

// scan splits text into tokens. It never fails: a character that means nothing
// is a token too, so the parser meets faults from left to right, and the digits
// after a fault are still known.
func scan(text string) []token {
	tokens := make([]token, 0, min(len(text), MaxLength))
	offset, inNumeral := -1, false
	// Chinese writes a dash as two, which is not a minus and a sign.
	text = strings.ReplaceAll(text, "——", "—\u200b")
	for _, r := range text {
		offset++
		switch c := toASCII(r); {
		case offset == scanLimit:
			return append(tokens, token{kind: overflow, typed: r, offset: offset})
		case isInvisible(r):
			// What cannot be seen does not split a number.
		case isSpace(r):
			tokens, inNumeral = dropFullStop(tokens), false
		case c < '0' || c > '9':
			tokens = append(tokens, token{kind: kind(c), typed: r, offset: offset})
			inNumeral = false
		case inNumeral:
			tokens[len(tokens)-1].digits += asciiDigit(c)
		default:
			tokens = append(tokens, token{kind: numeral, typed: r, offset: offset, digits: asciiDigit(c)})
			inNumeral = true
		}
	}
	return dropFullStop(tokens)
}

// dropFullStop removes the full stop that a phone puts after a word when space is
// pressed twice. It is called at a space or the end, so "2.5" keeps its point.
func dropFullStop(tokens []token) []token {
	last := len(tokens) - 1
	if last < 1 || tokens[last].kind != '.' {
		return tokens
	}
	if t := tokens[last-1]; t.kind == numeral || isCloser(t.kind) || unicode.IsLetter(t.typed) {
		return tokens[:last]
	}
	return tokens
}

// asciiDigit is string(c) without the allocation.
func asciiDigit(c rune) string {
	return "0123456789"[c-'0':][:1]
}

// dropStatedResult removes the "=6" of "5+1=6", and its like. Any other "=" is
// left for the parser to report.
func dropStatedResult(tokens []token) []token {
	i := slices.IndexFunc(tokens, isEquals)
	if i < 0 {
		return tokens
	}
	left, right := tokens[:i], tokens[i+1:]
	switch {
	case len(left) > 0 && isStatedResult(right):
		return left
	case len(right) > 0 && isStatedResult(left):
		return right
	}
	return tokens
}

func isEquals(t token) bool { return t.kind == '=' }

func isStatedResult(side []token) bool {
	return len(side) == 0 || len(side) == 1 && side[0].kind == numeral
}
