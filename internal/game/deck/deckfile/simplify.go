package deckfile

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// simplify drops blank lines and what is invisible, and reduces every run of
// separators and quotes to one space. No card contains any of them.
func simplify(text string) part {
	var simple strings.Builder
	simple.Grow(len(text))
	eachSimplified(text, func(r rune, _ int) { simple.WriteRune(r) })
	return part{text: simple.String()}
}

// eachSimplified visits each rune of simplify(text), with its index among the runes of text.
func eachSimplified(text string, visit func(r rune, index int)) {
	index, started, gap := -1, false, rune(0)
	for _, r := range text {
		index++
		if r > unicode.MaxASCII && width.LookupRune(r).Kind() == width.EastAsianFullwidth {
			r = width.LookupRune(r).Narrow()
		}
		switch {
		case '\n' <= r && r <= '\r', r == '\u0085', r == '\u2028', r == '\u2029':
			gap = '\n'
		case isSeparator(r):
			gap = cmp.Or(gap, ' ')
		case r <= unicode.MaxASCII || !unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			if started && gap != 0 {
				visit(gap, index-1)
			}
			visit(r, index)
			started, gap = true, 0
		}
	}
}

func isSeparator(r rune) bool {
	switch r {
	case ',', ';', '"', '\'', '“', '”', '„', '‘', '’', '\x1a': // DOS ends a file with 1A.
		return true
	}
	return unicode.IsSpace(r)
}
