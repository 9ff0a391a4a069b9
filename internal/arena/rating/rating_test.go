package rating_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"digitduel/internal/arena/rating"
)

func against(value, deviation, score float64) rating.Match {
	return rating.Match{Opponent: rating.Rating{Value: value, Deviation: deviation, Volatility: 0.06}, Score: score}
}

func TestKnownFigures(t *testing.T) {
	// Glickman's paper has 1464.06, from steps that it rounds.
	example := rating.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0))
	for want, got := range map[string]rating.Rating{
		"1464.05/151.52": example,
		"1662.31/290.32": rating.Initial.After(against(1500, 350, 1)),
		"1337.69/290.32": rating.Initial.After(against(1500, 350, 0)),
		"1500.00/290.32": rating.Initial.After(against(1500, 350, 0.5)),
	} {
		if fmt.Sprintf("%.2f/%.2f", got.Value, got.Deviation) != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
	if example.Volatility < 0.05999 || example.Volatility >= 0.06 {
		t.Errorf("the volatility is %v, and the paper's 0.05999", example.Volatility)
	}
}

func TestEachWholeWeekAwayWidensTheDeviation(t *testing.T) {
	const week = 7 * 24 * time.Hour
	before := rating.Rating{Value: 1700, Deviation: 50, Volatility: 0.06}
	for away, want := range map[time.Duration]string{
		-2 * week: "50.00", week - 1: "50.00", week: "51.07", 2*week - 1: "51.07", 52 * week: "90.27", 1200 * week: "350.00",
	} {
		got := before.AfterAbsence(away)
		if fmt.Sprintf("%.2f", got.Deviation) != want || got.Value != before.Value || got.Volatility != before.Volatility {
			t.Errorf("after %s: got %+v, want a deviation of %s", away, got, want)
		}
	}
}

func TestAnUpsetRaisesVolatility(t *testing.T) {
	before := rating.Rating{Value: 1000, Deviation: 50, Volatility: 0.06}
	if after := before.After(against(2000, 50, 1)); after.Volatility <= before.Volatility {
		t.Errorf("got %+v", after)
	}
}

func TestLongRivalriesStayInRange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, wins := range map[string]func(match int) bool{
		"one-sided": func(int) bool { return true },
		"by turns":  func(match int) bool { return match%2 == 0 },
		"in runs":   func(match int) bool { return match/200%2 == 0 },
		"at random": func(int) bool { return random.IntN(2) == 0 },
	} {
		players := [2]rating.Rating{rating.Initial, rating.Initial}
		for match := range 5000 {
			winner, loser := &players[0], &players[1]
			if !wins(match) {
				winner, loser = loser, winner
			}
			won, lost := winner.After(rating.Match{Opponent: *loser, Score: 1}), loser.After(rating.Match{Opponent: *winner})
			if sound := won.Value > winner.Value && lost.Value < loser.Value && won.Value < 5000 && won.Deviation > 0 && won.Deviation < 1000; !sound {
				t.Fatalf("%s, match %d: %+v beat %+v, and they became %+v and %+v", name, match, *winner, *loser, won, lost)
			}
			*winner, *loser = won, lost
		}
	}
}
