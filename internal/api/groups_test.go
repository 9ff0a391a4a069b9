package api_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/account"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestCreatingAndListingGroups(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token, instances, ids := in.newToken(), []*instance{in, in.peer()}, map[uuid.UUID]bool{}
		for _, a := range race(6, func(i int) answer { return instances[i%2].send("POST /v1/groups", token, `{"name":"App"}`, key, "k") }) {
			ids[read[wire.GroupEntry](a).Group.ID] = true
		}
		equal(in, len(ids), 1)
		in.send("POST /v1/groups", token, `{"name":"App","strangers":true}`, key, "k").is("422 idempotency_key_reused")
		in.send("POST /v1/groups", token, `{}`).blames("name")
		create := func(i int) answer { return instances[i%2].send("POST /v1/groups", token, `{"name":"Class"}`) }
		for i := range 91 {
			create(i).is("201")
		}
		equal(in, tally(race(10, create)), map[string]int{"201": 8, "409 limit_reached": 2})
		again := in.send("POST /v1/groups", token, `{"name":"App"}`, key, "k").is("201")
		equal(in, again.header.Get("Idempotent-Replayed"), "true")

		first := read[wire.GroupPage](in.send("GET /v1/groups?limit=99", token, ""))
		rest := read[wire.GroupPage](in.send("GET /v1/groups?cursor="+*first.NextCursor, token, ""))
		want := wire.Group{ID: read[wire.GroupEntry](again).Group.ID, Name: "App", IsHost: true, CreatedAt: in.clock.Now()}
		equal(in, rest, wire.GroupPage{Groups: []wire.Group{want}})

		host := backend{in, token, again.header.Get("Location")}
		member := host.admit("u-1", "Ada")
		host.ask("PATCH", `{"strangers":true}`).is("200")
		host.ask("PATCH", `{"name":""}`).blames("name")
		want.Name, want.Strangers, want.MemberCount = "My app", true, 1
		equal(in, read[wire.Group](host.ask("PATCH", `{"name":"My app"}`)), want)
		want.IsHost, want.You = false, &wire.Membership{ExternalID: "u-1", Name: "Ada"}
		equal(in, read[wire.GroupPage](in.send("GET /v1/groups", member, "")).Groups, []wire.Group{want})
	})
}

func TestAMemberIsKnownByTheHostsOwnID(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, peer := in.createGroup("", `{"name":"App"}`), in.peer()
		race(6, func(i int) answer {
			return host.via([]*instance{in, peer}[i%2]).ask("PUT /members/u-1", `{"name":"Ada"}`).is("200")
		})
		ids := []string{"u-1", "U-1", "ada@example.com", "auth0|5f/7c", "100%", "%41", "a b+c?d#e", "李雷", "tokens", strings.Repeat("é", 128)}
		for _, id := range ids {
			equal(in, host.put(id, "Ada"), wire.GroupMember{ExternalID: id, Name: "Ada", CreatedAt: in.clock.Now()})
		}
		equal(in, read[wire.GroupMember](host.ask("PUT /members/ada%40example%2Ecom", `{"name":"Ada L"}`)).ExternalID, ids[2])
		for _, id := range []string{strings.Repeat("x", 129), "a%00", "%ff"} {
			host.ask("PUT /members/"+id, fmt.Sprintf(`{"name":"%065d"}`, 0)).blames("external_id", "name")
			host.ask("GET /members/"+id+"/export", "").blames("external_id")
		}
		host.ask("POST /members/nobody/tokens", "").is("404 not_found")

		var listed []string
		for cursor := new(""); cursor != nil; {
			page := read[wire.GroupMemberPage](host.ask("GET /members?limit=3&cursor="+*cursor, ""))
			listed, cursor = append(listed, pluck(page.Members, func(m wire.GroupMember) string { return m.ExternalID })...), page.NextCursor
		}
		equal(in, []any{listed, read[wire.Group](host.ask("GET", "")).MemberCount}, []any{ids, len(ids)})
	})
}

func TestAMembersTokensAndCode(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createGroup("", `{"name":"Year 7"}`)
		oldest := host.admit("u-1", "Ada")
		equal(in, *in.tokens(oldest)[0].ExpiresAt, in.clock.Now().Add(12*time.Hour))
		host.ask("POST /members/u-1/tokens", `{"minutes":0}`).blames("minutes")
		in.clock.Advance(time.Second)
		var latest wire.IssuedToken
		for range account.MaxTokens {
			latest = read[wire.IssuedToken](host.ask("POST /members/u-1/tokens", `{"minutes":5}`))
		}
		in.refuses(oldest)
		equal(in, []any{len(in.tokens(latest.Token)), *latest.ExpiresAt}, []any{50, in.clock.Now().Add(5 * time.Minute)})

		code := host.newCode("u-1")
		in.refuses(latest.Token)
		equal(in, []any{len(code), *host.put("u-1", "Ada L").Code}, []any{10, code})
		signedIn := read[wire.SignIn](in.signingIn(" " + strings.ToLower(code[:5]+"-"+code[5:])))
		equal(in, []any{signedIn.ExpiresAt, signedIn.Group}, []any{in.clock.Now().Add(12 * time.Hour), read[wire.Group](host.as(signedIn.Token).ask("GET", ""))})
		equal(in, *signedIn.Group.You, wire.Membership{ExternalID: "u-1", Name: "Ada L"})

		host.ask("DELETE /members/u-1/tokens", "").is("204")
		in.refuses(signedIn.Token)
		in.signingIn(code).is("201")
		next := host.newCode("u-1")
		in.signingIn(code).is("404 not_found")
		in.signingIn("").blames("code")
		for _, secret := range []string{code, next, oldest, signedIn.Token, host.token, "u-1"} {
			equal(in, strings.Contains(in.log.String()+string(in.send("GET /metrics", "", "").body), secret), false)
		}
	})
}

func TestWrongCodesForSigningInShareTheLimitOnGuesses(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(6000))
	host := in.createGroup("", `{"name":"Year 7"}`)
	host.put("u-1", "Ada")
	code := host.newCode("u-1")
	for range 30 {
		in.signingIn("2222222222").is("404 not_found")
		in.send("GET /v1/lobbies/UUUUUU", "", "").is("404 not_found")
	}
	in.signingIn(code).is("429 rate_limited")
}

func TestAMemberHasTheHostsNameAmongOthers(t *testing.T) {
	t.Parallel()
	const long, short = "Augusta Ada King, Countess of Lovelace", "Augusta Ada King, Countess of Lo"
	const numbered = "Augusta Ada King, Countess of 2"
	onBothStores(t, func(in *instance) {
		host := in.createGroup("", `{"name":"App","strangers":true}`)
		ada, twin := host.admit("u-1", long), host.admit("u-2", long)
		equal(in, names(host.arrange(`{"members":["u-2","u-1"],"bots":["easy"]}`).match()), []string{short, numbered, "Easy Bot"})
		equal(in, names(in.createWith(ada, sample).match()), []string{"Alan", "Betty"})

		lobby := in.createWith(ada, `{"players":["Rude"],"open_seats":1}`)
		for _, sent := range []string{"Ruder", ""} {
			equal(in, names(read[wire.Entry](lobby.joining(twin, sent)).Match), []string{short, numbered})
		}
		var users []person
		for _, token := range []string{ada, twin} {
			u := read[wire.UserEntry](in.send("PUT /v1/me", token, `{"name":"Rude"}`)).User
			equal(in, u.Name, long)
			users = append(users, person{in, token, u.ID})
		}
		equal(in, names(users[0].beats(users[1]).match()), []string{short, numbered})

		open, finished := in.createRoom(ada, `{"name":"Club"}`), in.createRoom("", `{"name":"Old club"}`)
		own := open.joinWith(ada, "Rude")
		open.joinWith(twin, "")
		open.ask("PATCH /members/"+own.id, `{"name":"Rude"}`).is("200")
		equal(in, open.standings(), []string{"1 " + short + " 0", "1 " + numbered + " 0"})
		finished.joinWith(twin, "Rude")
		finished.ask("POST /finish", "").is("200")

		equal(in, *host.put("u-2", "Grace").UserID, users[1].id)
		equal(in, []string{users[1].me().Name, open.standings()[1], finished.standings()[0]}, []string{"Grace", "1 Grace 0", "1 " + short + " 0"})
		lobby.resign()
		lobby.post("/rematch", "").is("200")
		equal(in, names(read[wire.Update](lobby.as(twin).post("/rematch", "")).Match), []string{short, "Grace"})

		host.ask("PATCH", `{"strangers":false}`).is("200")
		lobby.post("/rematch", "").is("403 not_allowed")
		own.ask("PUT /queue", "").is("403 not_allowed")
		own.ask("DELETE /members/"+own.id, "").is("200")
		practice := in.createWith(ada, `{"players":["Me"],"bots":["easy"]}`)
		practice.resign()
		equal(in, names(read[wire.Update](practice.post("/rematch", "")).Match), []string{"Me", "Easy Bot"})
	})
}

func TestAMemberRetakesEachOfTheirSeatsInARematch(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host := in.createGroup("", `{"name":"App","strangers":true}`)
	ada, bob := host.admit("u-1", "Ada"), host.admit("u-2", "Bob")
	old := in.createWith(ada, `{"players":["One","Two"],"open_seats":2}`)
	old.joining(bob, "").is("201")
	old.joining("", "Cy").is("201")
	old.post("/cancel", "").is("200")
	old.as(bob).post("/rematch", "").is("200")
	for _, name := range []string{"Ada", "Grace"} {
		host.put("u-1", name)
		equal(in, names(read[wire.Update](old.post("/rematch", "")).Match), []string{"Bob", "Ada", "Ada 2"})
	}
}

func TestDeletingAGroupErasesItsMembers(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, other := in.createGroup("", `{"name":"Zebedee's class"}`), in.createGroup("", `{"name":"App"}`)
		var tokens []string
		for i := range 25 {
			tokens = append(tokens, host.admit(fmt.Sprint("zeb-", i), "Zebedee"))
		}
		code, kept := host.newCode("zeb-0"), other.admit("u-1", "Ada")
		in.createWith(tokens[1], `{"players":["Zebedee"],"bots":["easy"]}`)
		host.arrange(`{"members":["zeb-1","zeb-2"]}`).post("/cancel", "").is("200")
		equal(in, len(host.results("").Results), 1)
		active := host.arrange(`{"members":["zeb-1","zeb-2"]}`)

		in.send("POST /v1/me/erasure", host.token, "").is("409 hosts_group")
		host.ask("DELETE", "").is("202")
		host.ask("GET", "").is("404 not_found")
		in.signingIn(code).is("404 not_found")
		in.send("POST /v1/me/erasure", host.token, "").is("202")
		for _, token := range tokens {
			in.comesToRefuse(token)
		}
		in.finishErasures()
		testkit.Eventually(in, "the group is gone", func() bool { return in.count("groups") == 1 })
		in.dumpLacks("Zebedee", "zeb-", code, strings.TrimPrefix(host.path, "/v1/groups/"))
		active.as("").get("").is("404 not_found")
		other.as(kept).ask("GET", "").is("200")
	})
}
