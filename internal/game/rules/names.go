package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"digitduel/internal/refusal"
)

const maxName = 32

// CleanName returns a name as it is kept, trimmed and in NFC, and notes a fault
// if it is not allowed.
func CleanName(faults *refusal.Faults, field, name string) string {
	name = norm.NFC.String(strings.TrimSpace(name))
	if at := strings.IndexFunc(name, disruptive); at >= 0 {
		r, _ := utf8.DecodeRuneInString(name[at:])
		faults.Add(field, "must not have the control character %U", r)
	} else if length := utf8.RuneCountInString(name); length > maxName {
		faults.Add(field, "must be at most %d characters long, not %d", maxName, length)
	} else if strings.TrimFunc(name, invisible) == "" {
		faults.Add(field, "must not be blank")
	}
	return name
}

// disruptive characters change how the text around a name is shown. The marks
// that right-to-left names and joined emoji need are not among them.
func disruptive(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) ||
		'\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069'
}

func invisible(r rune) bool {
	const brailleBlank = '\u2800'
	return unicode.IsSpace(r) || r == brailleBlank || ignorable(r)
}

func ignorable(r rune) bool {
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// SeatNamed finds the player with a name, whatever its case, and whatever is in
// it that cannot be seen.
func (s State) SeatNamed(name string) (seat int, found bool) {
	want := fold(name)
	seat = slices.IndexFunc(s.Players, func(p Player) bool { return fold(p.Name) == want })
	return seat, seat >= 0
}

func fold(name string) string {
	visible := strings.Join(strings.FieldsFunc(name, ignorable), "")
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(strings.TrimSpace(visible))))
}
