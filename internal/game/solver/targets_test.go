package solver

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"digitduel/internal/game/expr"
)

// targets lists those that all the digits make.
func (b bruteForce) targets(digits string, operators expr.Operators) (found []int) {
	sums := map[int]bool{0: true}
	for _, d := range digitsOf(digits) {
		longer := map[int]bool{}
		for sum := range sums {
			longer[sum+d], longer[sum-d] = true, true
		}
		sums = longer
	}
	for target := 1; target <= maxTarget; target++ {
		if operators == expr.PlusMinus && sums[target] || operators == expr.AllOperators && b.values(digits)[ratio{int64(target), 1}] {
			found = append(found, target)
		}
	}
	return found
}

func checkShortPlays(t *testing.T, b bruteForce, digits []int) {
	text := textOf(slices.Sorted(slices.Values(digits)))
	for _, operators := range operatorSets {
		var wantAll []int
		made := map[int]bool{}
		for part := range divisions(text) {
			if part == "" || len(part) > ShortPlay {
				continue
			}
			targets := b.targets(part, operators)
			for _, target := range targets {
				made[target] = true
			}
			if part == text {
				wantAll = targets
			}
		}
		some, all := ShortPlays(digits, operators)
		if got, want := some.Between(1, maxTarget), slices.Sorted(maps.Keys(made)); !slices.Equal(got, want) {
			t.Fatalf("with %s, parts of %s make %v, want %v", operators, text, got, want)
		}
		if got := all.Between(1, maxTarget); !slices.Equal(got, wantAll) {
			t.Fatalf("with %s, all of %s makes %v, want %v", operators, text, got, wantAll)
		}
	}
}

func TestShortPlaysAgreeWithTheBruteForce(t *testing.T) {
	t.Parallel()
	b, r := bruteForce{}, rand.New(rand.NewPCG(3, 4))
	for size := 1; size <= 4; size++ {
		for digits := range everyHand(size) {
			checkShortPlays(t, b, digits)
		}
	}
	for _, size := range []int{5, 5, 6, 6, 7, 9, maxHand} {
		checkShortPlays(t, b, deal(r, size, deal(r, 2, allDigits)))
	}
	checkShortPlays(t, b, digitsOf("314159"))
	checkShortPlays(t, b, slices.Repeat([]int{9}, maxHand))
}

func TestEveryStoredTargetAgreesWithTheBruteForce(t *testing.T) {
	skipUnlessLong(t)
	b := bruteForce{}
	for size := 1; size <= ShortPlay; size++ {
		for digits := range everyHand(size) {
			checkShortPlays(t, b, digits)
			if size == ShortPlay {
				delete(b, textOf(digits)) // no other hand needs it, and all of them would take gigabytes
			}
		}
	}
}

func TestCanMakeAgreesWithBest(t *testing.T) {
	t.Parallel()
	seen := map[bool]int{}
	for _, q := range mixedQuestions(300) {
		for _, operators := range operatorSets {
			want := Best(q.digits, q.target, maxHand, operators).Expression != ""
			seen[want]++
			if CanMake(q.digits, q.target, operators) != want {
				t.Errorf("CanMake(%s, %d, %s) is not %t", textOf(q.digits), q.target, operators, want)
			}
		}
	}
	if min(seen[true], seen[false]) < 100 {
		t.Errorf("the questions are too much alike: %v", seen)
	}
}
