package api_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"digitduel/internal/api"
	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/wire"
)

// groupTable has the routes of accounts and groups, and the older ones whose answer depends on them. The callers
// are: no token, a withdrawn one, a stranger, the operator, another group's host, that group's member (who may
// meet strangers), a member of the path's group who may not, that group's host by a token that expires, and
// its host. The path's member is that member, who has seat 0 of its match, and the path's user is the stranger.
var groupTable = []struct{ route, body, want string }{
	{"GET /v1/site", "", "200 200 200 200 200 200 200 200 200"},
	{"POST /v1/tokens", "", "201 token 201 201 201 201 201 201 201"},
	{"POST /v1/expressions/check", `{"expression":"1"}`, "200 200 200 200 200 200 200 200 200"},

	{"POST /v1/me/tokens", "", "token token 201 201 201 barred barred barred 201"},
	{"GET /v1/me/tokens", "", anyToken},
	{"DELETE /v1/me/tokens", "", "token token 204 204 204 barred barred barred 204"},
	{"DELETE /v1/me/tokens/{id}", "", "token token none none none barred barred barred 204"},
	{"DELETE /v1/me/tokens/current", "", "token token 204 204 204 204 204 204 204"},
	{"GET /v1/me/export", "", anyToken},
	{"POST /v1/me/erasure", "", "token token 202 202 hosts barred barred barred hosts"},

	{"GET /v1/users", "", "token token op 200 op op op op op"},
	{"PATCH /v1/users/{id}", `{"hidden":true}`, "token token op 200 op op op op op"},
	{"GET /v1/users/{id}/export", "", "token token op 200 op op op op op"},
	{"POST /v1/users/{id}/erasure", "", "token token op 202 op op op op op"},

	{"POST /v1/groups", `{"name":"App"}`, "201 token 201 201 201 barred barred barred 201"},
	{"GET /v1/groups", "", anyToken},
	{"GET /v1/groups/{id}", "", "token token none none none none 200 barred 200"},
	{"PATCH /v1/groups/{id}", `{"name":"App"}`, groupHost + "200"},
	{"DELETE /v1/groups/{id}", "", "token token none 202 none none host barred 202"},
	{"GET /v1/groups/{id}/members", "", groupHost + "200"},
	{"PUT /v1/groups/{id}/members/{external_id}", `{"name":"Di"}`, groupHost + "200"},
	{"DELETE /v1/groups/{id}/members/{external_id}", "", groupHost + "202"},
	{"GET /v1/groups/{id}/members/{external_id}/export", "", groupHost + "200"},
	{"POST /v1/groups/{id}/members/{external_id}/tokens", "", groupHost + "201"},
	{"DELETE /v1/groups/{id}/members/{external_id}/tokens", "", groupHost + "204"},
	{"POST /v1/groups/{id}/members/{external_id}/code", "", groupHost + "200"},
	{"POST /v1/groups/{id}/matches", `{"members":["u-1"],"bots":["easy"]}`, groupHost + "201"},
	{"GET /v1/groups/{id}/results", "", groupHost + "200"},
	{"GET /v1/groups/{id}/rooms", "", "token token none none none none 200 barred 200"},
	{"GET /v1/groups/{id}/progress", "", groupHost + "200"},
	{"GET /v1/groups/{id}/progress.xlsx", "", groupHost + "200"},
	{"POST /v1/sign-ins", `{"code":"{member_code}"}`, "201 token 201 201 201 201 201 201 201"},

	{"GET /v1/matches/{id}", "", insiders},
	{"GET /v1/matches/{id}/events", "", insiders},
	{"GET /v1/matches/{id}/stream", "", insiders},
	{"GET /v1/matches/{id}/games/1", "", insiders},
	{"POST /v1/matches/{id}/expressions", `{"expression":"0"}`, outsiders + "200 seat seat"},
	{"POST /v1/matches/{id}/skips", "", outsiders + "200 seat seat"},
	{"POST /v1/matches/{id}/resignations", "", outsiders + "200 seat seat"},
	{"POST /v1/matches/{id}/start", "", outsiders + "host active active"},
	{"POST /v1/matches/{id}/cancel", "", outsiders + "host 200 200"},
	{"POST /v1/matches/{id}/rematch", "", outsiders + "rematch seat seat"},
	{"DELETE /v1/matches/{id}/players/{player_id}", "", outsiders + "host host host"},
	{"DELETE /v1/matches/{id}", "", outsiders + "host active active"},

	{"POST /v1/matches", `{"players":["Di"],"bots":["easy"]}`, "201 token 201 201 201 201 201 201 201"},
	{"POST /v1/matches", `{"players":["Di"],"open_seats":1}`, unconfined},
	{"GET /v1/lobbies/{code}", "", "200 token 200 200 200 200 barred 200 200"},
	{"POST /v1/lobbies/{code}/players", `{"name":"{name}"}`, unconfined},
	{"PUT /v1/me", `{"name":"Di"}`, "200 token 200 200 200 200 barred 200 200"},
	{"GET /v1/me/stream", "", anyToken},
	{"PUT /v1/queue", "", "token token 200 user user user barred user user"},
	{"DELETE /v1/queue", "", "token token 200 user user user barred user user"},
	{"POST /v1/daily", "", "token token 201 user user user barred user user"},
	{"GET /v1/daily", "", "200 token 200 200 200 200 barred 200 200"},
	{"POST /v1/rooms", `{"name":"Club"}`, unconfined},
	{"POST /v1/rooms/join", `{"code":"{room_code}","name":"{name}"}`, unconfined},
	{"GET /v1/rooms/{id}", "", "200 token 200 200 200 200 barred 200 200"},
	{"GET /v1/rooms/{id}/stream", "", "200 token 200 200 200 200 barred 200 200"},
	{"PUT /v1/rooms/{id}/queue", "", "token token room room room room barred room room"},
}

const (
	anyToken   = "token token 200 200 200 200 200 200 200"
	outsiders  = "token token none none none none "
	groupHost  = outsiders + "host barred "
	insiders   = "none token none none none none 200 200 200"
	unconfined = "201 token 201 201 201 201 barred 201 201"
)

// secret finds a token, a member's code, and the host's id for a member.
var secret = regexp.MustCompile(`dd_[\w-]{43}|[^.\w][0-9A-Z]{10}\b|u-1\b`)

// newGroupScene has an operator of its own, since some rows end that token.
func (in *instance) newGroupScene() (*instance, scene) {
	operator, hash := game.NewToken()
	at := in.withSettings(func(c *api.Config) { c.Operator = account.Hash(hash) })
	host, other, stranger := in.createGroup("", `{"name":"Year 7"}`), in.createGroup("", `{"name":"App","strangers":true}`), in.newUser("Sam")
	host.put("u-1", "Alan")
	code, expiring := host.newCode("u-1"), in.addToken(host.token, `{"minutes":60}`)
	member, withdrawn := read[wire.SignIn](in.signingIn(code)).Token, in.addToken(host.token, "")
	in.send("DELETE /v1/me/tokens/current", withdrawn.Token, "").is("204")
	match := host.arrange(`{"members":["u-1"],"bots":["easy"],"seed":"demo-58158","rules":{"race":true,"starting_hand_size":12}}`)
	match.as(member).playBest(match.as(member).match())
	lobby, room := in.create(`{"open_seats":8}`), in.createRoom("", `{"name":"Club"}`)
	return at, scene{
		tokens: []string{"", withdrawn.Token, stranger.token, operator, other.token, other.admit("u-1", "Olga"), member, expiring.Token, host.token},
		fill: strings.NewReplacer(
			"/v1/groups/{id}", host.path, "{external_id}", "u-1", "{member_code}", code, "/v1/me/tokens/{id}", "/v1/me/tokens/"+in.tokens(host.token)[0].ID.String(),
			"/v1/users/{id}", "/v1/users/"+stranger.id.String(), "/v1/users", "/v1/users?name=s", "/v1/matches/{id}", match.path,
			"{player_id}", match.match().Players[0].ID.String(), "{code}", lobby.code, "/v1/rooms/{id}", room.path, "{room_code}", room.code),
		state: func() string {
			return fmt.Sprintf("%s%s%s%s", host.ask("GET /members", "").body, match.get("").body, lobby.get("").body, in.send("GET /v1/me/tokens", member, "").body)
		},
	}
}

func TestEveryGroupRouteAgainstEveryCaller(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		at, s := in.newGroupScene()
		for _, row := range groupTable {
			wants := pluck(strings.Fields(row.want), outcomes.Replace)
			try := func(caller int) {
				body := strings.ReplaceAll(s.fill.Replace(row.body), "{name}", fmt.Sprint("Caller ", caller))
				if got := at.send(s.fill.Replace(row.route), s.tokens[caller], body).outcome(); got != wants[caller] {
					in.Errorf("%s, caller %d: got %s, want %s", row.route, caller, got, wants[caller])
				}
			}
			var changers []int
			before := s.state()
			for caller := range s.tokens {
				if wants[caller][0] == '4' || strings.HasPrefix(row.route, "GET") {
					try(caller)
				} else {
					changers = append(changers, caller)
				}
			}
			equal(in, s.state(), before)
			// Callers who add something, or change only what is their own, do not get in each other's way.
			for i, caller := range changers {
				try(caller)
				if i == len(changers)-1 || wants[caller] != "201" && strings.Contains(row.route, "{") {
					at, s = in.newGroupScene()
				}
			}
		}
		equal(in, strings.Contains(in.log.String(), "operator acted"), true)
		equal(in, secret.FindAllString(in.log.String(), 3), nil)
	})
}
