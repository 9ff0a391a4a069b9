package solver

import (
	"slices"
	"testing"
	"time"

	"digitduel/internal/game/expr"
)

// slowest holds the worst questions that scans like BenchmarkEveryHand have
// found, and other hands that are known to be hard.
var slowest = []question{
	{digitsOf("167778"), 73, maxHand, expr.AllOperators},
	{digitsOf("134448"), 82, maxHand, expr.AllOperators},
	{digitsOf("1677777"), 74, maxHand, expr.AllOperators},
	{digitsOf("1111229"), 86, maxHand, expr.AllOperators},
	{digitsOf("2222245"), 93, maxHand, expr.AllOperators},
	{digitsOf("11111129"), 94, maxHand, expr.AllOperators},
	{digitsOf("11111129"), 98, maxHand, expr.AllOperators},
	{digitsOf("111111119"), 86, maxHand, expr.AllOperators},
	{digitsOf("888888888"), 93, maxHand, expr.AllOperators},
	{digitsOf("2222222224"), 93, maxHand, expr.AllOperators},
	{digitsOf("12448899999"), 97, maxHand, expr.AllOperators},
	{digitsOf("111111111112"), 67, maxHand, expr.AllOperators},
	{digitsOf("111111888888"), 97, maxHand, expr.AllOperators},
	{digitsOf("1111111178888"), 99, maxHand, expr.AllOperators},
	{digitsOf("1222222666999"), 42, maxHand, expr.AllOperators},
	{digitsOf("11122222222224"), 94, maxHand, expr.AllOperators},
	{digitsOf("333445578888999"), 79, maxHand, expr.AllOperators},
	{digitsOf("111222333444555666777888899"), 95, 3, expr.AllOperators},
	{digitsOf("2222244444666668888888888"), 89, 5, expr.AllOperators},
	{digitsOf("111111778888"), 93, 6, expr.AllOperators},
	{digitsOf("111111888888888999"), 93, 6, expr.AllOperators},
	{digitsOf("11111111111229"), 94, 7, expr.AllOperators},
	{digitsOf("1111111111111129"), 94, 8, expr.AllOperators},
}

type questionSet struct {
	name      string
	questions []question
}

// BenchmarkBest times single calls once their tables are built.
func BenchmarkBest(b *testing.B) {
	const each = 20000
	sets := []questionSet{
		{"random", sample(each, randomQuestion)},
		{"hard", sample(each, hardQuestion)},
		{"limited", sample(each, limitedQuestion)},
		{"slowest", slowest},
		{"all", slices.Concat(mixedQuestions(each), slowest)},
		{"plus and minus", plusMinus(mixedQuestions(each))},
	}
	for _, set := range sets {
		b.Run(set.name, func(b *testing.B) {
			for _, q := range set.questions {
				q.ask()
			}
			reportTimes(b, set.questions, func() {})
		})
	}
}

// BenchmarkFirstCall times single calls that must build every table they need.
func BenchmarkFirstCall(b *testing.B) {
	sets := []questionSet{
		{"four digits", []question{{digitsOf("5679"), 8, maxHand, expr.AllOperators}}},
		{"random", sample(200, randomQuestion)},
		{"hard", sample(200, hardQuestion)},
		{"tabled", tabledQuestions()},
		{"slowest", slowest},
	}
	for _, set := range sets {
		b.Run(set.name, func(b *testing.B) { reportTimes(b, set.questions, tables.Clear) })
	}
}

// tabledQuestions asks about each hand that is tabled for its low sum alone.
// These have the costliest tables, as each rests on many others.
func tabledQuestions() []question {
	var questions []question
	for size := 6; size <= maxSearched; size++ {
		for digits := range everyHand(size) {
			if h := handOf(digits...); keepsTable(h) && size+h.distinct() > 8 {
				questions = append(questions, question{digits, maxTarget, maxHand, expr.AllOperators})
			}
		}
	}
	return questions
}

// BenchmarkAllTables builds every table that can ever be kept.
func BenchmarkAllTables(b *testing.B) {
	hands, size := tabledHands(), 0
	for b.Loop() {
		size = buildAllTables()
	}
	b.ReportMetric(float64(len(hands)), "tables")
	b.ReportMetric(float64(size)/1e6, "MB")
}

// reportTimes keeps each question's best time over the passes of b, which takes
// out the noise of other processes, and reports how those times are spread.
func reportTimes(b *testing.B, questions []question, prepare func()) {
	times := slices.Repeat([]time.Duration{time.Hour}, len(questions))
	for b.Loop() {
		for i, q := range questions {
			prepare()
			times[i] = min(times[i], timeOf(q))
		}
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op") // a whole pass is of no interest
	b.ReportMetric(micros(times[len(times)/2]), "median-µs")
	b.ReportMetric(micros(times[len(times)*99/100]), "p99-µs")
	b.ReportMetric(micros(times[len(times)-1]), "worst-µs")
}

func timeOf(q question) time.Duration {
	start := time.Now()
	q.ask()
	return time.Since(start)
}

func micros(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
