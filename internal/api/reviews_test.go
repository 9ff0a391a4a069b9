package api_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/store"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func (p player) best(hand []int, target int) wire.Solution {
	body, _ := json.Marshal(wire.SolveRequest{Digits: hand, Target: target})
	return read[wire.Solution](p.send("POST /v1/expressions/solve", "", string(body)))
}

func TestAReviewShowsEachTurnBesideTheBestPlay(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(timed)
		in.advance(8200 * time.Millisecond)
		p.play("5 + 1")
		for _, game := range []string{"0", "1", "one", "99999999999999999999"} {
			p.get("/games/" + game).is("404 not_found")
		}
		in.outage(time.Minute)
		in.advance(time.Second)
		p.play("6+(7-7)*5")

		correct := new(wire.VerdictCorrect)
		equal(in, read[wire.Review](p.as("").get("/games/1")), wire.Review{Game: 1, Winners: []int{0}, Rounds: 1, Turns: []wire.ReviewTurn{
			{Round: 1, Seat: 1, Target: 6, Hand: []int{5, 2, 1, 1}, Verdict: correct, Normalized: new("5+1"), Used: []int{5, 1},
				Best: p.best([]int{5, 2, 1, 1}, 6), Milliseconds: 8200},
			{Round: 1, Seat: 0, Target: 6, Hand: []int{5, 7, 7, 6}, Verdict: correct, Normalized: new("6+(7-7)*5"), Used: []int{6, 7, 7, 5},
				Best: p.best([]int{5, 7, 7, 6}, 6), Milliseconds: 1000},
		}})
	})
}

func TestEveryGameOfTheSampleHasItsOwnTurns(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		var want, got []wire.Verdict
		for _, turn := range testkit.SampleMatch(in) {
			want = append(want, p.play(turn.Plays).Move.Verdict)
		}
		for _, game := range p.match().Games {
			review := read[wire.Review](p.get(fmt.Sprint("/games/", game.Game)))
			equal(in, []any{review.Winners, review.Turns[len(review.Turns)-1].Round}, []any{game.Winners, game.Rounds})
			for _, turn := range review.Turns {
				got = append(got, *turn.Verdict)
				equal(in, turn.Best, p.best(turn.Hand, turn.Target))
			}
		}
		equal(in, got, want)
	})
}

func TestThoseBeatenToARaceComeLastInItsReview(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(withRules(`"players":["A","B","C","D","E"]`, `"race":true,"pause_seconds":3`))
	in.advance(3 * time.Second)
	for _, request := range [][2]string{{"/skips", `{"seat":3}`}, {"/resignations", `{"seat":4}`}, {"/expressions", `{"expression":"6+(7-7)*5","seat":1}`}} {
		in.advance(time.Second)
		p.post(request[0], request[1]).is("200")
	}
	var got []string
	for _, turn := range read[wire.Review](p.get("/games/1")).Turns {
		got = append(got, fmt.Sprint(turn.Seat, turn.Verdict == nil, turn.Used, turn.Milliseconds))
	}
	equal(t, got, []string{"3 false [] 1000", "1 false [6 7 7 5] 3000", "0 true [] 3000", "2 true [] 3000"})
}

func TestOnlyAResignationOnTurnStartsTheNextTurnsTime(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(withRules(`"players":["A","B","C","D"]`, `"starting_hand_size":1,"target_min":5,"target_max":5`))
	order := p.match().Order
	for _, seat := range []int{order[0], order[3]} {
		in.advance(time.Second)
		p.post("/resignations", fmt.Sprintf(`{"seat":%d}`, seat)).is("200")
	}
	for m := p.match(); m.Game == 1; m = p.match() {
		in.advance(time.Second)
		p.play(*cmp.Or(p.best(m.Players[*m.TurnSeat].Hand, 5).Expression, new("")))
	}
	equal(t, read[wire.Review](p.get("/games/1")).Turns[0].Milliseconds, 2000)
}

func TestHiddenHandsAreReviewedOnlyAfterTheMatch(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(withRules(`"players":["Alan","Betty"]`, `"hidden_hands":true`))
	p.play("5+2-1*1")
	p.get("/games/1").is("409 match_active")
	p.post("/cancel", "").is("200")
	p.get("/games/1").is("200")
}

// heldReviews is a real store in which the first review waits until it is released.
type heldReviews struct {
	store.Store
	begun   atomic.Int32
	release chan struct{}
}

func (s *heldReviews) GameStart(ctx context.Context, id uuid.UUID, game int) (int, error) {
	if s.begun.Add(1) == 1 {
		<-s.release
	}
	return s.Store.GameStart(context.WithoutCancel(ctx), id, game)
}

func TestAnAddressGetsOneReviewAtATime(t *testing.T) {
	t.Parallel()
	held := &heldReviews{release: make(chan struct{})}
	p := onAnyStore(t, rateLimit(1e6, "127.0.0.0/8"), func(config *app.Config, c *api.Config) {
		held.Store, config.Store = config.Store, held
		c.Timeouts.Request = time.Second
	}).create(sample)
	p.play("5+2-1*1")
	review := func(address string) answer { return p.send("GET "+p.path+"/games/1", "", "", forwarded, address) }

	var first sync.WaitGroup
	first.Go(func() { review("203.0.113.1") })
	testkit.Eventually(t, "the first review has begun", func() bool { return held.begun.Load() == 1 })
	second, another := review("203.0.113.1"), review("203.0.113.2")
	close(held.release)
	first.Wait()
	second.is("503 unavailable")
	another.is("200")
	review("203.0.113.1").is("200")
}
