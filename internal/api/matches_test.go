package api_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"
	"time"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestAnETagCoversTheVersionAndTheViewer(t *testing.T) {
	t.Parallel()
	teacher := onAnyStore(t).create(`{"open_seats":2,"rules":{"hidden_hands":true}}`)
	viewers := []player{teacher, teacher.invite("Alan"), teacher.invite("Betty"), teacher.as("")}
	for i, viewer := range viewers {
		etag := viewer.get("").header.Get("ETag")
		for j, other := range viewers {
			a := other.get("", "If-None-Match", `"x", W/`+etag).is(map[bool]string{true: "304", false: "200"}[i == j])
			equal(t, a.header.Get("Cache-Control"), "private, no-cache")
			equal(t, slices.Contains(a.header["Vary"], "Authorization"), true)
		}
	}
	etag := teacher.get("").header.Get("ETag")
	teacher.post("/cancel", "").is("200")
	teacher.get("", "If-None-Match", etag).is("200")
}

func TestTheSeedIsShownAtTheEndAndMatchesItsHash(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(`{"players":["Alan","Betty"]}`)
	before := p.match()
	equal(t, []any{before.Seed, before.CustomSeed}, []any{(*string)(nil), false})
	end := read[wire.Update](p.post("/cancel", ""))
	seed := *end.Match.Seed
	equal(t, len(seed), 64)
	equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(seed))), before.SeedHash)
	equal(t, only[wire.MatchFinishedEvent](end.Events)[0].Seed, seed)
}

func TestTheLogIsPaged(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	for range 34 {
		p.play("")
	}
	all := p.events()
	equal(t, len(all), 54)
	equal(t, read[wire.EventPage](p.get("/events")), wire.EventPage{Events: all[:50], HasMore: true})
	equal(t, read[wire.EventPage](p.get("/events?after=50&limit=4")), wire.EventPage{Events: all[50:]})
	equal(t, read[wire.EventPage](p.get("/events?after=99")), wire.EventPage{Events: wire.Events{}})
	p.get("/events?after=-1&limit=201").blames("after", "limit")
	p.get("/events?after=99999999999999999999&limit=0").blames("after", "limit")
	p.get("/events?after=%zz").blames("query")
}

func TestATokenFindsItsMatchesAndPlaysOnElsewhere(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token := in.newToken()
		hosted, played := in.createWith(token, `{"open_seats":2}`), in.createWith(token, sample)
		in.create(sample)
		joined := in.create(`{"players":["Alan"],"open_seats":1,"rules":{"hidden_hands":true}}`)
		joined.joining(token, "Betty").is("201")
		joined = joined.as(token)

		later := start(in.T, in.db, in.clock)
		list := func(query string) wire.MatchPage {
			return read[wire.MatchPage](later.send("GET /v1/matches?"+query, token, ""))
		}
		first := list("limit=2")
		equal(in, first.Matches, []wire.Match{joined.match(), played.match()})
		in.createWith(token, `{"open_seats":2}`) // does not shift the pages
		equal(in, list("limit=1&cursor="+*first.NextCursor), wire.MatchPage{Matches: []wire.Match{hosted.match()}})
		equal(in, list("status=active&limit=2"), wire.MatchPage{Matches: first.Matches})
		equal(in, list("status=finished"), wire.MatchPage{Matches: []wire.Match{}})
		equal(in, played.via(later).play("5+1").Move.Verdict, "correct")

		later.send("GET /v1/matches?limit=x&status=over&cursor=%00", token, "").blames("limit", "status", "cursor")
	})
}

func TestAHostMayDeleteAMatchThatNobodyElseIsPlaying(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(`{"players":["Alan","Betty"],"bots":["easy"]}`)
		p.delete().is("204")
		for _, a := range []answer{p.delete(), p.get(""), p.get("/events"), p.get("/stream"), p.post("/skips", "")} {
			a.is("404 not_found")
		}
	})
}

func TestRetentionDeletesOnlyOldFinishedMatches(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		active, recent := in.create(sample), in.create(sample)
		for range 270 { // more than one page
			in.createWith(active.token, sample).post("/cancel", "").is("200")
		}
		in.advance(30 * time.Minute)
		recent.post("/cancel", "").is("200")
		in.advance(31 * time.Minute)
		equal(in, in.app.Retention(in.Context()), nil)

		left := func() []wire.Match { return read[wire.MatchPage](in.send("GET /v1/matches", active.token, "")).Matches }
		testkit.Eventually(in, "the last deletion has ended", func() bool { return len(left()) <= 1 })
		equal(in, left(), []wire.Match{active.match()})
		recent.get("").is("200")
	}, func(c *app.Config, _ *api.Config) { c.Retention = time.Hour })
}

func TestBotsPlayByTheSameRulesAndLog(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(`{"players":["easy bot"],"bots":["easy","medium","hard","hard"],"seed":"bots",
		"rules":{"starting_hand_size":8,"finish_round":true,"turn_seconds":5}}`)
	m := p.match()
	equal(t, names(m), []string{"easy bot", "Easy Bot 2", "Medium Bot", "Hard Bot", "Hard Bot 2"})
	in.advance(5 * time.Second) // bots also follow a timeout
	for m = p.match(); m.Status == "active"; m = p.play("").Match {
		equal(t, *m.TurnSeat, 0)
	}
	most := map[int]int{}
	for _, move := range only[wire.MoveEvent](p.events()) {
		most[move.Seat] = max(most[move.Seat], len(move.Used))
		if move.Seat > 0 && move.Verdict != "correct" && move.Verdict != "skipped" {
			t.Errorf("a bot played %+v", move)
		}
	}
	equal(t, most, map[int]int{0: 0, 1: 2, 2: 3, 3: 8, 4: 8})
	equal(t, m.Winners, []int{3, 4})

	next := read[wire.Update](p.post("/rematch", "")).Match
	equal(t, []any{names(next), next.Status, *next.TurnSeat}, []any{names(m), wire.StatusActive, 0})
}
