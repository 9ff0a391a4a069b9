package api_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"digitduel/internal/arena/user"
	"digitduel/internal/wire"
)

func (p person) moderate(body string) wire.User {
	p.Helper()
	return read[wire.User](p.send("PATCH /v1/users/"+p.id.String(), operatorToken, body))
}

func TestTheOperatorFindsUsersByTheStartOfANameInAnyCase(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		for _, name := range []string{"Émile Zola", "émile", "Emil", "ΣΟΦΙΑΣ", "İpek", "100% _'", "1000", "李雷"} {
			in.newUser(name)
		}
		in.send("DELETE /v1/me", in.newUser("Émilie").token, "").is("204")
		find := func(start, more string) answer {
			return in.send("GET /v1/users?name="+url.QueryEscape(start)+more, operatorToken, "")
		}
		for start, want := range map[string][]string{
			"ÉMIL": {"émile", "Émile Zola"}, " e\u0301mile z": {"Émile Zola"}, "σοφιας": {"ΣΟΦΙΑΣ"}, "ip": {"İpek"},
			"100% _'": {"100% _'"}, "10_": nil, "%": nil, "李": {"李雷"}, "mile": nil,
		} {
			equal(in, pluck(read[wire.UserList](find(start, "")).Users, func(u wire.User) string { return u.Name }), want)
		}
		equal(in, len(read[wire.UserList](find("é", "&limit=1")).Users), 1)
		for _, bad := range []string{"", "\x00", "\xff"} {
			find(bad, "").blames("name")
		}
		in.send("GET /v1/users?name=e", in.addToken(operatorToken, "").Token, "").is("403 not_operator")
	}, withOperator)
}

func TestANameFromTheOperatorStays(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createGroup("", `{"name":"App","strangers":true}`)
		member := read[wire.UserEntry](in.send("PUT /v1/me", host.admit("u-1", "Rude member"), `{"name":"x"}`))
		rude, betty := in.newUser("Rude"), in.newUser("Betty")
		finished, active := rude.beats(betty), rude.meets(betty).dealt()
		active.play("")
		in.send("PATCH /v1/users/"+rude.id.String(), operatorToken, `{"name":" "}`).blames("name")
		equal(in, rude.moderate(`{"name":"Player 7"}`).Name, "Player 7")
		equal(in, [][]string{names(finished.match()), names(active.as(betty.token).play("").Match)}, slices.Repeat([][]string{{"Player 7", "Betty"}}, 2))

		equal(in, rude.moderate(`{"hidden":true}`).Name, "Player 7")
		for range 2 {
			u := read[wire.UserEntry](in.send("PUT /v1/me", rude.token, `{"name":"Ruder"}`)).User
			equal(in, []any{u.Name, *u.Hidden}, []any{"Player 7", true})
			in.send("DELETE /v1/me", rude.token, "").is("204")
		}

		person{instance: in, id: member.User.ID}.moderate(`{"name":"Player 8"}`)
		host.put("u-1", "Ruder member")
		equal(in, read[wire.UserEntry](in.send("PUT /v1/me", member.Token, `{"name":"x"}`)).User.Name, "Player 8")
	}, withOperator)
}

func TestAHiddenUserIsInNoRanking(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		cheat, betty := in.newUser("Cheat"), in.newUser("Betty")
		for range user.ProvisionalMatches {
			cheat.beats(betty)
		}
		cheat.winsDaily()
		betty.winsDaily()
		rankings := func() []any {
			day := betty.daily("")
			return []any{
				pluck(in.leaders(""), func(l wire.Leader) string { return l.Name }), pluck(day.Leaders, func(l wire.DailyLeader) string { return l.Name }),
				day.Finishers, *day.You.Rank, cheat.daily("").You.Rank,
			}
		}
		both := rankings()
		equal(in, both, []any{[]string{"Cheat", "Betty"}, []string{"Cheat", "Betty"}, 2, 2, new(1)})
		equal(in, *cheat.moderate(`{"hidden":true}`).Hidden, true)
		cheat.beats(betty)
		equal(in, rankings(), []any{[]string{"Betty"}, []string{"Betty"}, 1, 1, (*int)(nil)})
		for token, want := range map[string]*bool{betty.token: nil, cheat.token: new(true), operatorToken: new(true)} {
			equal(in, read[wire.User](in.send("GET /v1/users/"+cheat.id.String(), token, "")).Hidden, want)
		}
		cheat.moderate(`{"hidden":false}`)
		equal(in, rankings(), both)
	}, withOperator)
}

func TestTheOperatorErasesAUserAndGainsNothingByIt(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, withOperator)
	in.send("PUT /v1/me", operatorToken, `{"name":"Operator"}`).is("200")
	operator, rival := person{instance: in, token: operatorToken}, in.newUser("Zebedee")
	host, p := in.createGroup(rival.token, `{"name":"Zebedee's"}`), operator.meets(rival)
	erase := "POST /v1/users/" + rival.id.String() + "/erasure"
	in.send(erase, operatorToken, "").is("409 hosts_group")
	host.as(operatorToken).ask("DELETE", "").is("202")
	in.send(erase, operatorToken, "").is("202")
	in.refuses(rival.token)
	in.finishErasures()
	in.dumpLacks("Zebedee")
	equal(t, []any{*p.match().FinishReason, strings.Count(in.log.String(), "operator acted")}, []any{"cancelled", 2})
}
