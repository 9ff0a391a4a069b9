package solver

import (
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"digitduel/internal/game/expr"

	"github.com/google/go-cmp/cmp"
)

func TestBestUsesTheMostDigits(t *testing.T) {
	tests := []struct {
		name, digits            string
		target, maxDigits, want int
	}{
		{"a lone digit", "7", 7, 1, 1},
		{"nothing to play", "7", 8, 1, 0},
		{"only through a fraction", "3388", 24, 4, 4},
		{"only part of the hand", "299", 81, 3, 2},
		{"a limit above the hand", "5211", 6, 40, 4},
		{"a limit below the hand", "5211", 6, 2, 2},
		{"fewer than the limit", "999", 9, 2, 1},
		{"nine 8s", "888888888", 93, 40, 9},
		{"mostly 7s", "1677777", 74, 40, 7},
		{"six 1s, a 2 and a 9", "11111129", 94, 40, 0},
		{"eleven 1s and a 2", "111111111112", 67, 40, 0},
		{"a full hand of 1s", strings.Repeat("1", 40), 97, 40, 40},
		{"a full hand of 9s", strings.Repeat("9", 40), 99, 39, 39},
		{"a full hand held back", strings.Repeat("1", 40), 97, 13, 0},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			q := question{digitsOf(tt.digits), tt.target, tt.maxDigits, expr.AllOperators}
			if play := answer(t, q); len(play.Used) != tt.want {
				t.Errorf("%v = %+v, want %d digits", q, play, tt.want)
			}
		})
	}
}

func TestBestAgreesWithBruteForce(t *testing.T) {
	questions := sample(3000, func(r *rand.Rand) question {
		return question{deal(r, between(r, 1, 8), allDigits), between(r, 1, maxTarget), between(r, 1, 4), expr.AllOperators}
	})
	for _, digits := range []string{"13579", "22458", "88888", "111457"} {
		for target := 1; target <= maxTarget; target++ {
			questions = append(questions, question{digitsOf(digits), target, maxHand, expr.AllOperators})
		}
	}
	brute := bruteForce{}
	for _, q := range questions {
		slices.Sort(q.digits) // so that the brute force can reuse its work
		if play, want := answer(t, q), brute.mostDigits(q); len(play.Used) != want {
			t.Fatalf("%v = %+v, want %d digits", q, play, want)
		}
	}
}

func TestLargeHandsUseAllThatIsAllowed(t *testing.T) {
	for _, q := range mixedQuestions(1000) {
		play, allowed := answer(t, q), min(len(q.digits), q.maxDigits)
		if allowed >= maxSearched-1 && len(play.Used) != allowed {
			t.Fatalf("%v = %+v, want %d digits", q, play, allowed)
		}
	}
}

func TestBestIgnoresAndKeepsTheOrderOfTheHand(t *testing.T) {
	for _, q := range slices.Concat(mixedQuestions(200), plusMinus(mixedQuestions(200))) {
		dealt := slices.Clone(q.digits)
		play := q.ask()
		if !slices.Equal(q.digits, dealt) {
			t.Fatalf("Best changed %v to %v", dealt, q.digits)
		}
		slices.Sort(q.digits)
		if diff := cmp.Diff(play, q.ask()); diff != "" {
			t.Fatalf("%v (-dealt +sorted):\n%s", q, diff)
		}
	}
}

func TestConcurrentFirstCallsAgree(t *testing.T) {
	questions := mixedQuestions(20)
	tables.Clear()
	var plays [8][]Play
	var wg sync.WaitGroup
	for i := range plays {
		wg.Go(func() {
			for _, q := range questions {
				plays[i] = append(plays[i], q.ask())
			}
		})
	}
	wg.Wait()
	for _, other := range plays[1:] {
		if diff := cmp.Diff(plays[0], other); diff != "" {
			t.Fatalf("two callers differ:\n%s", diff)
		}
	}
}
