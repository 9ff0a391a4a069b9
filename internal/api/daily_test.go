package api_test

import (
	"testing"
	"time"

	"digitduel/internal/wire"
)

func TestADailyChallengeIsRanked(t *testing.T) {
	onBothStores(t, func(in *instance) {
		betty := in.newUser("Betty")
		begun := read[wire.Update](in.send("POST /v1/daily", betty.token, "").is("201"))
		equal(in, read[wire.Update](in.send("POST /v1/daily", betty.token, "").is("200")), wire.Update{Match: begun.Match, Events: wire.Events{}})
		equal(in, read[wire.Daily](in.send("GET /v1/daily", betty.token, "")).You, &wire.DailyAttempt{MatchID: begun.Match.ID})

		p := in.enter(wire.Entry{Match: begun.Match, Token: betty.token})
		p.playToWin()
		in.applyResults()
		turns := len(p.verdicts())
		equal(in, read[wire.Daily](in.send("GET /v1/daily", betty.token, "")), wire.Daily{
			Date: "2030-03-04", EndsAt: time.Date(2030, time.March, 5, 0, 0, 0, 0, time.UTC), Finishers: 1,
			Leaders: []wire.DailyLeader{{Rank: 1, UserID: betty.id, Name: "Betty", Turns: turns, Milliseconds: 1000 * turns}},
			You:     &wire.DailyAttempt{MatchID: begun.Match.ID, Rank: new(1), Turns: &turns, Milliseconds: new(1000 * turns)},
		})
		equal(in, betty.me().DailyStreak, 1)
	})
}
