package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// withRules is a match on the sample's seed.
func withRules(seats, rules string) string {
	return `{` + seats + `,"seed":"demo-58158","rules":{` + rules + `}}`
}

const winning = `{"expression":"6+(7-7)*5","game":1,"round":1}`

func (in *instance) onlineRace(rules string) (alan, betty player) {
	alan = in.create(withRules(`"players":["Alan"],"open_seats":1`, `"race":true`+rules))
	return alan, alan.invite("Betty")
}

func TestRaceOptionsAreChecked(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	for body, field := range map[string]string{
		withRules(`"players":["A","B"]`, `"race":true,"finish_round":true`): "rules.race",
		withRules(`"players":["A","B"]`, `"race":true,"hidden_hands":true`): "rules.race",
		withRules(`"players":["A","B"]`, `"pause_seconds":31`):              "rules.pause_seconds",
		withRules(`"players":["A","B"]`, `"operators":"*/"`):                "rules.operators",
		withRules(`"players":["A"]`, ``):                                    "players",
		withRules(`"bots":["easy"]`, `"race":true`):                         "players",
		withRules(`"open_seats":1`, `"race":true`):                          "players",
	} {
		in.send("POST /v1/matches", "", body).blames(field)
	}
	in.create(withRules(`"players":["A"],"open_seats":1`, `"race":true`)).post("/start", "").is("409 too_few_players")
	equal(t, in.create(withRules(`"players":["A"]`, `"race":true`)).match().ToMove, []int{0})
}

func TestEachRacerIsOnTurnUntilTheyMove(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.onlineRace(`,"turn_seconds":30`)
		turnSeats := func() []int {
			return []int{*alan.match().TurnSeat, *betty.match().TurnSeat, *alan.as("").match().TurnSeat}
		}
		m := alan.match()
		equal(in, []any{m.ToMove, m.Players[0].Hand, m.Players[1].Hand, turnSeats()}, []any{[]int{0, 1}, []int{5, 7, 7, 6}, []int{5, 7, 7, 6}, []int{0, 1, 1}})

		in.advance(10 * time.Second)
		equal(in, betty.play("").Move.Drawn, []int{7, 4})
		betty.post("/skips", "").is("409 not_your_turn")
		alan.post("/skips", `{"seat":1}`).is("409 not_your_turn")
		equal(in, []any{alan.match().ToMove, turnSeats(), alan.match().Deadline}, []any{[]int{0}, []int{0, 0, 0}, m.Deadline})

		in.advance(20 * time.Second)
		equal(in, []any{alan.verdicts(), alan.match().Round}, []any{[]wire.Verdict{"skipped", "timed_out"}, 2})
	})
}

func TestAMoveIsRefusedForTheFirstReasonThatFits(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	p.post("/skips", `{"version":9,"round":9,"seat":0}`).is("409 stale_version")
	p.post("/skips", `{"version":3,"round":9,"seat":0}`).is("409 stale_round")
	p.post("/skips", `{"game":2}`).is("409 stale_round")
	p.post("/skips", `{"game":1,"round":1,"seat":0}`).is("409 not_your_turn")
	p.post("/skips", `{"game":1,"round":1}`, key, "k").is("200")
	p.post("/skips", `{"game":1}`, key, "k").is("422 idempotency_key_reused")
	p.post("/cancel", "").is("200")
	p.post("/skips", `{"version":9,"round":9}`).is("409 match_finished")
}

func TestOfTwoWinningMovesAtOnceOneWins(t *testing.T) {
	t.Parallel()
	a := onPostgres(t)
	b := a.peer()
	for range 20 {
		alan, betty := a.onlineRace("")
		racers := []player{alan, betty.via(b)}
		equal(t, tally(race(2, func(i int) answer { return racers[i].post("/expressions", winning) })), map[string]int{"200": 1, "409 stale_round": 1})
		m := alan.match()
		equal(t, []any{alan.verdicts(), m.Players[0].HandSize, m.Players[1].HandSize}, []any{[]wire.Verdict{"correct"}, 4, 4})

		equal(t, tally(race(2, func(i int) answer { return racers[i].post("/skips", `{"game":2,"round":1}`) })), map[string]int{"200": 2})
	}
}

func TestAPauseShowsNothingOfTheNextDeal(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.onlineRace(`,"pause_seconds":3,"turn_seconds":30`)
		paused := func(game int, hands ...[]int) {
			in.Helper()
			m, events, deal := alan.match(), alan.events(), in.clock.Now().Add(3*time.Second)
			equal(in, []any{m.Status, m.ToMove, m.TurnSeat, m.Target, m.Deadline, m.Game, m.Round},
				[]any{wire.StatusActive, []int{}, (*int)(nil), (*int)(nil), &deal, game, game})
			equal(in, []any{m.Players[0].Hand, m.Players[1].Hand, m.Players[1].HasSkipCard}, []any{hands[0], hands[1], false})
			equal[any](in, events[len(events)-1], wire.PauseStartedEvent{Seq: m.Version, At: in.clock.Now(), Type: "pause_started", Deadline: deal})
			betty.post("/skips", fmt.Sprintf(`{"game":%d}`, game)).is("409 stale_round")
			betty.post("/skips", "").is("409 not_your_turn")
			in.advance(3*time.Second - time.Millisecond)
			equal(in, alan.match(), m)
			in.advance(time.Millisecond)
		}
		paused(0, []int{}, []int{})
		equal(in, len(only[wire.GameFinishedEvent](read[wire.MoveResult](alan.post("/expressions", winning)).Events)), 1)
		paused(1, []int{}, []int{5, 7, 7, 6})
		m := alan.match()
		equal(in, []any{m.Game, m.Players[1].HasSkipCard, *m.Deadline}, []any{2, true, in.clock.Now().Add(30 * time.Second)})
	})
}

func TestAMatchCanEndInAPauseAndNoneFollowsItsLastGame(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	alan, _ := in.onlineRace(`,"pause_seconds":3`)
	equal(t, read[wire.Update](alan.post("/resignations", "")).Match.Winners, []int{1})
	alan, _ = in.onlineRace(`,"pause_seconds":3`)
	alan.post("/cancel", "").is("200")

	turns := in.create(withRules(`"players":["Alan","Betty"]`, `"pause_seconds":3,"wins_needed":1`))
	in.advance(3 * time.Second)
	won := turns.play("5+2-1*1")
	equal(t, []any{won.Match.Status, len(only[wire.PauseStartedEvent](won.Events))}, []any{wire.StatusFinished, 0})
}

// thinkTime is the manual's formula, for the sample's seed.
func thinkTime(seconds time.Duration, round, seat int) time.Duration {
	mac := hmac.New(sha256.New, []byte(testkit.SampleSeed))
	_, _ = fmt.Fprintf(mac, "think:1:%d:%d", round, seat)
	return seconds * time.Millisecond * time.Duration(500+binary.BigEndian.Uint64(mac.Sum(nil))%1000)
}

func TestABotMovesOnceAtItsMomentWhichIsNeverShown(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(withRules(`"players":["Alan"],"bots":["hard"]`, `"race":true`))
		equal(in, p.match().Deadline, nil)
		in.advance(thinkTime(12, 1, 1) - time.Millisecond)
		equal(in, p.verdicts(), nil)

		in.clock.Advance(time.Millisecond)
		instances := []*instance{in, start(in.T, in.db, in.clock)} // the second has never seen the match
		race(2, func(i int) answer {
			instances[i].advance(0)
			return answer{}
		})
		equal(in, []any{p.verdicts(), p.match().Players[1].Wins}, []any{[]wire.Verdict{"correct"}, 1})
	})
}

func TestBotsMoveAtOnceWhenNoPersonIsLeftToMove(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(withRules(`"players":["Alan"],"bots":["easy","medium"]`, `"race":true,"starting_hand_size":12,"target_min":97,"target_max":97,"operators":"+-"`))
	want := []int{0, 1, 2}
	if thinkTime(20, 1, 2) < thinkTime(30, 1, 1) {
		want = []int{0, 2, 1}
	}
	var seats []int
	for _, move := range only[wire.MoveEvent](p.play("").Events) {
		seats = append(seats, move.Seat)
	}
	equal(t, seats, want)
}

func TestABotThatIsStillThinkingTimesOut(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(withRules(`"players":["Alan"],"bots":["easy"]`, `"race":true,"turn_seconds":10`))
	in.advance(time.Minute)
	equal(t, p.verdicts(), []wire.Verdict{"timed_out", "timed_out"})
}

func TestAnOutageGivesADealAndABotTheirTimeAgain(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(withRules(`"players":["Alan"],"bots":["hard"]`, `"race":true,"pause_seconds":3`))
	in.outage(time.Minute)
	equal(t, []any{len(only[wire.PauseStartedEvent](p.events())), *p.match().Deadline}, []any{2, in.clock.Now().Add(3 * time.Second)})
	in.advance(3 * time.Second)

	in.outage(time.Minute)
	equal(t, len(only[wire.ClockRestartedEvent](p.events())), 2)
	in.advance(thinkTime(12, 1, 1) - time.Millisecond)
	equal(t, p.verdicts(), nil)
	in.advance(time.Millisecond)
	equal(t, p.verdicts(), []wire.Verdict{"correct"})
}

func TestPlusAndMinusHoldsForPeopleAndBots(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(withRules(`"players":["Alan"],"bots":["hard"]`, `"operators":"+-","wins_needed":9,"starting_hand_size":7`))
	for range 5 {
		equal(t, p.play("2(3)").Move.Verdict, "syntax_error")
	}
	for _, move := range only[wire.MoveEvent](p.events()) {
		if move.Seat == 1 && move.Verdict != "skipped" {
			equal(t, []any{move.Verdict, strings.ContainsAny(*move.Normalized, "*/")}, []any{wire.VerdictCorrect, false})
		}
	}
}
