package api_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func (p player) remove(seat int) answer {
	p.Helper()
	return p.send("DELETE "+p.path+"/players/"+p.match().Players[seat].ID.String(), p.token, "")
}

func TestAHostRemovesAPlayer(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.create(`{"players":["Alan"],"bots":["easy"],"open_seats":3}`)
		host.invite("Rude")
		freed := read[wire.Update](host.remove(2))
		left := only[wire.PlayerLeftEvent](freed.Events)[0]
		equal(in, []any{left.Name, left.Removed, freed.Match.OpenSeats}, []any{"Rude", true, 3})
		host.remove(1).blames("player_id")
		for _, id := range []string{left.PlayerID.String(), "rude"} {
			in.send("DELETE "+host.path+"/players/"+id, host.token, "").is("404 not_found")
		}

		host.invite("Away")
		betty := host.invite("Betty")
		host.post("/start", "").is("200")
		equal(in, read[wire.Update](host.remove(2)).Match.Status, wire.StatusActive)
		host.remove(2).is("409 already_resigned")
		betty.resign()
		equal(in, pluck(only[wire.PlayerResignedEvent](host.events()), func(e wire.PlayerResignedEvent) bool { return e.Removed }), []bool{true, false})
		equal(in, resignReasons(host.match()), []*string{nil, nil, new("removed"), new("resigned")})
	})
}

func resignReasons(m wire.Match) []*string {
	return pluck(m.Players, func(p wire.Player) *string { return p.ResignReason })
}

func TestTheOperatorsActsAreLoggedButNeverItsToken(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, withOperator)
	casual := in.create(`{"players":["Alan","Betty","Cy"],"rules":{"hidden_hands":true}}`).as(operatorToken)
	m := casual.match()
	equal(t, []any{m.IsHost, m.Players[0].Hand}, []any{false, wire.Digits(nil)})
	casual.delete().is("409 match_active")
	in.send("DELETE /v1/users/"+uuid.NewString(), operatorToken, "").is("404 not_found")

	host, alan, _, _ := in.startRoom("")
	room, user := host.as(operatorToken), in.newUser("Rude")
	roomID := room.room().ID.String()
	acts := []struct {
		answer
		subject string
	}{
		{casual.remove(0), m.Players[0].ID.String()},
		{casual.post("/cancel", ""), m.ID.String()},
		{casual.delete(), m.ID.String()},
		{in.send("DELETE /v1/users/"+user.id.String(), operatorToken, ""), user.id.String()},
		{room.ask("POST /start", ""), roomID},
		{room.ask("PATCH", `{"locked":true}`), roomID},
		{room.ask("PATCH /members/"+alan.id, `{"name":"Al"}`), alan.id},
		{room.ask("DELETE /members/"+alan.id, ""), alan.id},
		{room.ask("DELETE /removals", ""), roomID},
		{room.ask("POST /finish", ""), roomID},
		{room.ask("GET /results.xlsx", ""), roomID},
		{room.ask("GET /results.csv", ""), roomID},
		{room.ask("DELETE", ""), roomID},
	}
	equal(t, read[wire.Room](acts[4].answer).IsHost, false)
	var logged []string
	testkit.Eventually(t, "each act is logged", func() bool {
		logged = slices.DeleteFunc(strings.Split(in.log.String(), "\n"), func(line string) bool { return !strings.Contains(line, "operator acted") })
		return len(logged) >= len(acts)
	})
	equal(t, len(logged), len(acts))
	for i, act := range acts {
		if act.status >= 300 || !strings.Contains(logged[i], act.subject) || !strings.Contains(logged[i], act.header.Get("X-Request-Id")) {
			t.Errorf("act %d got %d, and was logged as %s", i, act.status, logged[i])
		}
	}
	equal(t, strings.Contains(in.log.String(), operatorToken[3:]), false)
}

func TestAMatchThatTheOperatorCancelsCountsForNobody(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		for _, p := range []player{alan.meets(betty), alan.beginDaily()} {
			p.as(operatorToken).post("/cancel", "").is("200")
			in.applyResults()
			p.as(operatorToken).delete().is("204")
		}
		equal(in, []any{alan.me().Rating, len(betty.me().Recent), alan.queue("PUT").Status}, []any{1500, 0, "waiting"})
		refused := in.send("POST /v1/daily", alan.token, "").is("404 not_found")
		equal(in, strings.Contains(refused.problem().Detail, "today's attempt"), true)
	}, withOperator)
}

func TestNobodyWinsByRemovingTheirOpponent(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, withOperator)
	countsForNobody := func(p player) {
		t.Helper()
		in.applyResults()
		m := p.match()
		equal(t, []any{*m.FinishReason, m.Winners}, []any{"cancelled", []int{}})
	}
	host, alan, betty, _ := in.startRoom("")
	teacher := host.joinWith(host.token, "Teacher")
	p := teacher.meets(alan).dealt()
	host.ask("DELETE /members/"+alan.id, "").is("200")
	countsForNobody(p)
	equal(t, host.standings(), []string{"1 Betty 0", "1 Cy 0", "1 Teacher 0"})

	teacher.meets(betty)
	host.ask("DELETE /members/"+teacher.id, "").is("200") // leaving still loses
	in.applyResults()
	equal(t, host.standings(), []string{"1 Betty 2", "2 Cy 0"})

	in.send("PUT /v1/me", operatorToken, `{"name":"Operator"}`).is("200")
	operator, rival := person{instance: in, token: operatorToken}, in.newUser("Rival")
	p = operator.meets(rival)
	p.remove(1).is("200")
	countsForNobody(p)
	p = operator.meets(rival)
	in.send("DELETE /v1/users/"+rival.id.String(), operatorToken, "").is("204")
	countsForNobody(p)
	equal(t, []any{operator.me().Rating, names(p.match())}, []any{1500, []string{"Operator", "Former player"}})
}
