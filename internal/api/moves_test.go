package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

func TestANewMatchAndItsFirstMove(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		created := in.send("POST /v1/matches", "", sample).is("201")
		entry := read[wire.Entry](created)
		p, now, m := in.enter(entry), in.clock.Now(), entry.Match
		equal(in, created.header.Get("Location"), p.path)
		equal(in, m.ID.Version(), uuid.Version(7))
		equal(in, entry.Events, wire.Events{
			wire.MatchCreatedEvent{Seq: 1, At: now, Type: "match_created"},
			wire.GameStartedEvent{Seq: 2, At: now, Type: "game_started", Game: 1, Hands: []wire.Digits{{5, 7, 7, 6}, {5, 2, 1, 1}}, SkipCards: []int{}},
			wire.RoundStartedEvent{Seq: 3, At: now, Type: "round_started", Game: 1, Round: 1, Target: 6},
		})

		result := p.play("（５＋１）= 6")
		equal(in, result.Move, wire.MoveEvent{
			Seq: 4, At: now, Type: "move", Game: 1, Round: 1, Seat: 1, PlayerID: m.Players[1].ID, Verdict: "correct",
			Message: "(5+1) is 6.", Reason: new("correct"), Arguments: wire.Arguments(`{"expression":"(5+1)","value":"6"}`),
			Expression: new("（５＋１）= 6"), Normalized: new("(5+1)"), Value: new("6"),
			Used: []int{5, 1}, Drawn: []int{}, Hand: []int{2, 1}, HandSize: 2,
		})
		equal(in, result.Match, wire.Match{
			ID: m.ID, Kind: "casual", Status: "active", Version: 4,
			Rules: wire.Rules{StartingHandSize: 4, WinsNeeded: 3, PenaltyDigits: 2, TargetMin: 1, TargetMax: 9, Operators: "+-*/", ShowValue: true}, ToMove: []int{0},
			Players: []wire.Player{
				{ID: m.Players[0].ID, Seat: 0, Name: "Alan", IsHost: true, Hand: []int{5, 7, 7, 6}, HandSize: 4},
				{ID: m.Players[1].ID, Seat: 1, Name: "Betty", IsHost: true, Hand: []int{2, 1}, HandSize: 2},
			},
			YourSeats: []int{0, 1}, IsHost: true, Order: []int{1, 0}, Game: 1, Round: 1, Target: new(6), TurnSeat: new(0),
			Games: []wire.Game{}, Winners: []int{}, CreatedAt: now, UpdatedAt: now,
			SeedHash: "ac1822e99ae5bebdf44084fdc7e973c1ba629923ee76140fcd10cfc8a4096de5", CustomSeed: true,
		})
		equal(in, p.match(), result.Match)
		equal(in, p.events(), append(entry.Events, result.Move))
	})
}

func TestGuardsKeepADoubleClickFromPlayingTheNextTurn(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	p.post("/skips", `{"seat":1,"version":null}`).is("200")
	p.post("/skips", `{"seat":1}`).is("409 not_your_turn")
	p.post("/expressions", `{"expression":"6","version":3}`).is("409 stale_version")
	equal(t, read[wire.MoveResult](p.post("/expressions", `{"expression":" ","version":4,"seat":0}`)).Move.Verdict, "skipped")
}

func TestSixteenRequestsAtOnce(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances := []*instance{in, in.peer()}
		skips := func(body string, headers ...string) (player, []answer) {
			p := in.create(sample)
			return p, race(16, func(i int) answer { return p.via(instances[i%2]).post("/skips", body, headers...) })
		}

		p, answers := skips(`{"version":3}`)
		equal(in, tally(answers), map[string]int{"200": 1, "409 stale_version": 15})
		equal(in, len(only[wire.MoveEvent](p.events())), 1)

		p, answers = skips(``, key, "k")
		replayed := 0
		for _, a := range answers {
			equal(in, []wire.MoveEvent{read[wire.MoveResult](a).Move}, only[wire.MoveEvent](p.events()))
			replayed += len(a.header["Idempotent-Replayed"])
		}
		equal(in, replayed, 15)

		p, answers = skips(``)
		equal(in, tally(answers), map[string]int{"200": 16})
		moves := only[wire.MoveEvent](p.events())
		equal(in, len(moves), 16)
		for i, move := range moves {
			equal(in, []int{move.Round, move.Seat}, []int{1 + i/2, 1 - i%2})
		}
	})
}

func TestARepeatGetsTheFirstAnswerWithTheMatchAsItIsNow(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		p.play("5+1")
		const winning = `{"expression":"6+(7-7)*5","version":4}`
		first := p.post("/expressions", winning, key, `a"b`)
		equal(in, first.header.Get("Idempotent-Replayed"), "")
		p.post("/cancel", "").is("200")

		again := p.via(in.peer()).post("/expressions", `{"version":4, "seat":null, "expression":"6+(7-7)*5"}`, key, `"a\"b"`)
		equal(in, again.header.Get("Idempotent-Replayed"), "true")
		want := read[wire.MoveResult](first)
		equal(in, len(want.Events), 4)
		want.Match = p.match()
		equal(in, read[wire.MoveResult](again), want)
	})
}

func TestAKeyBelongsToOneRequestTokenAndMatch(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.create(`{"players":["Alan"],"open_seats":1,"seed":"demo-58158"}`)
		betty := alan.invite("Betty")
		alan.post("/skips", "", key, "k").is("409 not_your_turn") // a refusal records no key
		betty.post("/skips", "", key, "k").is("200")
		alan.post("/expressions", `{"expression":"6"}`, key, "k").is("200")

		alan.post("/expressions", `{"expression":"7"}`, key, "k").is("422 idempotency_key_reused")
		betty.post("/expressions", `{"expression":"7"}`, key, "k").is("422 idempotency_key_reused")
		betty.post("/resignations", "", key, "k").is("422 idempotency_key_reused")
		equal(in, len(only[wire.MoveEvent](alan.events())), 2)

		equal(in, in.createWith(alan.token, sample).post("/skips", "", key, "k").is("200").header.Get("Idempotent-Replayed"), "")
	})
}

func TestCreatingWithAKey(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token, instances := in.newToken(), []*instance{in, in.peer()}
		const lobby = `{"players":["Alan"],"open_seats":1}`
		answers := race(16, func(i int) answer { return instances[i%2].send("POST /v1/matches", token, lobby, key, "k") })
		for _, a := range answers {
			equal(in, a.is("201").body, answers[0].body)
			equal(in, a.header.Get("Location"), answers[0].header.Get("Location"))
		}
		equal(in, len(read[wire.MatchPage](in.send("GET /v1/matches", token, "")).Matches), 1)

		in.send("POST /v1/matches", token, sample, key, "k").is("422 idempotency_key_reused")
		in.send("POST /v1/matches", in.newToken(), sample, key, "k").is("201")
		in.send("POST /v1/matches", "", sample, key, "k").is("401 unauthorized")

		created := in.enter(read[wire.Entry](answers[0]))
		created.post("/cancel", "", key, "k").is("200") // the match has keys of its own
		created.delete().is("204")
		in.send("POST /v1/matches", token, sample, key, "k").is("201") // the key went with its match
	})
}

func TestKeysThatAreRefused(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	for _, bad := range []string{"", `""`, strings.Repeat("k", 256), "a\tb"} {
		p.post("/skips", "", key, bad).blames(key)
	}
	p.post("/skips", "", key, "a", key, "b").blames(key)
	p.post("/skips", "", key, strings.Repeat("k", 254)+"\xff").is("200")
}

func TestResigning(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(`{"players":["Alan","Betty"],"open_seats":2}`)
		cy, _ := p.invite("Cy"), p.invite("Di")
		p.post("/resignations", "").blames("seat")
		p.post("/resignations", `{"seat":7}`).is("403 not_in_match")
		first := read[wire.Update](p.post("/resignations", `{"seat":0}`, key, "k"))
		equal(in, read[wire.Update](p.post("/resignations", `{"seat":0}`, key, "k")), first)
		p.post("/resignations", `{"seat":0}`).is("409 already_resigned")
		p.post("/resignations", "").is("200")
		p.post("/resignations", "").is("409 already_resigned")

		m := read[wire.Update](cy.post("/resignations", "")).Match
		equal(in, []any{m.Status, *m.FinishReason, m.Winners, m.TurnSeat, m.Target}, []any{wire.StatusFinished, "resigned", []int{3}, (*int)(nil), (*int)(nil)})
	})
}

// Each instance caches the match after its own move, so each copy is stale in turn.
func TestAStaleCacheDecidesNothing(t *testing.T) {
	t.Parallel()
	a := onPostgres(t, withoutNotifications)
	b := a.peer(withoutNotifications)
	alan := a.create(`{"players":["Alan"],"open_seats":1,"seed":"demo-58158"}`)
	betty := alan.via(b).invite("Betty")
	for round := 1; round <= 3; round++ {
		betty.post("/skips", fmt.Sprintf(`{"version":%d}`, alan.match().Version)).is("200")
		equal(t, read[wire.MoveResult](alan.post("/skips", "")).Move.Round, round)
	}
	betty.post("/skips", "").is("200")
	betty.via(a).post("/skips", "").is("409 not_your_turn")

	alan.post("/cancel", "").is("200")
	alan.delete().is("204")
	alan.via(b).post("/skips", "").is("404 not_found")
}
