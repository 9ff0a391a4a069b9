// Package pairing decides who of those waiting plays whom. It is pure.
package pairing

import (
	"math"
	"slices"
	"time"

	"github.com/google/uuid"
)

// anyOpponentAfter is the wait after which ratings no longer limit pairing, and the last opponent will do.
const anyOpponentAfter = 5 * time.Second

// A Candidate is someone who is waiting.
type Candidate struct {
	ID           uuid.UUID
	Score        float64 // a rating, or points
	Waited       time.Duration
	LastOpponent uuid.UUID
}

// A Reach says how far an opponent's score may be from that of someone who has waited so long.
type Reach func(waited time.Duration) float64

// Widening starts at 100 points, and grows by 100 each second.
func Widening(waited time.Duration) float64 {
	if waited >= anyOpponentAfter {
		return math.Inf(1)
	}
	return float64(100 + 100*int(max(waited, 0)/time.Second))
}

// Unlimited takes the nearest, however far.
func Unlimited(time.Duration) float64 { return math.Inf(1) }

// Pair takes candidates, which must be sorted oldest first, and gives each the nearest new
// opponent that is within reach and not yet paired. Two who are left and have just met are
// given new opponents by changing other pairs. If that cannot be done, they meet again once
// both have waited. It returns their indexes, the older first.
func Pair(candidates []Candidate, reach Reach) (pairs [][2]int) {
	p := plan{candidates: candidates, reach: reach, opponent: slices.Repeat([]int{none}, len(candidates))}
	var left []int
	for i := range candidates {
		if !p.paired(i) && !p.pairWithNearest(i) {
			left = append(left, i)
		}
	}
	p.eachRepeat(left, p.avoidRepeat)
	p.eachRepeat(left, func(older, younger int) {
		if candidates[younger].Waited >= anyOpponentAfter {
			p.pair(older, younger)
		}
	})
	for i, j := range p.opponent {
		if i < j {
			pairs = append(pairs, [2]int{i, j})
		}
	}
	return pairs
}

const none = -1

// A plan is the pairs so far. Candidates are named by their indexes.
type plan struct {
	candidates []Candidate
	reach      Reach
	opponent   []int // of each candidate, or none
}

func (p plan) paired(i int) bool { return p.opponent[i] != none }

func (p plan) pair(i, j int) { p.opponent[i], p.opponent[j] = j, i }

func (p plan) distance(i, j int) float64 {
	return math.Abs(p.candidates[i].Score - p.candidates[j].Score)
}

func (p plan) justMet(i, j int) bool {
	a, b := &p.candidates[i], &p.candidates[j]
	return a.LastOpponent == b.ID || b.LastOpponent == a.ID
}

// suits reports whether two are new opponents, and within the older one's reach.
func (p plan) suits(i, j int) bool {
	return p.distance(i, j) <= p.reach(p.candidates[min(i, j)].Waited) && !p.justMet(i, j)
}

// pairWithNearest looks among the younger candidates. Of equally near ones the oldest wins.
func (p plan) pairWithNearest(i int) (found bool) {
	best, least := none, math.Inf(1)
	for j := i + 1; j < len(p.candidates) && least > 0; j++ {
		if distance := p.distance(i, j); !p.paired(j) && distance < least && p.suits(i, j) {
			best, least = j, distance
		}
	}
	if best != none {
		p.pair(i, best)
	}
	return best != none
}
