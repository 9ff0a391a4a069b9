package api_test

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"digitduel/internal/wire"
)

func TestADailyChallengeIsRanked(t *testing.T) {
	t.Parallel()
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

const day = 24 * time.Hour

func TestADayHasOneSeedAndAUserOneAttempt(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances := []*instance{in, in.peer()}
		users := []person{in.newUser("Alan"), in.newUser("Betty"), in.newUser("Cy")}
		seeds := map[string]int{}
		for days := 1; days <= 2; days++ {
			answers := race(12, func(i int) answer { return instances[i%2].send("POST /v1/daily", users[i%3].token, "") })
			equal(in, tally(answers), map[string]int{"201": 3, "200": 9})
			for i, a := range answers {
				m := read[wire.Update](a).Match
				seeds[m.SeedHash]++
				equal(in, []any{m.ID, m.Seed, *m.Players[0].UserID}, []any{users[i%3].daily("").You.MatchID, (*string)(nil), users[i%3].id})
			}
			equal(in, len(seeds), days)
			in.clock.Advance(day)
		}
		m := users[0].beginDaily().match()
		want := in.create(sample).match().Rules
		want.Race, want.WinsNeeded, want.TargetMax, want.TurnSeconds, want.PauseSeconds = true, 5, 24, 120, 3
		equal(in, []any{m.Kind, m.Rules, len(m.Players), m.IsHost, m.CustomSeed}, []any{wire.KindDaily, want, 1, false, false})
	})
}

func TestTheDaysSeedIsSecretUntilTheDayHasEnded(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	const seed = "the-days-seed"
	in.db.Exec(t, `insert into days (day, seed) values ('2030-03-04', '`+seed+`')`)
	alan := in.newUser("Alan")
	p := alan.beginDaily()
	inbox := in.openInbox(alan.token)
	resigned := read[wire.Update](p.post("/resignations", "", key, "k"))
	equal(t, []any{resigned.Match.Seed, only[wire.MatchFinishedEvent](resigned.Events)[0].Seed}, []any{(*string)(nil), ""})
	inbox.reaches(resigned.Match)

	in.clock.Advance(alan.daily("").EndsAt.Sub(in.clock.Now()) - time.Millisecond)
	shown := func() []bool {
		streamed, err := json.Marshal(in.openStream(p.path+"/stream?after=0", "").next())
		equal(t, err, nil)
		bodies := [][]byte{
			streamed, p.get("").body, p.as("").get("/events").body, p.post("/resignations", "", key, "k").body,
			in.send("GET /v1/matches", alan.token, "").body,
		}
		return pluck(bodies, func(body []byte) bool { return bytes.Contains(body, []byte(seed)) })
	}
	equal(t, shown(), []bool{false, false, false, false, false})
	equal(t, read[wire.Update](in.send("POST /v1/daily", alan.token, "")).Match.Seed, nil)
	etag := p.get("").header.Get("ETag")
	p.get("", "If-None-Match", etag).is("304")

	in.clock.Advance(time.Millisecond)
	equal(t, shown(), []bool{true, true, true, true, true})
	p.get("", "If-None-Match", etag).is("200")
}

func TestAnAttemptBelongsToTheDayOnWhichItBegan(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.newUser("Alan")
		in.clock.Advance(alan.daily("").EndsAt.Sub(in.clock.Now()) - time.Millisecond)
		p := alan.beginDaily()
		in.send("GET /v1/daily?date=2030-03-05", "", "").is("404 not_found")
		in.clock.Advance(time.Millisecond)
		equal(in, alan.daily(""), wire.Daily{Date: "2030-03-05", EndsAt: in.clock.Now().Add(day), Leaders: []wire.DailyLeader{}})

		p.playToWin()
		in.applyResults()
		equal(in, []int{alan.daily("").Finishers, alan.daily("?date=2030-03-04").Finishers, alan.daily("?date=2020-02-29").Finishers}, []int{0, 1, 0})
		in.send("POST /v1/daily", alan.token, "").is("201")
		for _, date := range []string{"today", "2030-02-30", "2030-3-4", "04/03/2030", "2030-03-04T00:00:00Z"} {
			in.send("GET /v1/daily?date="+date, "", "").blames("date")
		}
	})
}

func TestTheDailyRankingGoesByTurnsThenTimeThenFinish(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		slow, first, second, wasteful := in.newUser("Slow"), in.newUser("First"), in.newUser("Second"), in.newUser("Wasteful")
		in.db.Exec(in, `insert into days (day, seed) values ('2030-03-04', 'demo')`) // one on which a skip costs a turn
		p := wasteful.beginDaily().dealt()
		for range 3 {
			p.play("")
		}
		p.playToWin()
		p = slow.beginDaily().dealt()
		in.clock.Advance(time.Minute)
		p.playToWin()
		turns := len(first.winsDaily().verdicts())
		second.winsDaily()
		quitter, absent := in.newUser("Quitter"), in.newUser("Absent")
		quitter.beginDaily().resign()
		p = absent.beginDaily().dealt()
		in.advance(2 * time.Minute)
		in.advance(2 * time.Minute)
		equal(in, *p.match().FinishReason, "expired")
		in.applyResults()

		ranking := slow.daily("")
		equal(in, pluck(ranking.Leaders, func(l wire.DailyLeader) string { return l.Name }), []string{"First", "Second", "Slow", "Wasteful"})
		equal(in, ranking.Leaders[2], wire.DailyLeader{Rank: 3, UserID: slow.id, Name: "Slow", Turns: turns, Milliseconds: 1000*turns + 60_000})
		for i, u := range []person{first, second, slow, wasteful} {
			page := u.daily("?limit=1")
			equal(in, []int{*page.You.Rank, page.Finishers, len(page.Leaders)}, []int{i + 1, 4, 1})
		}
		for _, u := range []person{quitter, absent} {
			again := read[wire.Update](in.send("POST /v1/daily", u.token, "").is("200"))
			equal(in, []any{u.daily("").You, u.me().DailyStreak}, []any{&wire.DailyAttempt{MatchID: again.Match.ID}, 0})
		}
	})
}

func TestATurnWithANegativeTimeCountsAsAWholeRound(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	skewed, steady := in.newUser("Skewed"), in.newUser("Steady")
	p := skewed.beginDaily().dealt()
	in.clock.Advance(-time.Second) // as on an instance whose clock is behind
	p.playBest(p.match())
	p.playToWin()
	turns := len(steady.winsDaily().verdicts())
	equal(t, steady.daily("").Leaders, []wire.DailyLeader{
		{Rank: 1, UserID: steady.id, Name: "Steady", Turns: turns, Milliseconds: 1000 * turns},
		{Rank: 2, UserID: skewed.id, Name: "Skewed", Turns: turns, Milliseconds: 1000*(turns-1) + 120_000},
	})
}

func TestAStreakRunsUpToTodayOrYesterday(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.newUser("Alan")
		var streaks []int
		for _, wins := range []bool{true, true, false, false, true} {
			if wins {
				alan.winsDaily()
			} else {
				alan.beginDaily().resign()
			}
			streaks = append(streaks, alan.me().DailyStreak)
			in.clock.Advance(day)
		}
		equal(in, streaks, []int{1, 2, 2, 0, 1})
	})
}
