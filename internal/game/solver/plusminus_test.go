package solver

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"digitduel/internal/game/expr"
)

func plusMinus(questions []question) []question {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].operators = expr.PlusMinus
	}
	return questions
}

func TestPlusMinusPlays(t *testing.T) {
	for _, tt := range []struct {
		digits            string
		target, maxDigits int
		want              string
	}{
		{"5211", 7, 40, "5+2+1-1"},
		{"5211", 6, 40, "5+2-1"},
		{"5211", 6, 2, "5+1"},
		{"19", 8, 40, "9-1"},
		{"38", 24, 40, ""},
		{"2468", 5, 40, ""},
		{strings.Repeat("1", 40), 41, 40, ""},
		{strings.Repeat("9", 40), 99, 12, strings.Repeat("9+", 10) + "9"},
	} {
		q := question{digitsOf(tt.digits), tt.target, tt.maxDigits, expr.PlusMinus}
		if got := answer(t, q).Expression; got != tt.want {
			t.Errorf("%v = %q, want %q", q, got, tt.want)
		}
	}
}

func TestPlusMinusAgreesWithBruteForceOnEverySmallHand(t *testing.T) {
	for size := 1; size <= 5; size++ {
		for digits := range everyHand(size) {
			made := signedSums(digits)
			for target := 1; target <= 9*size+1; target++ {
				checkPlusMinus(t, question{digits, target, size, expr.PlusMinus}, made)
			}
		}
	}
}

func TestPlusMinusAgreesWithBruteForceOnLargeHands(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, q := range plusMinus(mixedQuestions(25)) {
		made := signedSums(q.digits)
		for range 20 {
			checkPlusMinus(t, q, made)
			q.target, q.maxDigits = between(r, 1, maxTarget), between(r, 1, maxHand)
		}
	}
}

func checkPlusMinus(t *testing.T, q question, made map[signedSum]bool) {
	t.Helper()
	want := q.maxDigits
	for want > 0 && !made[signedSum{q.target, want}] {
		want--
	}
	if play := answer(t, q); len(play.Used) != want {
		t.Fatalf("%v = %+v, want %d digits", q, play, want)
	}
}

type signedSum struct{ value, size int }

// signedSums adds, subtracts and leaves out each digit in every way.
func signedSums(digits []int) map[signedSum]bool {
	made := map[signedSum]bool{{}: true}
	for _, d := range digits {
		next := map[signedSum]bool{}
		for s := range made {
			next[s] = true
			next[signedSum{s.value + d, s.size + 1}] = true
			next[signedSum{s.value - d, s.size + 1}] = true
		}
		made = next
	}
	return made
}
