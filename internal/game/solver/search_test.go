package solver

import (
	"math/big"
	"testing"

	"digitduel/internal/game/expr"
)

// checkTerm fails unless found is worth value and uses all the digits.
func checkTerm(t *testing.T, found term, digits string, value fraction) {
	t.Helper()
	j := expr.Judge(found.text, digitsOf(digits), 0, expr.AllOperators)
	want := big.NewRat(int64(value.num), int64(value.den)).RatString()
	if j.Verdict != expr.Correct || j.Value != want || len(j.Used) != len(digits) {
		t.Fatalf("%s from %s: got %q, judged %+v", want, digits, found.text, j)
	}
}

// Targets are whole and positive, but the goals beneath them need not be.
func TestSolveWritesEveryValue(t *testing.T) {
	brute := bruteForce{}
	for _, digits := range []string{"119", "1259", "3388", "12359"} {
		for v := range brute.values(digits) {
			if v.num >= 0 {
				value := fraction{uint64(v.num), uint64(v.den)}
				found, _ := solve(handOf(digitsOf(digits)...), value)
				checkTerm(t, found, digits, value)
			}
		}
	}
}

func TestZeroUsesUpOtherDigits(t *testing.T) {
	for _, digits := range []string{"119", "1149"} {
		found, _ := solve(handOf(digitsOf(digits)...), zero)
		checkTerm(t, found, digits, zero)
	}
}

func TestSplitOfTwoUntabledParts(t *testing.T) {
	part, rest := handOf(2, 3, 5, 7, 9), handOf(4, 6, 7, 8, 9)
	if keepsTable(part) || keepsTable(rest) {
		t.Fatal("the test needs parts that are not tabled")
	}
	value := whole(2 * 3 * 5 * 7 * 9 * 4 * 6 * 7 * 8 * 9)
	found, _ := new(search).findSplit(part, rest, value)
	checkTerm(t, found, "2357946789", value)
}

func TestSplitsYieldsEachDivisionOnce(t *testing.T) {
	for _, digits := range []string{"11", "1122", "123456789", "1111222333", "11223344556677"} {
		h := handOf(digitsOf(digits)...)
		seen := map[hand]int{}
		for part, rest := range h.splits() {
			seen[min(part, rest)]++
		}
		for left, right := range divisions(digits) {
			side := min(handOf(digitsOf(left)...), handOf(digitsOf(right)...))
			if side != 0 && seen[side] != 1 {
				t.Errorf("%s | %s was yielded %d times", left, right, seen[side])
			}
		}
	}
}
