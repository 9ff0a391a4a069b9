package bench

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"strings"
	"testing"

	"digitduel/internal/game/deck/deckfile"
)

// BenchmarkDeckMemory compares the bytes allocated to refuse 64 KiB with those
// allocated to accept a deck below a title of that size, in the same encoding.
func BenchmarkDeckMemory(b *testing.B) {
	const (
		size = 64 << 10
		// The text of the error is all that a refusal may add.
		maxRatio = 1.1
	)
	sample, err := os.ReadFile("../../examples/deck.txt")
	ok(b, err)
	fill := func(before, s, after string) []byte {
		return []byte(before + strings.Repeat(s, (size-len(before)-len(after))/len(s)) + after)
	}
	var numbered strings.Builder
	for n := 1; numbered.Len() < size-10; n++ {
		fmt.Fprintf(&numbered, "%d,a", n)
	}
	utf8, windows := fill("", "z", "\n"+string(sample)), fill("z", "\xe9", "\n"+strings.ReplaceAll(string(sample), "\n", "\xa0"))
	for _, bench := range []struct {
		name              string
		refused, accepted []byte
	}{
		{"one word of ranks", fill("", "a", ""), utf8},
		{"one unknown word", fill("", "z", ""), utf8},
		{"short words", fill("", "jak ", ""), utf8},
		{"names with typos", fill("", "acee ace ace ace ace ", ""), utf8},
		{"suits between words", fill("", "a hz", ""), utf8},
		{"titles", fill("", "x\n", ""), utf8},
		{"numbered", fill("1 a\n2 a\n", "3H\n", ""), utf8},
		{"numbered and run together", []byte(numbered.String()), utf8},
		{"long table", fill("card,note\n", "♠2,\n", ""), utf8},
		{"wide table", fill("card,note\n2,\n", ",", ""), utf8},
		{"blank rows", fill("card,rank,code,face,name,value\nx", "\n", "x"), utf8},
		{"JSON numbers", fill("[", "2,", "2]"), utf8},
		{"JSON escapes", fill("[", `"\t",`, "2]"), utf8},
		{"JSON objects", fill("[", `{"":0},`, "2]"), utf8},
		{"JSON fields", fill("{", `"a":0,`, `"b":0}`), utf8},
		{"JSON nesting", fill("", "[", ""), utf8},
		{"one JSON string", fill(`["\t`, "z", `"]`), utf8},
		{"printed list", fill("[", "x,", "x]"), utf8},
		{"printed list with a name", fill("deck = [", "x,", "x]"), utf8},
		{"invalid UTF-8", fill("z", "\xe9", "z"), windows},
		{"invalid UTF-8 in JSON", fill(`["\t`, "\xe9", `"]`), windows},
	} {
		b.Run(bench.name, func(b *testing.B) {
			accepted, refused := allocated(b, bench.accepted, true), allocated(b, bench.refused, false)
			report(b, map[string]float64{"B/accepted": accepted, "B/refused": refused, "ratio": refused / accepted})
			if refused > maxRatio*accepted {
				b.Errorf("refusing allocates %.0f bytes, and accepting %.0f", refused, accepted)
			}
		})
	}
}

// allocated is the least of a few runs, since the first may fill the libraries' pools.
func allocated(b *testing.B, body []byte, isDeck bool) float64 {
	least := math.Inf(1)
	for range 4 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := deckfile.Read(body, true)
		runtime.ReadMemStats(&after)
		if (err == nil) != isDeck {
			b.Fatalf("error = %v", err)
		}
		least = min(least, float64(after.TotalAlloc-before.TotalAlloc))
	}
	return least
}
