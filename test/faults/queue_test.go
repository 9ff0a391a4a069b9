package faults

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/rating"
	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestFaultsInTheQueue(t *testing.T) {
	a := startArena(t)
	var leavings atomic.Int64
	for i := range 200 {
		a.people.Go(func() { leavings.Add(a.queueUp(i)) })
	}
	faults := [][]*testkit.Server{a.servers[:1], a.servers[1:], a.servers[:]}
	for n, began := 0, time.Now(); !t.Failed() && (n < len(faults) || skip.Long() && time.Since(began) < duration()); n++ {
		a.awaitFinishes(40)
		a.restart(faults[n%len(faults)]...)
	}
	a.awaitFinishes(40)
	a.stop()

	matches := a.settledMatches()
	a.checkRatings(matches)
	t.Logf("%d matches, %d times left, %d retries", len(matches), leavings.Load(), a.retries.Load())
	if leavings.Load() == 0 || a.retries.Load() == 0 {
		t.Error("nobody left, or the faults missed the users")
	}
}

// queueUp is one user, who takes tickets, leaves some, and soon resigns each match.
func (a *arena) queueUp(n int) (leavings int64) {
	token, _ := game.NewToken()
	random := rand.New(rand.NewPCG(seed, uint64(n)))
	dawdle := func() { time.Sleep(time.Duration(random.IntN(1000)) * time.Millisecond) }
	newest := func() (m wire.Match) {
		var page wire.MatchPage
		if a.call(token, "GET /v1/matches?limit=1", nil, &page); len(page.Matches) > 0 {
			m = page.Matches[0]
		}
		return m
	}
	a.call(token, "PUT /v1/me", wire.NameRequest{Name: fmt.Sprint("User ", n)}, nil)
	for waiting := false; a.running() || waiting && !a.t.Failed(); {
		method, place := "PUT", wire.QueuePlace{}
		if waiting && (random.IntN(3) == 0 || !a.running()) {
			method = "DELETE"
		}
		a.call(token, method+" /v1/queue", nil, &place)
		switch waiting = place.Status == "waiting"; place.Status {
		case "paired":
			dawdle()
			if a.call(token, "POST /v1/matches/"+place.Match.ID.String()+"/resignations", nil, nil, "match_finished") == "" {
				a.finishes.Add(1)
			}
		case "left":
			leavings++
			before := newest()
			if dawdle(); before.Status == wire.StatusActive || newest().ID != before.ID {
				a.t.Errorf("user %d was told left, and paired", n)
			}
		default:
			dawdle()
		}
	}
	return leavings
}

// checkRatings compares each user's rating and record with a replay of the matches.
func (a *arena) checkRatings(matches []game.Snapshot) {
	ratings, played := map[uuid.UUID]rating.Rating{}, map[uuid.UUID]int{}
	for _, found := range matches {
		m := found.Match
		if m.Winners == nil {
			continue
		}
		var before [2]rating.Rating
		for seat, p := range m.Players {
			before[seat] = cmp.Or(ratings[p.UserID], rating.Initial)
		}
		for seat, p := range m.Players {
			match := rating.Match{Opponent: before[1-seat]}
			if slices.Contains(m.Winners, seat) {
				match.Score = 1
			}
			ratings[p.UserID] = before[seat].After(match)
			played[p.UserID]++
		}
	}
	for id, want := range ratings {
		u, err := a.store.UserByID(a.t.Context(), id)
		if must(a.t, err); u.Rating != want || u.Played() != played[id] {
			a.t.Errorf("%s has %+v after %d matches, and the replay %+v after %d", u.Name, u.Rating, u.Played(), want, played[id])
		}
	}
}

func duration() time.Duration {
	if skip.Long() {
		return 2 * time.Minute
	}
	return 10 * time.Second
}
