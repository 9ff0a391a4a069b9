package joincode_test

import (
	"strings"
	"testing"

	"digitduel/internal/joincode"
)

func TestNewCodesHaveNothingThatPassesForAVowel(t *testing.T) {
	seen := map[rune]bool{}
	for range 3000 {
		code := joincode.New(joincode.LobbyLength)
		if read, ok := joincode.Parse(code, joincode.LobbyLength); !ok || read != code || strings.ContainsAny(code, "AEIOUY0134V") {
			t.Fatalf("drew %q, which is read as %q", code, read)
		}
		for _, r := range code {
			seen[r] = true
		}
	}
	if len(seen) != 24 {
		t.Errorf("drew from %d characters", len(seen))
	}
}

func TestCodesAreReadAsTyped(t *testing.T) {
	for text, want := range map[string]string{
		"7GQ2KD": "7GQ2KD", "7gq-2kd": "7GQ2KD", "７ｇｑ　２ＫＤ": "7GQ2KD", "7GQ–2KD\u200b": "7GQ2KD", "７ＧＱー２ＫＤ": "7GQ2KD",
		"aeOil4": "AE0114", "7GQ2K": "", "7GQ2KDX": "", "7GQUKD": "", "7G%2KD": "", "7GQ2é": "",
	} {
		if code, ok := joincode.Parse(text, joincode.LobbyLength); ok != (want != "") || ok && code != want {
			t.Errorf("%q is read as %q, %t", text, code, ok)
		}
	}
}

func TestALongTextIsRefusedWithoutBeingCopied(t *testing.T) {
	text := strings.Repeat("ﷺ", 20_000)
	copies := testing.AllocsPerRun(1, func() {
		if _, ok := joincode.Parse(text, joincode.RoomLength); ok {
			t.Error("it was read as a code")
		}
	})
	if copies > 0 {
		t.Errorf("it took %.0f allocations", copies)
	}
}
