// Package pairing decides who of those waiting plays whom. It is pure.
package pairing

import (
	"math"
	"time"

	"github.com/google/uuid"
)

// anyOpponentAfter is the wait after which ratings no longer limit pairing.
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

// Pair takes candidates, which must be sorted oldest first, and gives each the nearest
// that is within reach and not yet paired. It returns their indexes, the older first.
func Pair(candidates []Candidate, reach Reach) (pairs [][2]int) {
	paired := make([]bool, len(candidates))
	for i := range candidates {
		if paired[i] {
			continue
		}
		if j := nearest(candidates, paired, i, reach(candidates[i].Waited)); j >= 0 {
			paired[j], pairs = true, append(pairs, [2]int{i, j})
		}
	}
	return pairs
}

// nearest looks among the younger candidates. Of equally near ones the oldest wins.
func nearest(candidates []Candidate, paired []bool, i int, reach float64) int {
	older, best, bestDistance := &candidates[i], -1, math.Inf(1)
	for j := i + 1; j < len(candidates) && bestDistance > 0; j++ {
		younger := &candidates[j]
		distance := math.Abs(younger.Score - older.Score)
		if paired[j] || distance > reach || distance >= bestDistance {
			continue
		}
		if again := older.LastOpponent == younger.ID || younger.LastOpponent == older.ID; !again || younger.Waited >= anyOpponentAfter {
			best, bestDistance = j, distance
		}
	}
	return best
}
