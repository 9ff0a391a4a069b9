package solver

import (
	"runtime"
	"testing"

	"digitduel/internal/game/expr"
)

func TestTablesAgreeWithBruteForce(t *testing.T) {
	brute := bruteForce{}
	for _, digits := range []string{"1", "55", "119", "3388", "6789", "24679", "111122"} {
		table, want := tableOf(handOf(digitsOf(digits)...)), 0
		for v := range brute.values(digits) {
			if v.num < 0 {
				continue
			}
			want++
			if !table.has(fraction{uint64(v.num), uint64(v.den)}) {
				t.Fatalf("the table of %s lacks %v", digits, v)
			}
		}
		if len(table) != want {
			t.Errorf("the table of %s has %d values, want %d", digits, len(table), want)
		}
	}
}

func TestTableLacksAValueTooHighForAKey(t *testing.T) {
	if tableOf(single(5)).has(fraction{1<<32 + 5, 1}) {
		t.Error("2^32+5 was taken for 5")
	}
}

func TestSmallQuestionsBuildOnlySmallTables(t *testing.T) {
	tables.Clear()
	Best(digitsOf("5776"), 97, maxHand, expr.AllOperators)
	Best(digitsOf("111111111222223456789"), 97, 3, expr.AllOperators)
	for h := range tables.Range {
		if size := h.(hand).size(); size > 4 {
			t.Fatalf("a table of %d digits was built", size)
		}
	}
}

func TestOnlyTabledHandsAreKept(t *testing.T) {
	untabled := handOf(2, 4, 6, 7, 9)
	tableOf(untabled)
	if _, kept := tables.Load(untabled); kept {
		t.Error("the table of 24679 was kept")
	}
}

func TestWarmBuildsAllTablesWithin32MB(t *testing.T) {
	skipUnlessLong(t)
	if size := buildAllTables(); size >= 32e6 {
		t.Errorf("the tables take %d bytes", size)
	}
	for _, h := range tabledHands() {
		if _, built := tables.Load(h); !built {
			t.Fatalf("Warm left out the table of %v", h)
		}
	}
}

func tabledHands() []hand {
	var hands []hand
	for size := 1; size <= maxSearched; size++ {
		for digits := range everyHand(size) {
			if h := handOf(digits...); keepsTable(h) {
				hands = append(hands, h)
			}
		}
	}
	return hands
}

// buildAllTables builds the tables afresh, and returns the bytes of heap they keep.
func buildAllTables() int {
	tables.Clear()
	before := liveHeap()
	Warm()
	return liveHeap() - before
}

func liveHeap() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}
