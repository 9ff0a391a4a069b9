// Package name cleans and compares the names that people give themselves.
package name

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// maxLength is that of a name at a table or in a room, and maxLongLength that of one in a list.
const maxLength, maxLongLength = 32, 64

// Clean returns a name as it is stored, trimmed and in NFC, and notes a fault if
// it is not allowed.
func Clean(faults *refusal.Faults, field, text string) string {
	return clean(faults, field, text, maxLength)
}

// CleanLong is Clean for a name of up to maxLongLength.
func CleanLong(faults *refusal.Faults, field, text string) string {
	return clean(faults, field, text, maxLongLength)
}

func clean(faults *refusal.Faults, field, text string, maxLength int) string {
	text = norm.NFC.String(strings.TrimSpace(text))
	if !utf8.ValidString(text) {
		faults.Add(field, reason.Unprintable("must be UTF-8"))
	} else if at := strings.IndexFunc(text, isControl); at >= 0 {
		r, _ := utf8.DecodeRuneInString(text[at:])
		faults.Add(field, reason.Unprintable("must not have the control character %U", r))
	} else if length := utf8.RuneCountInString(text); length > maxLength {
		faults.Add(field, reason.TooLong("must be at most %d characters long, not %d", maxLength, length))
	} else if strings.TrimFunc(withoutInvisible(text), isBlank) == "" {
		faults.Add(field, reason.Blank("must not be blank"))
	}
	return text
}

// Numbered adds a number to a name, cutting the name short if it would be too long.
func Numbered(text string, n int) string {
	suffix := " " + strconv.Itoa(n)
	return shorten(text, maxLength-len(suffix)) + suffix
}

// Distinct fits a name that its bearer did not choose among others: it is cut short, and numbered if it is Alike any.
func Distinct(text string, others []string) string {
	fitted := shorten(text, maxLength)
	for n := 2; slices.ContainsFunc(others, func(other string) bool { return Alike(other, fitted) }); n++ {
		fitted = Numbered(text, n)
	}
	return fitted
}

func shorten(text string, length int) string {
	runes := []rune(text)
	return strings.TrimSpace(string(runes[:min(len(runes), length)]))
}

// Cases returns a character in each of its cases. The Turkish İ and ı count as an i.
func Cases(r rune) []rune {
	const anyI = "iIİı"
	if strings.ContainsRune(anyI, r) {
		return []rune(anyI)
	}
	forms := []rune{r}
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		forms = append(forms, other)
	}
	return forms
}

// Same reports whether a and b are one name, apart from case and invisible
// characters. No stored match has two such names, so Same must never become
// stricter: its rematch would be refused.
func Same(a, b string) bool {
	key := func(text string) string { return foldCase(strings.TrimSpace(withoutInvisible(text))) }
	return key(a) == key(b)
}

func foldCase(text string) string {
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(text)))
}

func withoutInvisible(text string) string {
	return strings.Join(strings.FieldsFunc(text, isInvisible), "")
}

// isControl reports whether r changes how the text around a name is shown. The
// marks that right-to-left names and joined emoji need do not.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) ||
		'\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069'
}

// isBlank reports whether r is shown as a gap.
func isBlank(r rune) bool {
	const brailleBlank, hangulFiller, narrowHangulFiller = '\u2800', '\u3164', '\uffa0'
	return unicode.IsSpace(r) || r == brailleBlank || r == hangulFiller || r == narrowHangulFiller
}

func isInvisible(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
