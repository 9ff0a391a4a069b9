package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"digitduel/internal/wire"
)

func TestRematch(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.create(`{"players":["Alan","Al"],"bots":["easy"],"open_seats":2,"seed":"s","rules":{"wins_needed":9,"starting_hand_size":9}}`)
		betty, cy := alan.invite("Betty"), alan.invite("Cy")
		cy.post("/resignations", "").is("200")
		old := read[wire.Update](alan.post("/cancel", "")).Match

		offer := read[wire.Update](betty.post("/rematch", ""))
		next := offer.Match
		equal(in, names(next), []string{"Betty", "Easy Bot"})
		equal(in, []any{next.Status, next.OpenSeats, next.IsHost, next.Rules, next.CustomSeed, next.JoinCode, next.HasJoinCode},
			[]any{wire.StatusWaiting, 3, true, old.Rules, false, (*string)(nil), false})
		equal(in, *alan.match().RematchID, next.ID)
		equal(in, only[wire.RematchOfferedEvent](alan.events())[0].RematchID, next.ID)
		equal(in, read[wire.Update](betty.post("/rematch", "")), wire.Update{Events: wire.Events{}, Match: next})

		next = read[wire.Update](alan.post("/rematch", "")).Match
		equal(in, []any{next.YourSeats, next.OpenSeats, next.IsHost}, []any{[]int{2, 3}, 1, false})
		next = read[wire.Update](cy.post("/rematch", "")).Match
		equal(in, names(next), []string{"Betty", "Easy Bot", "Alan", "Al", "Cy"})
		equal(in, next.Status, "active")
		equal(in, read[wire.Update](cy.post("/rematch", "")).Match, next)
	})
}

func TestARematchThatWentOnWithoutYou(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	alan := in.create(`{"players":["Alan","Al"],"open_seats":1}`)
	betty := alan.invite("Betty")
	alan.post("/cancel", "").is("200")
	next := in.enter(wire.Entry{Match: read[wire.Update](alan.post("/rematch", "")).Match, Token: alan.token})
	next.post("/start", "").is("200")
	betty.post("/rematch", "").is("409 lobby_closed")
	next.delete().is("204")
	equal(t, strings.Contains(betty.post("/rematch", "").is("404 not_found").problem().Detail, "deleted"), true)

	unplayed := in.create(`{"players":["Alan"],"open_seats":1}`)
	unplayed.post("/rematch", "").is("409 match_waiting")
	unplayed.post("/cancel", "").is("200")
	unplayed.post("/rematch", "").is("409 match_finished")
}

func TestWhenAllAskForARematchAtOnceThereIsOne(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances := []*instance{in, in.peer()}
		teacher := in.create(`{"open_seats":8}`)
		var players []player
		for i := range 8 {
			players = append(players, teacher.invite(fmt.Sprint("P", i)).via(instances[i%2]))
		}
		teacher.post("/cancel", "").is("200")

		answers := race(16, func(i int) answer { return players[i%8].post("/rematch", "") })
		for i, a := range answers {
			equal(in, read[wire.Update](a).Match.ID, *teacher.match().RematchID)
			mine := read[wire.MatchPage](in.send("GET /v1/matches", players[i%8].token, "")).Matches
			equal(in, []any{len(mine), mine[0].Status, len(mine[0].Players), len(mine[0].YourSeats)}, []any{2, wire.StatusActive, 8, 1})
		}
	})
}

func TestAWithdrawnOfferMakesWayForAnother(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		for name, withdraw := range map[string]func(offer player){
			"cancelled": func(offer player) { offer.post("/cancel", "").is("200") },
			"deleted":   func(offer player) { offer.delete().is("204") },
			"expired":   func(player) { in.advance(24 * time.Hour) },
			"left": func(offer player) {
				equal(in, read[wire.Update](offer.post("/resignations", "")).Match.FinishReason, new("cancelled"))
			},
		} {
			alan := in.create(`{"players":["Alan"],"bots":["easy"],"open_seats":1}`)
			betty := alan.invite("Betty").via(in.peer())
			alan.post("/cancel", "").is("200")
			first := read[wire.Update](alan.post("/rematch", "")).Match
			equal(in, alan.match().RematchBy, []int{0})
			withdraw(in.enter(wire.Entry{Match: first, Token: alan.token}))

			second := read[wire.Update](betty.post("/rematch", "")).Match
			equal(in, []any{name, second.ID == first.ID, second.IsHost, second.Status}, []any{name, false, true, wire.StatusWaiting})
			old := alan.match()
			equal(in, []any{*old.RematchID, old.RematchBy, len(only[wire.RematchOfferedEvent](alan.events()))}, []any{second.ID, []int{2}, 2})
			accepted := read[wire.Update](alan.post("/rematch", "")).Match
			equal(in, []any{accepted.ID, accepted.Status}, []any{second.ID, wire.StatusActive})
		}
	})
}
