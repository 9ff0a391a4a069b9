package api_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/rating"
	"digitduel/internal/game"
	"digitduel/internal/wire"
)

func TestTwoStrangersPlayARatedMatch(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		in.send("PUT /v1/queue", in.newToken(), "").is("409 no_user")
		first, second := in.newUser("Betty"), in.newUser("betty")
		equal(in, read[wire.QueuePlace](in.send("DELETE /v1/queue", first.token, "")).Status, "left")
		p := in.pairUp("/v1/queue", first.token, second.token)
		m := p.match()
		equal(in, []any{m.Kind, m.IsHost, p.as("").match().IsHost, names(m), *m.Players[0].UserID}, []any{wire.KindRated, false, false, []string{"Betty", "betty 2"}, first.id})
		equal(in, read[wire.QueuePlace](in.send("DELETE /v1/queue", second.token, "")).Match.ID, m.ID)

		p.as(second.token).post("/resignations", "").is("200")
		in.applyResults()
		winner, loser := first.me(), second.me()
		equal(in, []int{winner.Rating, winner.Deviation, winner.Wins, loser.Rating, loser.Losses}, []int{1662, 290, 1, 1338, 1})
		equal(in, winner.Recent, []wire.RatedMatch{{MatchID: m.ID, FinishedAt: in.clock.Now(), Outcome: "win", Rating: 1662, Change: 162}})

		for range 4 {
			equal(in, read[wire.Leaderboard](in.send("GET /v1/leaderboard", "", "")).Leaders, []wire.Leader{})
			in.pairUp("/v1/queue", second.token, first.token).post("/resignations", "").is("200")
			in.applyResults()
		}
		leaders := read[wire.Leaderboard](in.send("GET /v1/leaderboard", "", "")).Leaders
		equal(in, []any{len(leaders), leaders[0].UserID, leaders[1].Losses}, []any{2, first.id, 5})

		last := in.pairUp("/v1/queue", first.token, second.token)
		in.send("DELETE /v1/me", second.token, "").is("204")
		in.applyResults()
		equal(in, []any{first.me().Wins, slices.Contains(names(last.match()), "Former player"), p.match().Players[1].UserID}, []any{6, true, (*uuid.UUID)(nil)})
	})
}

func TestRunningOutOfTimeTwiceLosesARatedMatchUnlessBothDo(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		p := alan.meets(betty).dealt()
		in.advance(time.Minute)
		in.advance(time.Minute)
		in.applyResults()
		equal(in, []any{*p.match().FinishReason, alan.me().Rating, len(betty.me().Recent)}, []any{"expired", 1500, 0})

		p = alan.meets(betty).dealt()
		for range 2 {
			p.play("")
			in.advance(time.Minute)
		}
		in.applyResults()
		equal(in, []any{*p.match().FinishReason, alan.me().Wins, betty.me().Losses}, []any{"resigned", 1, 1})
		equal(in, resignReasons(p.match()), []*string{nil, new("timed_out")})
		equal(in, pluck(p.match().Players, func(p wire.Player) int { return p.Timeouts }), []int{0, 2})
	})
}

func TestResultsCountOnceAndInOrderOnAnyInstance(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		users := []person{in.newUser("Alan"), in.newUser("Betty"), in.newUser("Cy")}
		ratings := []rating.Rating{rating.Initial, rating.Initial, rating.Initial}
		var last player
		for _, result := range [][2]int{{0, 1}, {1, 2}, {2, 0}, {0, 2}, {0, 1}} {
			winner, loser := result[0], result[1]
			last = users[loser].meets(users[winner])
			last.resign()
			ratings[winner], ratings[loser] = ratings[winner].After(rating.Match{Opponent: ratings[loser], Score: 1}),
				ratings[loser].After(rating.Match{Opponent: ratings[winner]})
		}
		m := last.match()
		equal(in, in.app.Game.Discard(in.Context(), game.MatchVersion{ID: m.ID, Version: m.Version}), nil)
		last.get("").is("200") // since its result is waiting

		jobs := pluck([]*instance{in, in.peer(withIdleJobs)}, func(in *instance) arena.Results {
			return arena.Results{Store: in.store, OnWaiting: func(int) {}, ByKind: map[game.Kind]func(context.Context, game.Result) error{
				game.Rated: in.app.Users.ApplyResult,
			}}
		})
		for range 5 {
			next, err := jobs[0].Find(in.Context(), 10)
			equal(in, []any{len(next), err}, []any{1, nil}) // each shares a player with the one before
			race(4, func(i int) answer {
				equal(in, admit.Background(in.Context(), func(ctx context.Context) error { return jobs[i%2].Apply(ctx, next[0]) }), nil)
				return answer{}
			})
		}
		for i, u := range users {
			stored, err := in.store.UserByID(in.Context(), u.id)
			equal(in, []any{stored.Rating, err}, []any{ratings[i], nil})
		}
	}, withIdleJobs)
}

func TestTimeAwayWidensBothDeviationsBeforeAMatch(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty, cy := in.newUser("Alan"), in.newUser("Betty"), in.newUser("Cy")
		stored := func(p person) rating.Rating {
			u, err := in.store.UserByID(in.Context(), p.id)
			equal(in, err, nil)
			return u.Rating
		}
		const week = 7 * day
		alan.beats(betty)
		in.clock.Advance(40 * week)
		cy.beats(betty)
		in.clock.Advance(12*week + 6*day)
		winner, loser := stored(betty).AfterAbsence(12*week), stored(alan).AfterAbsence(52*week)
		betty.beats(alan)
		equal(in, stored(betty), winner.After(rating.Match{Opponent: loser, Score: 1}))
		equal(in, stored(alan), loser.After(rating.Match{Opponent: winner}))
	})
}

func TestAProfileHasTheLastTwentyMatches(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		var played []uuid.UUID
		for i := range 21 {
			equal(in, alan.me().Provisional, i < 5)
			played = slices.Insert(played, 0, alan.beats(betty).match().ID)
		}
		me := betty.me()
		equal(in, pluck(me.Recent, func(m wire.RatedMatch) uuid.UUID { return m.MatchID }), played[:20])
		equal(in, []any{me.Recent[0].Outcome, me.Recent[0].Rating, me.Recent[1].Rating + me.Recent[0].Change}, []any{"loss", me.Rating, me.Rating})
		me.Hidden = nil // which only she and the operator see
		equal(in, read[wire.User](in.send("GET /v1/users/"+betty.id.String(), "", "")), me)
	})
}

func TestTheLeaderboardHasThoseWhoPlayedInThirtyDays(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		var users []person
		for _, name := range []string{"Alan", "Betty", "Cy", "Di"} {
			users = append(users, in.newUser(name))
			in.clock.Advance(time.Second)
		}
		for _, pair := range [][2]int{{3, 2}, {1, 0}} {
			for range 5 {
				users[pair[0]].beats(users[pair[1]])
			}
		}
		listed := func(query string) []string {
			return pluck(in.leaders(query), func(l wire.Leader) string { return fmt.Sprint(l.Rank, " ", l.Name) })
		}
		equal(in, listed(""), []string{"1 Betty", "2 Di", "3 Alan", "4 Cy"})
		equal(in, listed("?limit=1"), []string{"1 Betty"})
		in.send("GET /v1/leaderboard?limit=201", "", "").blames("limit")

		in.clock.Advance(30 * 24 * time.Hour)
		equal(in, listed(""), []string{"1 Betty", "2 Alan"})
		equal(in, in.app.Users.RetireLeaders(in.Context()), nil)
		equal(in, listed(""), []string{"1 Betty", "2 Alan"})
		indexed, err := in.store.Leaders(in.Context(), time.Unix(0, 0), 10)
		equal(in, []any{len(indexed), err}, []any{2, nil})
		users[3].beats(in.newUser("Ed"))
		equal(in, listed(""), []string{"1 Di"})
	})
}
