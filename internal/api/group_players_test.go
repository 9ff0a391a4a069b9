package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"digitduel/internal/arena/account"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// A backend is a token's way to one group.
type backend struct {
	*instance
	token, path string
}

func (in *instance) createGroup(token, body string) backend {
	in.Helper()
	entry := read[wire.GroupEntry](in.send("POST /v1/groups", token, body))
	return backend{instance: in, token: entry.Token, path: "/v1/groups/" + entry.Group.ID.String()}
}

// ask sends a request such as "GET /members" to the group.
func (b backend) ask(line, body string, headers ...string) answer {
	b.Helper()
	method, route, _ := strings.Cut(line, " ")
	return b.send(method+" "+b.path+route, b.token, body, headers...)
}

func (b backend) as(token string) backend {
	b.token = token
	return b
}

func (b backend) via(in *instance) backend {
	b.instance = in
	return b
}

func (b backend) put(id, name string) wire.GroupMember {
	b.Helper()
	return read[wire.GroupMember](b.ask("PUT /members/"+url.PathEscape(id), fmt.Sprintf(`{"name":%q}`, name)))
}

// admit adds a member, and returns a token of theirs.
func (b backend) admit(id, name string) string {
	b.Helper()
	b.put(id, name)
	return read[wire.IssuedToken](b.ask("POST /members/"+url.PathEscape(id)+"/tokens", "")).Token
}

func (b backend) newCode(id string) string {
	b.Helper()
	return *read[wire.GroupMember](b.ask("POST /members/"+id+"/code", "")).Code
}

func (in *instance) signingIn(code string) answer {
	in.Helper()
	return in.send("POST /v1/sign-ins", "", fmt.Sprintf(`{"code":%q}`, code))
}

// arrange returns a new match as its host has it.
func (b backend) arrange(body string) player {
	b.Helper()
	return b.enter(wire.Entry{Match: read[wire.Update](b.ask("POST /matches", body)).Match, Token: b.token})
}

func (b backend) results(query string) wire.GroupResultPage {
	b.Helper()
	b.applyResults()
	return read[wire.GroupResultPage](b.ask("GET /results"+query, ""))
}

func (in *instance) addToken(token, body string) wire.IssuedToken {
	in.Helper()
	return read[wire.IssuedToken](in.send("POST /v1/me/tokens", token, body))
}

func (in *instance) tokens(token string) []wire.Token {
	in.Helper()
	return read[wire.TokenList](in.send("GET /v1/me/tokens", token, "")).Tokens
}

func (in *instance) refuses(tokens ...string) {
	in.Helper()
	for _, token := range tokens {
		in.send("GET /v1/matches", token, "").is("401 unauthorized")
	}
}

// comesToRefuse is for an instance that must find out from the database.
func (in *instance) comesToRefuse(token string) {
	in.Helper()
	testkit.Eventually(in, "the token is refused", func() bool { return in.send("GET /v1/matches", token, "").status == http.StatusUnauthorized })
}

func (in *instance) count(from string) (rows int) {
	in.Helper()
	conn := in.db.SQL(in)
	defer func() { _ = conn.Close() }()
	equal(in, conn.QueryRowContext(in.Context(), `select count(*) from `+from).Scan(&rows), nil)
	return rows
}

// finishErasures moves the clock until all that were asked for have had their last pass.
func (in *instance) finishErasures() {
	in.Helper()
	in.clock.Advance(account.SettleTime)
	testkit.Eventually(in, "no erasure is under way", func() bool {
		equal(in, in.app.Erasures(in.Context()), nil)
		return in.count(`accounts where erased_at is not null`)+in.count(`rooms where deleted`) == 0
	})
}
