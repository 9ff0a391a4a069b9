package api_test

import (
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// manageAccount treats a token from before there were accounts as the first of one.
func (in *instance) manageAccount(then snapshot) {
	in.applyResults()
	phone := in.addToken(alansToken, "").Token
	in.send("DELETE /v1/me/tokens", phone, "").is("204")
	in.refuses(alansToken)
	equal(in, in.send("POST /v1/matches", phone, storedLobby, key, "lobby").header.Get("Location"), then.Paths["waiting"])
	exported := in.send("GET /v1/me/export", phone, "").is("200")
	for _, path := range then.Paths {
		equal(in, strings.Contains(string(exported.body), strings.TrimPrefix(path, "/v1/matches/")), true)
	}

	in.send("POST /v1/me/erasure", phone, "").is("202")
	in.finishErasures()
	in.dumpLacks("Alan", "Zoë", "Year 7", "7 ÷ 2")
	equal(in, names(player{instance: in, token: bettysToken, path: then.Paths["finished"]}.match()), []string{"Former player", "Hard Bot", "Betty"})
}

func TestAnImportBringsAccountsAndGroups(t *testing.T) {
	t.Parallel()
	from, clock := testkit.SQLite(t), &testkit.Clock{}
	var host backend
	var match player
	var member, withdrawn, code string
	answers := map[string]string{}
	readAll := func(in *instance, each func(path, body string)) {
		for _, path := range []string{"/v1/me/export", host.path + "/members", host.path + "/results", host.path + "/members/a%5Cb/export"} {
			each(path, string(in.send("GET "+path, host.token, "").is("200").body))
		}
	}
	t.Run("on SQLite", func(t *testing.T) { // which stops the instance as it ends
		in := start(t, from, clock, withOperator)
		rude := in.newUser("Rude")
		rude.moderate(`{"name":"Player 7","hidden":true}`)
		host = backend{in, rude.token, in.send("POST /v1/groups", rude.token, `{"name":"App","strangers":true}`, key, "k").header.Get("Location")}
		member, withdrawn = host.admit(`a\b`, "李雷"), host.admit("u-2", "Betty")
		code = host.newCode("u-2")
		in.addToken(host.token, `{"label":"Tablet","minutes":60}`)
		host.arrange(`{"members":["a\\b","u-2"]}`).as(member).resign()
		match = host.arrange(`{"members":["a\\b","u-2"]}`)
		equal(t, len(host.results("").Results), 1)

		gone, lobby := in.newToken(), in.create(`{"open_seats":2}`)
		lobby.joining(gone, "Zebedee").is("201")
		lobby.as(gone).resign()
		readAll(in, func(path, body string) { answers[path] = body })
		in.send("POST /v1/me/erasure", gone, "").is("202")
	})

	in := start(t, imported(t, from), clock)
	readAll(in, func(path, body string) { equal(t, body, answers[path]) })
	in.refuses(withdrawn)
	equal(t, in.send("POST /v1/groups", host.token, `{"name":"App","strangers":true}`, key, "k").header.Get("Location"), host.path)
	match.via(in).as(read[wire.SignIn](in.signingIn(code)).Token).resign()
	equal(t, host.via(in).results("?after=1").Results[0].Seq, 2)
	host.via(in).ask("DELETE /members/a%5Cb/tokens", "").is("204")
	in.refuses(member)
	in.finishErasures()
	in.dumpLacks("Zebedee")
}
