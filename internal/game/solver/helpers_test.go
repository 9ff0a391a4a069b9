package solver

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"digitduel/internal/game/expr"
	"digitduel/test/skip"
)

func TestMain(m *testing.M) {
	m.Run()
	skip.Report()
}

const maxHand = 40

// A question holds the arguments of Best.
type question struct {
	digits            []int
	target, maxDigits int
	operators         expr.Operators
}

func (q question) String() string {
	return fmt.Sprintf("Best(%s, %d, %d, %s)", textOf(q.digits), q.target, q.maxDigits, q.operators)
}

func (q question) ask() Play { return Best(q.digits, q.target, q.maxDigits, q.operators) }

// answer asks q, and stops the test unless the play would be accepted as a move.
func answer(t *testing.T, q question) Play {
	play := q.ask()
	if play.Expression == "" && play.Used == nil {
		return play
	}
	j := expr.Judge(play.Expression, q.digits, q.target, q.operators)
	if j.Verdict != expr.Correct || j.Normalized != play.Expression ||
		!slices.Equal(j.Used, play.Used) || len(play.Used) > q.maxDigits {
		t.Fatalf("%v = %+v, judged %+v", q, play, j)
	}
	return play
}

func digitsOf(text string) []int {
	digits := make([]int, len(text))
	for i := range text {
		digits[i] = int(text[i] - '0')
	}
	return digits
}

func textOf(digits []int) string {
	var text strings.Builder
	for _, d := range digits {
		text.WriteByte(byte('0' + d))
	}
	return text.String()
}

// everyHand yields each multiset of size digits, in ascending order. It does
// not use hand.parts, so that a fault there cannot hide itself.
func everyHand(size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		digits := slices.Repeat([]int{1}, size)
		for yield(slices.Clone(digits)) && digits[0] < 9 {
			last := size - 1
			for digits[last] == 9 {
				last--
			}
			next := digits[last] + 1
			for i := last; i < size; i++ {
				digits[i] = next
			}
		}
	}
}

// sample returns n questions from draw, the same ones on every run.
func sample(n int, draw func(*rand.Rand) question) []question {
	r := rand.New(rand.NewPCG(1, 2))
	questions := make([]question, n)
	for i := range questions {
		questions[i] = draw(r)
	}
	return questions
}

func between(r *rand.Rand, low, high int) int { return low + r.IntN(high-low+1) }

func deal(r *rand.Rand, size int, from []int) []int {
	digits := make([]int, size)
	for i := range digits {
		digits[i] = from[r.IntN(len(from))]
	}
	return digits
}

var allDigits = digitsOf("123456789")

// randomQuestion draws any hand and any target.
func randomQuestion(r *rand.Rand) question {
	return question{deal(r, between(r, 1, maxHand), allDigits), between(r, 1, maxTarget), maxHand, expr.AllOperators}
}

// hardQuestion draws 7-13 digits of at most three kinds, and a high target.
func hardQuestion(r *rand.Rand) question {
	kinds := deal(r, between(r, 1, 3), allDigits)
	return question{deal(r, between(r, 7, 13), kinds), between(r, 50, maxTarget), maxHand, expr.AllOperators}
}

// limitedQuestion draws a hand of any number of kinds that may not all be used.
func limitedQuestion(r *rand.Rand) question {
	digits := deal(r, between(r, 2, maxHand), deal(r, between(r, 1, 9), allDigits))
	return question{digits, between(r, 1, maxTarget), between(r, 1, len(digits)-1), expr.AllOperators}
}

func mixedQuestions(each int) []question {
	return slices.Concat(sample(each, randomQuestion), sample(each, hardQuestion), sample(each, limitedQuestion))
}

func skipUnlessLong(tb testing.TB) {
	tb.Helper()
	skip.UnlessLong(tb, "exhaustive checks of the solver")
}
