package expr_test

import (
	"testing"

	"digitduel/internal/game/expr"
)

func BenchmarkJudge(b *testing.B) {
	hand := []int{7, 8, 4, 2}
	for _, bench := range []struct{ name, text string }{
		{"correct", "7*8-4/2"},
		{"wrong result", "8/(7-4/2)"},
		{"typed on a phone", "7 × 8 − 4 ÷ 2 = 54"},
		{"syntax error", "7*8-"},
	} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				expr.Judge(bench.text, hand, 54, expr.AllOperators)
			}
		})
	}
}
