package api_test

import (
	"strings"
	"testing"

	"digitduel/internal/game"
	"digitduel/internal/wire"
)

func (p player) rematched() player {
	p.Helper()
	return p.enter(wire.Entry{Match: read[wire.Update](p.post("/rematch", "")).Match, Token: p.token})
}

func (a answer) saysRemoved() {
	a.t.Helper()
	equal(a.t, strings.Contains(a.is("403 not_in_match").problem().Detail, "removed you"), true)
}

func TestARemovedGuestStaysOutOfTheTableAndItsRematches(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.create(`{"players":["Alan"],"open_seats":2}`)
		early := host.invite("Early")
		host.remove(1).is("200")
		host.via(in.peer()).joining(early.token, "Another").saysRemoved()

		late, betty := host.invite("Late"), host.invite("Betty")
		host.remove(1).is("200")
		host.joining(late.token, "Late").saysRemoved()
		betty.resign()
		for _, out := range []player{early, late} {
			out.post("/rematch", "").saysRemoved()
		}
		next := betty.rematched()
		equal(in, next.match().OpenSeats, 1)
		late.post("/rematch", "").saysRemoved()
		m := host.rematched().match()
		equal(in, []any{m.Status, names(m)}, []any{wire.StatusActive, []string{"Betty", "Alan"}})
		next.resign()
		next.as(late.token).post("/rematch", "").saysRemoved()
	})
}

func TestAGuestWhoIsRemovedFromARematchCannotTakeOrOfferAnother(t *testing.T) {
	t.Parallel()
	host := onAnyStore(t).create(`{"players":["Alan"],"open_seats":2}`)
	rude, betty := host.invite("Rude"), host.invite("Betty")
	host.post("/cancel", "").is("200")
	offer := host.rematched()
	rude.rematched()
	equal(t, read[wire.Update](offer.remove(1)).Match.OpenSeats, 1)
	rude.post("/rematch", "").saysRemoved()

	offer.post("/cancel", "").is("200")
	rude.post("/rematch", "").saysRemoved()
	equal(t, betty.rematched().match().OpenSeats, 1)
	rude.post("/rematch", "").saysRemoved()
	equal(t, host.rematched().match().Status, wire.StatusActive)
}

func TestARematchNeedsSomeoneWhoWasNotRemoved(t *testing.T) {
	t.Parallel()
	host := onAnyStore(t).create(`{"players":["Alan"],"open_seats":1}`)
	host.invite("Rude")
	host.remove(1).is("200")
	host.post("/rematch", "").is("409 too_few_players")
}

func TestAHostWhoRemovesTheirOwnSeatMayComeBack(t *testing.T) {
	t.Parallel()
	host := onAnyStore(t).create(`{"players":["Alan","Betty"],"open_seats":1}`)
	host.remove(1).is("200")
	host.joining(host.token, "Betty").is("201")
}

func TestARemovalTakesAGuard(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host := in.create(`{"players":["Alan"],"open_seats":2}`)
	removing := func(name string) func(query string, headers ...string) answer {
		line := "DELETE " + host.path + "/players/" + host.invite(name).match().Players[1].ID.String()
		return func(query string, headers ...string) answer { return in.send(line+query, host.token, "", headers...) }
	}
	remove := removing("Rude")
	remove("?status=finished").blames("status")
	remove("?status=active").is("409 match_waiting")
	remove("?status=waiting", key, "k").is("200")
	remove("", key, "k").is("422 idempotency_key_reused")

	removeLate := removing("Betty")
	host.invite("Cy")
	removeLate("?status=waiting").is("409 match_active")
	equal(t, host.match().Players[1].Resigned, false)
	equal(t, remove("?status=waiting", key, "k").header.Get("Idempotent-Replayed"), "true")
}

func TestATableRemembersOnlyItsLatestRemovals(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host := in.create(`{"open_seats":2}`)
	hostOwner, _ := game.OwnerOf(host.token)
	var tokens []string
	for range 201 {
		token, owner := game.NewToken()
		joined, err := in.app.Game.Join(t.Context(), host.code, game.Caller{Owner: owner}, "Rude")
		equal(t, err, nil)
		_, err = in.app.Game.RemovePlayer(t.Context(), joined.Match.ID, game.Caller{Owner: hostOwner}, joined.Match.Players[0].ID, "")
		equal(t, err, nil)
		tokens = append(tokens, token)
	}
	host.joining(tokens[1], "Rude").saysRemoved()
	host.joining(tokens[0], "Rude").is("201")
}

func TestARoomsHostLetsTheRemovedJoinAgain(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom("")
		other := in.createRoom(host.token, `{"name":"Year 8"}`).joinWith(alan.token, "Alan")
		other.as(host.token).ask("DELETE /members/"+other.id, "").is("200")
		alan.beats(cy)
		for _, out := range []visitor{alan, betty} {
			host.ask("DELETE /members/"+out.id, "").is("200")
		}
		for range 2 {
			equal(in, len(read[wire.Room](host.ask("DELETE /removals", "")).Members), 1)
		}
		alan = host.joinWith(alan.token, "Alan")
		host.joinWith(betty.token, "Betty")
		equal(in, host.standings(), []string{"1 Cy 0", "1 Alan 0", "1 Betty 0"})
		other.joining(alan.token, "Alan").is("403 not_in_room")

		host.ask("DELETE /members/"+alan.id, "").is("200")
		host.joining(alan.token, "Alan").is("403 not_in_room")
	})
}

func TestAThousandRemovalsCloseARoomUntilTheyAreCleared(t *testing.T) {
	t.Parallel()
	in := onSQLite(t)
	host := in.createRoom("", `{"name":"Year 7"}`)
	in.db.Exec(t, `
		with recursive n (i) as (select 1 union all select i + 1 from n where i < 999)
		insert into removals select id, randomblob(32) from rooms, n`)
	host.ask("DELETE /members/"+host.join("Rude").id, "").is("200")
	host.joining("", "Betty").is("409 room_closed")
	host.ask("DELETE /removals", "").is("200")
	host.joining("", "Betty").is("201")
}
