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
		"another however long they wait":  {[]waiter{{1500, 9000, 2}, {1500, 9000, 1}, {2500, 0, 0}}, [][2]int{{0, 2}}},
		"three pairs that have just met": {
			[]waiter{{1500, 0, 2}, {1500, 0, 1}, {1500, 0, 4}, {1500, 0, 3}, {1500, 0, 6}, {1500, 0, 5}}, [][2]int{{0, 4}, {1, 3}, {2, 5}},
		},
		"the nearest pair is split": {
			[]waiter{{1410, 0, 0}, {1410, 0, 0}, {1490, 0, 0}, {1490, 0, 0}, {1500, 0, 6}, {1500, 0, 5}}, [][2]int{{0, 1}, {2, 4}, {3, 5}},
		},
		"none is split beyond its reach": {[]waiter{{1000, 0, 0}, {1000, 0, 0}, {1500, 0, 4}, {1500, 0, 3}}, firstTwo},
		"two pairs are split if need be": {
			[]waiter{{1500, 0, 5}, {1500, 0, 5}, {1500, 0, 6}, {1500, 0, 6}, {1500, 0, 6}, {1500, 0, 5}}, [][2]int{{0, 5}, {1, 3}, {2, 4}},
		},
	} {
		if got := pair(c.queue, pairing.Widening); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// A referee says of a queue who may meet whom.
type referee struct {
	queue       []waiter
	anyDistance bool
}

func (r referee) distance(p [2]int) float64 {
	return math.Abs(r.queue[p[0]].score - r.queue[p[1]].score)
}

func (r referee) repeats(p [2]int) bool {
	return r.queue[p[0]].last == p[1]+1 || r.queue[p[1]].last == p[0]+1
}

func (r referee) allows(p [2]int) bool {
	a, b := r.queue[p[0]], r.queue[p[1]]
	longer := max(a.millis, b.millis)
	near := r.anyDistance || longer >= 5000 || r.distance(p) <= float64(100+longer/1000*100)
	return near && (!r.repeats(p) || min(a.millis, b.millis) >= 5000)
}

// pairsOf lists every two of some waiters.
func pairsOf(waiters []int) (pairs [][2]int) {
	for n, i := range waiters {
		for _, j := range waiters[n+1:] {
			pairs = append(pairs, [2]int{i, j})
		}
	}
	return pairs
}

func without(waiters []int, pairs ...[2]int) []int {
	return slices.DeleteFunc(slices.Clone(waiters), func(i int) bool {
		return slices.ContainsFunc(pairs, func(p [2]int) bool { return p[0] == i || p[1] == i })
	})
}

func (r referee) everyone() (waiters []int) {
	for i := range r.queue {
		waiters = append(waiters, i)
	}
	return waiters
}

// nearestFirst lists every new pair that is allowed, best first, and takes each whose two are still free.
func (r referee) nearestFirst() (pairs [][2]int) {
	allowed := slices.DeleteFunc(pairsOf(r.everyone()), func(p [2]int) bool { return !r.allows(p) || r.repeats(p) })
	slices.SortFunc(allowed, func(p, q [2]int) int { return cmp.Or(p[0]-q[0], cmp.Compare(r.distance(p), r.distance(q)), p[1]-q[1]) })
	for _, p := range allowed {
		if len(without(p[:], pairs...)) == 2 {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// mostNewPairs tries every way to pair some waiters with no repeat.
func (r referee) mostNewPairs(waiters []int) (most int) {
	if len(waiters) < 2 {
		return 0
	}
	most = r.mostNewPairs(waiters[1:])
	for _, j := range waiters[1:] {
		if p := [2]int{waiters[0], j}; most < len(waiters)/2 && !r.repeats(p) {
			most = max(most, 1+r.mostNewPairs(without(waiters, p)))
		}
	}
	return most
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
			r, got := referee{queue, anyDistance}, pair(queue, reach)
			nearest, left := r.nearestFirst(), without(r.everyone(), got...)
			switch leftByNearest := without(r.everyone(), nearest...); {
			case len(left) != len(queue)-2*len(got) || slices.ContainsFunc(got, func(p [2]int) bool { return p[0] >= p[1] || !r.allows(p) }):
				t.Fatalf("%+v: %v are not allowed", r, got)
			case slices.ContainsFunc(pairsOf(left), r.allows) || len(without(left, nearest...)) != len(left):
				t.Fatalf("%+v: %v leave out someone who could play", r, got)
			case !slices.ContainsFunc(pairsOf(leftByNearest), r.repeats) && !slices.Equal(got, nearest):
				t.Fatalf("%+v: got %v, want %v", r, got, nearest)
			}
		}
	}
}

func TestNoRepeatIsMadeThatThoseWaitingCouldAvoid(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		queue := make([]waiter, 2+random.IntN(8))
		for i := range queue {
			queue[i] = waiter{score: float64(random.IntN(4)), millis: 5000}
		}
		busy := random.Perm(len(queue))[:2] // they play often, and so are the last opponent of many
		for range random.IntN(20) {
			i, j := random.IntN(len(queue)), random.IntN(len(queue))
			if random.IntN(4) > 0 {
				j = busy[random.IntN(2)]
			}
			if i != j {
				queue[i].last, queue[j].last = j+1, i+1
			}
		}
		r, got := referee{queue, true}, pair(queue, pairing.Unlimited)
		fresh := slices.DeleteFunc(slices.Clone(got), r.repeats)
		if want := r.mostNewPairs(r.everyone()); len(got) != len(queue)/2 || len(fresh) != want {
			t.Fatalf("%v: %v have %d new pairs, want %d", queue, got, len(fresh), want)
		}
	}
}
