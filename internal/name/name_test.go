package name_test

import (
	"strings"
	"testing"

	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

func TestNamesThatAreKept(t *testing.T) {
	for given, want := range map[string]string{
		" Alan\u00a0\n":               "Alan",
		"Zoe\u0308":                   "Zo\u00eb",
		"李小龙":                         "李小龙",
		"👩\u200d👩\u200d👧":             "👩\u200d👩\u200d👧",
		"می\u200cخواهم\u200f":         "می\u200cخواهم\u200f",
		"<b>'; drop table seats; --":  "<b>'; drop table seats; --",
		strings.Repeat("e\u0301", 32): strings.Repeat("\u00e9", 32),
	} {
		var faults refusal.Faults
		if got := name.Clean(&faults, "name", given); got != want || faults != nil {
			t.Errorf("%q: got %q and %v, want %q and no fault", given, got, faults, want)
		}
	}
}

func TestNamesThatAreRefused(t *testing.T) {
	for given, cause := range map[string]string{
		"": "blank", "  ": "blank", "\u200b\u3164\u2800": "blank", strings.Repeat("a", 33): "not 33",
		"a\x00": "U+0000", "a\nb": "U+000A", "\x1b[2J": "U+001B", "a\u009bb": "U+009B",
		"a\u202eb": "U+202E", "a\u2067b": "U+2067", "a\u2028b": "U+2028",
	} {
		var faults refusal.Faults
		name.Clean(&faults, "name", given)
		if len(faults) != 1 || !strings.Contains(faults[0].Message, cause) {
			t.Errorf("%q: got %v, want a fault that says %q", given, faults, cause)
		}
	}
}
