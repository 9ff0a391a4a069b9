package pairing_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/pairing"
)

// A waiter's last opponent is a place in its queue from 1, or 0 for none.
type waiter struct {
	score  float64
	millis int
	last   int
}

func pair(queue []waiter, reach pairing.Reach) [][2]int {
	candidates := make([]pairing.Candidate, len(queue))
	for i, w := range queue {
		candidates[i] = pairing.Candidate{
			ID: uuid.UUID{byte(i + 1)}, Score: w.score, Waited: time.Duration(w.millis) * time.Millisecond, LastOpponent: uuid.UUID{byte(w.last)},
		}
	}
	return pairing.Pair(candidates, reach)
}

func TestCases(t *testing.T) {
	firstTwo := [][2]int{{0, 1}}
	for name, c := range map[string]struct {
		queue []waiter
		want  [][2]int
	}{
		"nobody":                          {},
		"alone":                           {[]waiter{{1500, 9000, 0}}, nil},
		"100 points at once":              {[]waiter{{1500, 0, 0}, {1400, 0, 0}}, firstTwo},
		"no more in the first second":     {[]waiter{{1500, 999, 0}, {1600.5, 0, 0}}, nil},
		"200 once the older has waited":   {[]waiter{{1500, 1000, 0}, {1700, 0, 0}}, firstTwo},
		"500 at most before five seconds": {[]waiter{{1500, 4999, 0}, {2001, 4999, 0}}, nil},
		"anyone after five seconds":       {[]waiter{{100, 5000, 0}, {3000, 0, 0}}, firstTwo},
		"a clock that is behind":          {[]waiter{{1500, -2000, 0}, {1600, -2000, 0}}, firstTwo},
		"the nearest":                     {[]waiter{{1500, 0, 0}, {1590, 0, 0}, {1490, 0, 0}}, [][2]int{{0, 2}}},
		"the older of two as near":        {[]waiter{{1500, 2, 0}, {1510, 1, 0}, {1490, 0, 0}}, firstTwo},
		"the oldest chooses first":        {[]waiter{{1500, 2, 0}, {1580, 1, 0}, {1581, 0, 0}}, firstTwo},
		"one out of reach holds up none":  {[]waiter{{900, 2, 0}, {1500, 1, 0}, {1500, 0, 0}}, [][2]int{{1, 2}}},
		"not the last opponent yet":       {[]waiter{{1500, 9000, 2}, {1500, 4999, 1}}, nil},
		"nor if only one remembers":       {[]waiter{{1500, 9000, 0}, {1500, 0, 1}}, nil},
		"another before the last":         {[]waiter{{1500, 2, 2}, {1500, 1, 1}, {1599, 0, 0}}, [][2]int{{0, 2}}},
		"the last once both have waited":  {[]waiter{{1500, 5000, 2}, {1500, 5000, 1}}, firstTwo},
	} {
		if got := pair(c.queue, pairing.Widening); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// bruteForce lists every pair that is allowed, best first, and takes each whose two are still free.
func bruteForce(queue []waiter, anyDistance bool) (pairs [][2]int) {
	distance := func(p [2]int) float64 { return math.Abs(queue[p[0]].score - queue[p[1]].score) }
	var allowed [][2]int
	for i, a := range queue {
		for j, b := range queue {
			longer := max(a.millis, b.millis)
			near := anyDistance || longer >= 5000 || distance([2]int{i, j}) <= float64(100+longer/1000*100)
			if again := a.last == j+1 || b.last == i+1; i != j && near && (!again || min(a.millis, b.millis) >= 5000) {
				allowed = append(allowed, [2]int{i, j})
			}
		}
	}
	slices.SortFunc(allowed, func(p, q [2]int) int { return cmp.Or(p[0]-q[0], cmp.Compare(distance(p), distance(q)), p[1]-q[1]) })
	taken := map[int]bool{}
	for _, p := range allowed {
		if !taken[p[0]] && !taken[p[1]] {
			taken[p[0]], taken[p[1]], pairs = true, true, append(pairs, p)
		}
	}
	return pairs
}

func TestRandomQueuesAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		queue := make([]waiter, random.IntN(16))
		for i := range queue {
			queue[i] = waiter{float64(50 * random.IntN(25)), 250 * random.IntN(28), random.IntN(len(queue) + 1)}
		}
		slices.SortFunc(queue, func(a, b waiter) int { return b.millis - a.millis })
		for anyDistance, reach := range map[bool]pairing.Reach{false: pairing.Widening, true: pairing.Unlimited} {
			if got, want := pair(queue, reach), bruteForce(queue, anyDistance); !slices.Equal(got, want) {
				t.Fatalf("%v, at any distance %t: got %v, want %v", queue, anyDistance, got, want)
			}
		}
	}
}
