package solver

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"digitduel/internal/game/expr"
)

// BenchmarkEveryHand looks for the slowest question among all the hands that can
// be searched, and all the targets.
func BenchmarkEveryHand(b *testing.B) {
	skipUnlessLong(b)
	for size := 1; size <= maxSearched; size++ {
		b.Run(fmt.Sprintf("%d digits", size), func(b *testing.B) {
			var whole, limited slowestSoFar
			for b.Loop() {
				for digits := range everyHand(size) {
					measureTargets(digits, &whole, &limited)
				}
			}
			b.ReportMetric(micros(max(whole.time, limited.time)), "worst-µs")
			b.Log(whole.question, whole.time)
			if limited.time > 0 {
				b.Log(limited.question, limited.time)
			}
		})
	}
}

// measureTargets times each target. A limit adds work only when the highest
// digits fail, so where these do, it also times them as the highest of larger hands.
func measureTargets(digits []int, whole, limited *slowestSoFar) {
	for target := 1; target <= maxTarget; target++ {
		if play := whole.measure(question{digits, target, maxHand, expr.AllOperators}); len(play.Used) < len(digits) {
			for _, larger := range withLowerDigits(digits) {
				limited.measure(question{larger, target, len(digits), expr.AllOperators})
			}
		}
	}
}

// withLowerDigits returns the sorted digits with, for each set of digits no
// higher than their first, as many of each as a play of their number could use.
func withLowerDigits(digits []int) [][]int {
	hands := [][]int{digits}
	for d := 1; d <= digits[0]; d++ {
		for _, h := range hands {
			more := min(len(digits), maxHand-len(h))
			hands = append(hands, slices.Concat(h, slices.Repeat([]int{d}, more)))
		}
	}
	return hands[1:]
}

// A slowestSoFar is the slowest question that has been timed.
type slowestSoFar struct {
	question question
	time     time.Duration
}

// measure asks q, and keeps it if it is the slowest on five tries in a row.
func (r *slowestSoFar) measure(q question) Play {
	start := time.Now()
	play := q.ask()
	best := time.Since(start)
	for try := 1; try < 5 && best > r.time; try++ {
		best = min(best, timeOf(q))
	}
	if best > r.time {
		*r = slowestSoFar{q, best}
	}
	return play
}
