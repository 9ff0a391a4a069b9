package api_test

import (
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

const timed = `{"players":["Alan","Betty"],"seed":"demo-58158","rules":{"turn_seconds":30}}`

func (p player) verdicts() []wire.Verdict {
	var verdicts []wire.Verdict
	for _, move := range only[wire.MoveEvent](p.events()) {
		verdicts = append(verdicts, move.Verdict)
	}
	return verdicts
}

func TestATurnRunsOutWithNobodyAsking(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(timed)
		equal(in, *p.match().Deadline, in.clock.Now().Add(30*time.Second))
		in.advance(30*time.Second - time.Millisecond)
		equal(in, p.verdicts(), nil)

		in.clock.Advance(time.Millisecond)
		testkit.Eventually(in, "the server applies the timeout", func() bool { return p.verdicts() != nil })
		m := p.match()
		equal(in, p.verdicts(), []wire.Verdict{"timed_out"})
		equal(in, []any{m.Players[1].HandSize, *m.TurnSeat, *m.Deadline}, []any{6, 0, in.clock.Now().Add(30 * time.Second)})
	})
}

func TestOnlyANewTurnGetsNewTime(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(`{"players":["A","B","C","D"],"rules":{"turn_seconds":30}}`)
	m := p.match()
	resign := func(seat int) time.Time {
		in.advance(time.Second)
		return *read[wire.Update](p.post("/resignations", `{"seat":`+string(rune('0'+seat))+`}`)).Match.Deadline
	}
	equal(t, resign(m.Order[3]), *m.Deadline)
	equal(t, resign(m.Order[0]), m.Deadline.Add(2*time.Second))
}

func TestADeadlineInAnOutageRestartsTheTurn(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(timed)
		in.outage(30*time.Second + time.Millisecond)
		m, now := p.match(), in.clock.Now()
		equal(in, p.events()[3:], wire.Events{wire.ClockRestartedEvent{
			Seq: 4, At: now, Type: "clock_restarted", Seat: 1, PlayerID: m.Players[1].ID, Deadline: now.Add(30 * time.Second),
		}})
		equal(in, *m.Deadline, now.Add(30*time.Second))

		in.advance(35 * time.Second)
		equal(in, p.verdicts(), []wire.Verdict{"timed_out"})
	})
}

func TestPlayersGetFiveSecondsToComeBack(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	within := in.create(timed)
	in.advance(time.Millisecond)
	beyond := in.create(timed)
	in.outage(25*time.Second - time.Millisecond)
	begunSince := in.create(`{"players":["Alan","Betty"],"rules":{"turn_seconds":5}}`)
	in.advance(6 * time.Second)

	equal(t, []any{within.verdicts(), len(only[wire.ClockRestartedEvent](within.events()))}, []any{[]wire.Verdict(nil), 1})
	equal(t, beyond.verdicts(), []wire.Verdict{"timed_out"})
	equal(t, begunSince.verdicts(), []wire.Verdict{"timed_out"})
}

func TestBeingLateIsNoOutage(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	p := in.create(timed)
	for range 6 {
		in.advance(time.Hour)
	}
	equal(t, len(only[wire.ClockRestartedEvent](p.events())), 0)
	equal(t, []any{len(p.verdicts()), p.match().FinishReason}, []any{6, new("expired")})
}

func TestABrokenMatchFailsAlone(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		for range 300 { // more than a page, and all due first
			in.create(timed)
		}
		in.db.Exec(in, `update matches set play = '{"game":1,"round":1,"target":6,"turn":5,"order":[0,1],"seats":[{},{}]}'`)
		in.clock.Advance(time.Second)
		sound := in.create(timed)
		in.app.Stop() // its cache has the matches as they were
		in = start(in.T, in.db, in.clock)

		in.clock.Advance(30 * time.Second)
		testkit.Eventually(in, "the sound match times out", func() bool { return sound.via(in).verdicts() != nil })
		testkit.Eventually(in, "a broken one has been tried twice", func() bool { return strings.Contains(in.log.String(), `"retry_in":"500ms"`) })
		equal(in, strings.Contains(in.log.String(), "panic: runtime error: index out of range"), true)
		testkit.Eventually(in, "more than a page of failures is counted", func() bool {
			failures, _ := strconv.Atoi(in.metric(`digitduel_job_failures_total{job="deadlines"}`))
			return failures > 256
		})
	})
}

func TestMatchesExpire(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		expiresAfter := func(p player, d time.Duration) {
			in.Helper()
			in.advance(d - time.Millisecond)
			equal(in, p.match().FinishReason, nil)
			in.advance(time.Millisecond)
			m := p.match()
			equal(in, []any{m.FinishReason, m.Winners, m.Deadline}, []any{new("expired"), []int{}, (*time.Time)(nil)})
		}

		walkedAway := in.create(timed)
		for range 5 {
			in.advance(30 * time.Second)
		}
		expiresAfter(walkedAway, 30*time.Second)

		lobby := in.create(`{"open_seats":3,"rules":{"turn_seconds":5}}`)
		in.advance(time.Hour)
		equal(in, lobby.invite("Alan").match().Deadline, nil)
		expiresAfter(lobby, 23*time.Hour)

		idle := in.create(sample)
		in.advance(29 * 24 * time.Hour)
		idle.play("")
		expiresAfter(idle, 30*24*time.Hour)
	})
}

func TestTwoInstancesApplyEachTimeoutOnce(t *testing.T) {
	t.Parallel()
	a := onPostgres(t)
	instances := []*instance{a, a.peer()}
	var players []player
	for range 300 { // more than one page of due matches
		players = append(players, a.create(timed))
	}
	a.clock.Advance(30 * time.Second)
	race(4, func(i int) answer {
		instances[i%2].advance(0)
		return answer{}
	})
	for _, p := range players {
		equal(t, p.verdicts(), []wire.Verdict{"timed_out"})
	}
}

// It is not parallel, since other work would drown out the head start.
func TestOfAMoveAndATimeoutOneWins(t *testing.T) {
	a := onPostgres(t)
	b := a.peer()
	outcomes := map[string]int{}
	// The loser of a round gets more of a head start in the next, so they stay close.
	lead, step := time.Duration(0), 200*time.Microsecond
	for round := 0; round < 30 || len(outcomes) < 2 && round < 1000; round++ {
		p := a.create(timed)
		a.clock.Advance(30 * time.Second)
		move := race(2, func(i int) answer {
			if i == 1 {
				time.Sleep(-lead)
				return p.post("/expressions", `{"expression":"5+1","seat":1}`)
			}
			time.Sleep(lead)
			b.advance(0)
			return answer{}
		})[1]
		want := map[string][]wire.Verdict{"200": {"correct"}, "409 not_your_turn": {"timed_out"}}[move.outcome()]
		equal(t, p.verdicts(), want)
		p.delete().is("204")

		outcomes[move.outcome()]++
		if move.status == http.StatusOK {
			lead -= step
		} else {
			lead += step
		}
	}
	equal(t, slices.Sorted(maps.Keys(outcomes)), []string{"200", "409 not_your_turn"})
}
