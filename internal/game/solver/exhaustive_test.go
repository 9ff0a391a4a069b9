package solver

import (
	"fmt"
	"testing"

	"digitduel/internal/game/expr"
)

// clearable counts the pairs of a hand of size digits and a target from low to
// high that can be made with the whole hand.
func clearable(size, low, high int) int {
	count := 0
	for digits := range everyHand(size) {
		for target := low; target <= high; target++ {
			if len(Best(digits, target, size, expr.AllOperators).Used) == size {
				count++
			}
		}
	}
	return count
}

func TestKnownCounts(t *testing.T) {
	tests := []struct {
		size, low, high, want int
		long                  bool
	}{
		{size: 4, low: 24, high: 24, want: 404},
		{size: 1, low: 1, high: 9, want: 9},
		{size: 2, low: 1, high: 9, want: 81},
		{size: 3, low: 1, high: 9, want: 784},
		{size: 4, low: 1, high: 9, want: 4198},
		{size: 5, low: 1, high: 9, want: 11578, long: true},
		{size: 1, low: 1, high: 99, want: 9},
		{size: 2, low: 1, high: 99, want: 138},
		{size: 3, low: 1, high: 99, want: 2144},
		{size: 4, low: 1, high: 99, want: 23696},
		{size: 5, low: 1, high: 99, want: 112290, long: true},
		{size: 6, low: 1, high: 99, want: 292246, long: true},
	}
	for _, tt := range tests {
		t.Run(fmt.Sprintf("%d digits to %d-%d", tt.size, tt.low, tt.high), func(t *testing.T) {
			if tt.long {
				skipUnlessLong(t)
			}
			if got := clearable(tt.size, tt.low, tt.high); got != tt.want {
				t.Errorf("got %d, want %d", got, tt.want)
			}
		})
	}
}

// forEveryQuestion checks each hand of a size against each target, in a subtest.
func forEveryQuestion(t *testing.T, size int, check func(*testing.T, question)) {
	t.Run(fmt.Sprintf("%d digits", size), func(t *testing.T) {
		t.Parallel()
		for digits := range everyHand(size) {
			for target := 1; target <= maxTarget; target++ {
				check(t, question{digits, target, maxHand, expr.AllOperators})
			}
		}
	})
}

// A play of the whole hand is its own proof. Any other needs the brute force.
func TestSmallerHandsGetTheBestPlay(t *testing.T) {
	skipUnlessLong(t)
	for size := 1; size < maxSearched-1; size++ {
		brute := bruteForce{}
		forEveryQuestion(t, size, func(t *testing.T, q question) {
			if play := answer(t, q); len(play.Used) < size && len(play.Used) != brute.mostDigits(q) {
				t.Fatalf("%v = %+v, want %d digits", q, play, brute.mostDigits(q))
			}
		})
	}
}

// Setting pairs aside is exact only because this holds.
func TestLargeHandsMakeEveryTarget(t *testing.T) {
	skipUnlessLong(t)
	for _, size := range []int{maxSearched - 1, maxSearched} {
		forEveryQuestion(t, size, func(t *testing.T, q question) {
			if play := answer(t, q); len(play.Used) != size {
				t.Fatalf("%v = %+v, want the whole hand", q, play)
			}
		})
	}
}
