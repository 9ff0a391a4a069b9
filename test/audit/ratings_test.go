package audit

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/rating"
)

// No run under faults lasts a week, so this is where the two models meet on time away.
func TestTheModelAndTheServerAgreeOnTimeAway(t *testing.T) {
	t.Parallel()
	seats := []seat{{user: uuid.New(), tally: tally{wins: 1}}, {user: uuid.New(), tally: tally{losses: 1}}}
	winner, loser, at := rating.Initial, rating.Initial, time.Unix(0, 0)
	var results []result
	for _, days := range []time.Duration{0, 6, 7, 20, 365, 10_000, 1} {
		away := days * 24 * time.Hour
		at = at.Add(away)
		results = append(results, result{finished: at, seats: seats})
		winner, loser = winner.AfterAbsence(away), loser.AfterAbsence(away)
		winner, loser = winner.After(rating.Match{Opponent: loser, Score: 1}), loser.After(rating.Match{Opponent: winner})
		if got := replayRatings(results)[seats[0].user]; !near(got.rating, winner.Value) || !near(got.deviation, winner.Deviation) {
			t.Errorf("after %d days the model has %+v, and the server %+v", days, got.strength, winner)
		}
	}
}
