package expr

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// toASCII returns the ASCII character that r stands for, or else r itself.
func toASCII(r rune) rune {
	switch {
	case r == 'x', r == 'X':
		return '*'
	case r == ':':
		return '/'
	case r <= unicode.MaxASCII:
		return r
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case unicode.IsNumber(r), isSuperscript(r):
		return r // ² is not 2
	}
	switch r { // No Unicode property ties these to their meaning.
	case 'χ', '✕', '✖', '❌', '✗', '✘', '☓', '⨉', '✱', '✳', '⋆', '●', '⦁':
		return '*'
	case '÷', '➗':
		return '/'
	case 'ー', 'ㅡ', '─', '━', '\u0640': // dashes of Japanese, Korean and Arabic keyboards
		return '-'
	}
	// Full-width, small and other compatibility forms stand for their plain form.
	if plain := onlyRune(norm.NFKC.String(string(r))); plain != r && plain != 0 {
		return toASCII(plain)
	}
	return toASCIIByProperty(r)
}

// toASCIIByProperty goes by what Unicode says that r is, or is confused with.
func toASCIIByProperty(r rune) rune {
	looksLike := onlyRune(confusables.Skeleton(string(r)))
	switch properties, _ := bidi.LookupRune(r); {
	case unicode.Is(unicode.Sentence_Terminal, r) && !strings.ContainsAny(norm.NFKC.String(string(r)), "!?"):
		return '.'
	case looksLike == '·':
		return '*'
	case strings.ContainsRune("+-*/:xX=(){}", looksLike):
		return toASCII(looksLike)
	case unicode.Is(unicode.Dash, r):
		return '-'
	case strings.ContainsRune("⌊⌋⌈⌉", r):
		return r // These brackets round what they enclose.
	case properties.IsOpeningBracket():
		return '['
	case properties.IsBracket():
		return ']'
	}
	return r
}

// onlyRune returns the character of a text that has just one, or else 0.
func onlyRune(text string) rune {
	if r, size := utf8.DecodeRuneInString(text); size == len(text) {
		return r
	}
	return 0
}

// digitValue relies on Unicode's guarantee that every script's digits run from 0
// to 9 without a gap. Some of those runs are adjacent, hence the remainder.
func digitValue(r rune) rune {
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return (r - first) % 10
}

func isSuperscript(r rune) bool {
	return strings.ContainsRune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ˣ", r)
}

// isInvisible reports whether r adds nothing to what the player sees, as with the
// marks that come with pasted text, right-to-left keyboards and emoji.
func isInvisible(r rune) bool {
	const keycap, objectPlaceholder = '\u20e3', '\ufffc' // Dictation leaves the second behind.
	return r > unicode.MaxASCII && (r == keycap || r == objectPlaceholder ||
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point))
}

func isSpace(r rune) bool {
	const brailleBlank = '\u2800'
	return unicode.IsSpace(r) || r == brailleBlank
}

// closerOf returns the bracket that closes k, or 0 if k opens none.
func closerOf(k kind) kind {
	switch k {
	case '(':
		return ')'
	case '[':
		return ']'
	case '{':
		return '}'
	}
	return 0
}

func isOpener(k kind) bool { return closerOf(k) != 0 }

func isCloser(k kind) bool { return k == ')' || k == ']' || k == '}' }

func isOperator(k kind) bool { return k == '+' || k == '-' || k == '*' || k == '/' }
