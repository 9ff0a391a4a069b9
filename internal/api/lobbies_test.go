package api_test

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"

	"digitduel/internal/wire"
)

func TestALobbyFromCodeToStart(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.create(`{"bots":["easy"],"open_seats":3}`)
		equal(in, regexp.MustCompile(`^[0-9A-HJKMNP-TV-Z]{6}$`).MatchString(teacher.code), true)
		teacher.post("/start", "").is("409 too_few_players")

		typed := strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(teacher.code[:3] + "-" + teacher.code[3:]))
		seen := read[wire.Match](in.send("GET /v1/lobbies/"+typed, "", ""))
		equal(in, []any{seen.ID, seen.JoinCode, seen.HasJoinCode, seen.Game, seen.Order}, []any{teacher.match().ID, (*string)(nil), true, 0, []int{}})

		alan, betty := teacher.invite("Alan"), teacher.invite(" Betty ")
		teacher.joining("", "BETTY").is("409 name_taken")
		teacher.joining("", "").blames("name")
		before := betty.match()
		equal(in, []any{*before.JoinCode, before.YourSeats}, []any{teacher.code, []int{2}})

		left := read[wire.Update](alan.post("/resignations", "", key, "k"))
		equal(in, only[wire.PlayerLeftEvent](left.Events)[0].PlayerID, before.Players[1].ID)
		equal(in, read[wire.Update](alan.post("/resignations", "", key, "k")), left)
		alan.post("/resignations", "").is("403 not_in_match")
		after := betty.match()
		equal(in, []any{after.YourSeats, after.OpenSeats, after.Players[1].ID}, []any{[]int{1}, 2, before.Players[2].ID})

		teacher.post("/start", "").is("200")
		started := betty.match()
		equal(in, []any{started.Status, started.OpenSeats, started.JoinCode, started.HasJoinCode, *started.TurnSeat}, []any{wire.StatusActive, 0, (*string)(nil), false, 1})
	})
}

func TestJoiningAgainAnswersAsBefore(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.create(`{"players":["Alan"],"open_seats":1}`)
		first := read[wire.Entry](alan.joining("", "Betty"))
		equal(in, len(first.Events), 3) // joined, and the start
		equal(in, read[wire.Entry](alan.via(in.peer()).joining(first.Token, "Betty").is("201")), first)
		equal(in, read[wire.Entry](alan.joining(alan.token, "Alan")).Events, wire.Events{})
	})
}

func TestOneOfManyGetsTheLastSeat(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances := []*instance{in, in.peer()}
		alan := in.create(`{"players":["Alan"],"open_seats":1}`)
		answers := race(16, func(i int) answer { return alan.via(instances[i%2]).joining("", fmt.Sprint("P", i)) })
		equal(in, tally(answers), map[string]int{"201": 1, "409 lobby_closed": 15})
		equal(in, len(alan.match().Players), 2)
	})
}

func TestTheOnlyPlayerMayLeave(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.create(`{"players":["Alan"],"open_seats":1}`)
		alan.post("/resignations", "").is("200")
		m := alan.match()
		equal(in, []any{m.Players, m.OpenSeats, m.IsHost}, []any{[]wire.Player{}, 2, true})
	})
}

func TestStartingAndCancellingCanBeRetried(t *testing.T) {
	t.Parallel()
	host := onAnyStore(t).create(`{"players":["Alan","Betty"],"open_seats":1}`)
	for _, route := range []string{"/start", "/cancel"} {
		host.post(route, `{"now":true}`).blames("now")
		first := host.post(route, "", key, route).is("200")
		equal(t, host.post(route, "{}", key, route).body, first.body)
	}
}

func TestALatecomerIsToldOfTheMatchForADay(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.create(`{"players":["Alan"],"open_seats":1}`)
		id := alan.match().ID
		told := func(a answer, outcome string, status wire.Status) {
			in.Helper()
			problem := a.is(outcome).problem()
			if status == "" {
				equal(in, []bool{problem.MatchID == nil, problem.MatchStatus == nil}, []bool{true, true})
			} else {
				equal(in, []any{problem.MatchID, problem.MatchStatus}, []any{&id, &status})
			}
		}
		lookUp := func() answer { return in.send("GET /v1/lobbies/"+alan.code, "", "") }

		in.advance(23 * time.Hour)
		alan.invite("Betty")
		in.advance(23 * time.Hour)
		for range 70 { // more than the guesses allowed
			told(lookUp(), "404 not_found", "active")
		}
		told(alan.joining("", "Cy"), "409 lobby_closed", "active")
		alan.post("/cancel", "").is("200")
		told(lookUp(), "404 not_found", "finished")
		told(alan.joining("", "Cy"), "404 not_found", "finished")
		in.advance(time.Hour)
		told(lookUp(), "404 not_found", "")
		told(in.send("GET /v1/lobbies/AAAAAA", "", ""), "404 not_found", "")
	}, rateLimit(6000))
}

func TestACodeIsReadInFullWidth(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	alan := in.create(`{"players":["Alan"],"open_seats":1}`)
	typed := url.PathEscape(width.Widen.String(strings.ToLower(alan.code[:3] + "- " + alan.code[3:])))
	for _, path := range []string{typed, strings.ToLower(typed)} {
		equal(t, read[wire.Match](in.send("GET /v1/lobbies/"+path, "", "")).ID, alan.match().ID)
	}
}

func TestANameThatLooksLikeAnotherCannotJoin(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host := in.create(`{"players":["Ann Lee","Ann  Lee"],"open_seats":3}`) // a host may name its own seats so
	for _, clone := range []string{"Ann   Lee", "\u0410nn Lee", "ann lee"} {
		host.joining("", clone).is("409 name_taken")
	}
	host.invite("Amie")
	host.invite("Arnie")
	host.invite("Анна")
	host.post("/cancel", "").is("200")
	equal(t, names(read[wire.Update](host.post("/rematch", "")).Match), []string{"Ann Lee", "Ann  Lee"})
}

func TestACommandAppliesOnlyToTheStatusThatItNames(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	alan := in.create(`{"players":["Alan"],"open_seats":1}`)
	for _, route := range []string{"/resignations", "/cancel"} {
		alan.post(route, `{"status":"active"}`).is("409 match_waiting")
		alan.post(route, `{"status":"finished"}`).blames("status")
	}
	betty := alan.invite("Betty")
	betty.post("/resignations", `{"status":"waiting"}`).is("409 match_active")
	alan.post("/cancel", `{"status":"waiting"}`).is("409 match_active")
	equal(t, alan.match().Version, 4)

	alan.post("/cancel", `{"status":"active"}`, key, "k").is("200")
	alan.post("/cancel", `{"status":"active"}`, key, "k").is("200")
	alan.post("/cancel", "", key, "k").is("422 idempotency_key_reused")
	betty.post("/resignations", `{"status":"active"}`).is("409 match_finished")
}
