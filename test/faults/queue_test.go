package faults

import (
	"cmp"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/rating"
	"digitduel/test/audit"
	"digitduel/test/crowd"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestSlowFaultsInTheQueue(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	db := testkit.Postgres(t)
	r := startCrowd(t, crowd.Config{Queuers: 200}, db, db, db)
	// It waits for play rather than for time, so that each fault meets traffic.
	awaitMatches := func() {
		goal := r.crowd.Completed()[crowd.QueuersMatch] + 40
		r.await("matches finish", func() bool { return r.crowd.Completed()[crowd.QueuersMatch] >= goal })
	}
	faults := [][]int{{0}, {1}, {0, 1}}
	for n := 0; n < len(faults) || skip.Long() && time.Since(r.began) < 2*time.Minute; n++ {
		awaitMatches()
		r.restart(faults[n%len(faults)]...)
	}
	awaitMatches()
	r.stopCrowd()

	wantExactRatings(t, db, r.audit().Rated)
	if r.crowd.Seen()[crowd.LeftTheQueue] == 0 || r.crowd.Failures() == 0 {
		t.Error("nobody left, or the faults missed the users")
	}
}

// wantExactRatings shows that nothing is rounded on the way to the store. The audit's own
// arithmetic agrees with the server's only nearly.
func wantExactRatings(t *testing.T, db testkit.Database, results []audit.RatedResult) {
	ratings := map[uuid.UUID]rating.Rating{}
	for _, result := range results {
		first, second := cmp.Or(ratings[result.Users[0]], rating.Initial), cmp.Or(ratings[result.Users[1]], rating.Initial)
		ratings[result.Users[0]] = first.After(rating.Match{Opponent: second, Score: result.Score})
		ratings[result.Users[1]] = second.After(rating.Match{Opponent: first, Score: 1 - result.Score})
	}
	if len(ratings) == 0 {
		t.Error("nobody was rated")
	}
	store := db.Open(t)
	for id, want := range ratings {
		u, err := store.UserByID(t.Context(), id)
		must(t, err)
		if u.Rating != want {
			t.Errorf("user %s has %+v, and the replay %+v", id, u.Rating, want)
		}
	}
}
