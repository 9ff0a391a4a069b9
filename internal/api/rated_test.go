package api_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

func TestTwoStrangersPlayARatedMatch(t *testing.T) {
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
