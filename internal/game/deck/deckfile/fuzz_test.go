package deckfile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"digitduel/internal/game/deck"
	"digitduel/internal/game/deck/deckfile"
	"digitduel/internal/refusal"
)

func FuzzRead(f *testing.F) {
	for _, how := range []string{"names", "ranks", "symbols", "of a suit"} {
		for _, form := range []string{"LF", "header", "numbered CSV", "JSON object"} {
			text := joinable[form](spell(shuffled(1), spellings[how]))
			f.Add([]byte(text), true)
			f.Add([]byte(curl(text)), false)
		}
	}
	for _, form := range []string{"card service", "Python", "Python dicts", "quoted table"} {
		f.Add([]byte(structured[form](spell(shuffled(1), name))), true)
	}
	f.Add([]byte("{cards: ['K', [, '4'🂦}"), true)
	f.Add([]byte("\xff\xfet\x00w\x00o\x00"), true)
	f.Fuzz(func(t *testing.T, data []byte, strict bool) {
		d, err := deckfile.Read(data, strict)
		if err != nil {
			checkRefusal(t, data, err)
			return
		}
		if slices.Min(d[:]) < deck.Two || slices.Max(d[:]) > deck.Ace {
			t.Fatalf("read %v", d)
		}
		full := shuffled(0)
		if strict && !slices.Equal(slices.Sorted(slices.Values(d[:])), slices.Sorted(slices.Values(full[:]))) {
			t.Fatalf("read %v, which lacks four of each rank", d)
		}
	})
}

func checkRefusal(t *testing.T, data []byte, err error) {
	t.Helper()
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || (refused.Code == refusal.MalformedJSON) != (refused.Faults == nil) {
		t.Fatalf("error %q should be of exactly one kind", err)
	}
	for _, fault := range refused.Faults {
		if s := fault.Span; s != nil && (s.Offset < 0 || s.Length < 1 || s.Offset+s.Length > utf8.RuneCount(data) && utf8.Valid(data)) {
			t.Fatalf("the span %v is outside the text", s)
		}
	}
	message := err.Error()
	unprintable := strings.ContainsFunc(message, func(r rune) bool { return !unicode.IsPrint(r) })
	if message == "" || len(message) > 8000 || unprintable || !utf8.ValidString(message) {
		t.Fatalf("error %q is not fit to show", message)
	}
}
