package audit

import (
	"math"
	"time"
)

// A strength is a Glicko-2 rating, in rating points.
type strength struct{ rating, deviation, volatility float64 }

// points convert Glicko-2's own scale to rating points.
const points = 173.7178

var unrated = strength{1500, 350, 0.06}

// after is the strength that follows one match. It is written apart from the server's, and
// finds the volatility by bisection, so that the two do not share a mistake.
func (s strength) after(opponent strength, score float64) strength {
	const tau = 0.5
	square := func(x float64) float64 { return x * x }
	weight := 1 / math.Sqrt(1+3*square(opponent.deviation/points/math.Pi))
	expected := 1 / (1 + math.Exp(weight*(opponent.rating-s.rating)/points))
	variance := 1 / (square(weight) * expected * (1 - expected))
	improvement := variance * weight * (score - expected)
	prior := square(s.deviation / points)

	old := math.Log(square(s.volatility))
	low, high := old-1, old+1
	for range 60 {
		x := (low + high) / 2
		total := prior + variance + math.Exp(x)
		if math.Exp(x)*(square(improvement)-total)/(2*square(total)) > (x-old)/square(tau) {
			low = x
		} else {
			high = x
		}
	}
	posterior := 1 / (1/(prior+math.Exp(low)) + 1/variance)
	return strength{s.rating + points*posterior*weight*(score-expected), points * math.Sqrt(posterior), math.Exp(low / 2)}
}

// rested is the strength after a time with no match: each whole week is a period without one.
func (s strength) rested(from, to time.Time) strength {
	for week := from.AddDate(0, 0, 7); !week.After(to) && s.deviation < unrated.deviation; week = week.AddDate(0, 0, 7) {
		s.deviation = min(math.Hypot(s.deviation, points*s.volatility), unrated.deviation)
	}
	return s
}

// near allows for the server's search for the volatility, which stops at a millionth.
func near(x, y float64) bool { return math.Abs(x-y) <= 0.001*min(1, math.Abs(y)) }
