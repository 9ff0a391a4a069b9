package name

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/unicode/norm"
)

// Alike reports whether one name could pass for the other: they are the Same, or
// differ only in case, spacing, compatibility forms such as full-width letters,
// and characters that Unicode lists as confusable (UTS #39).
func Alike(a, b string) bool {
	if Same(a, b) {
		return true
	}
	a, b = singleSpaced(a), singleSpaced(b)
	keyA, keyB := nickname(a), nickname(b)
	if differOnlyInASCII(keyA, keyB) {
		// Unicode confuses m with rn and I with l, but Amie is not Arnie.
		return keyA == keyB
	}
	// What a letter is confused with depends on its case: I with l, but not i.
	return skeleton(a) == skeleton(b) || skeleton(lowerASCII(a)) == skeleton(lowerASCII(b))
}

// singleSpaced drops what is invisible, and leaves one space between words.
func singleSpaced(text string) string {
	words := strings.FieldsFunc(text, isBlank)
	for i, word := range words {
		words[i] = withoutInvisible(word)
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// nickname maps a name as RFC 8266 does for comparing. precis.Nickname would fail
// on names that Clean allows, such as Korean jamo and recent emoji.
func nickname(text string) string {
	// Folding alone leaves Cherokee in two cases.
	return singleSpaced(strings.ToLower(foldCase(norm.NFKC.String(text))))
}

func skeleton(text string) string { return nickname(confusables.Skeleton(text)) }

func lowerASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if isASCII(r) {
			return unicode.ToLower(r)
		}
		return r
	}, norm.NFKC.String(text))
}

// differOnlyInASCII reports whether all is ASCII between the start and the end
// that a and b share.
func differOnlyInASCII(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return strings.TrimFunc(a+b, isASCII) == ""
}

func isASCII(r rune) bool { return r <= unicode.MaxASCII }
