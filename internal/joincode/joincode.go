// Package joincode draws and reads the short codes by which people find each other.
package joincode

import (
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The lengths differ, so that one box can take a code of any kind.
const (
	LobbyLength  = 6
	RoomLength   = 7
	MemberLength = 10
)

const (
	// Any code in Crockford's base 32 is read, since stored ones use all of it.
	readable = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

	// New codes spell no words: they lack the vowels, Y, and 0, 1, 3, 4 and V, which pass for them.
	drawn = "256789BCDFGHJKMNPQRSTWXZ"
)

// maxTypedBytes bounds what is normalised, since that can make a text eleven times as long.
const maxTypedBytes = 256

// New draws a code.
func New(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(drawn)))) // the system's source does not fail
		code[i] = drawn[n.Int64()]
	}
	return string(code)
}

// Parse reads a code as people type it: in any case or width, with O for 0 and I or L
// for 1, and with dashes, spaces and invisible marks anywhere.
func Parse(text string, length int) (code string, ok bool) {
	if len(text) > maxTypedBytes {
		return "", false
	}
	code = strings.Map(func(r rune) rune {
		r = unicode.ToUpper(r)
		switch {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case unicode.In(r, unicode.Dash, unicode.White_Space, unicode.Cf) || r == 'ー': // a Japanese keyboard's dash
			return -1
		default:
			return r
		}
	}, norm.NFKC.String(text))
	return code, len(code) == length && strings.Trim(code, readable) == ""
}
