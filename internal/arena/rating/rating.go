// Package rating is Glickman's Glicko-2 system, with his symbols as its names. It is pure.
package rating

import (
	"math"
	"time"
)

const (
	scale     = 173.7178 // from rating points to Glicko-2's own scale
	tau       = 0.5      // bounds how fast volatility changes
	tolerance = 0.000001

	// idlePeriod is how long without a match counts as one rating period.
	idlePeriod = 7 * 24 * time.Hour
)

// A Rating is a strength, with how uncertain and how erratic it is.
type Rating struct {
	Value, Deviation, Volatility float64
}

// Initial is the rating of someone who has not played.
var Initial = Rating{Value: 1500, Deviation: 350, Volatility: 0.06}

// A Match is an opponent's rating before it, and the score against them: 1, 0.5 or 0.
type Match struct {
	Opponent Rating
	Score    float64
}

// AfterAbsence returns the rating that follows a time with no match. Each whole week
// widens its deviation as one period does, up to that of someone who has not played.
func (r Rating) AfterAbsence(away time.Duration) Rating {
	if periods := float64(away / idlePeriod); periods > 0 && r.Deviation < Initial.Deviation {
		r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(periods)), Initial.Deviation)
	}
	return r
}

// After returns the rating that follows a period with at least one match.
func (r Rating) After(matches ...Match) Rating {
	mu, phi := (r.Value-Initial.Value)/scale, r.Deviation/scale
	var information, surprise float64
	for _, m := range matches {
		theirMu, theirPhi := (m.Opponent.Value-Initial.Value)/scale, m.Opponent.Deviation/scale
		g := 1 / math.Sqrt(1+3*theirPhi*theirPhi/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-g*(mu-theirMu)))
		information += g * g * expected * (1 - expected)
		surprise += g * (m.Score - expected)
	}
	sigma := nextVolatility(r.Volatility, phi, 1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{Value: r.Value + scale*phi*phi*surprise, Deviation: scale * phi, Volatility: sigma}
}

// nextVolatility finds the root of f, which is the log of its square, by the Illinois method.
func nextVolatility(sigma, phi, v, delta float64) float64 {
	start := math.Log(sigma * sigma)
	f := func(x float64) float64 {
		spread := phi*phi + v + math.Exp(x)
		return math.Exp(x)*(delta*delta-spread)/(2*spread*spread) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess := delta*delta - phi*phi - v; excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
