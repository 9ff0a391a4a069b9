package api_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
)

// arenaTable has the routes above a match, and the old ones for each other kind of match,
// which may have finished. The callers are: no token, a malformed one, a stranger, a user
// who is in no match, the operator, a removed member, the one who plays seat 0 (a user and
// a member), another member, and the room's host. A path's user, member and player is seat 0's.
// A word stands for one of outcomes, or else is a status.
var arenaTable = []struct{ route, kind, body, want string }{
	{"PUT /v1/me", "", `{"name":"Di"}`, "200 token 200 200 200 200 200 200 200"},
	{"GET /v1/me", "", "", "token token none 200 none none 200 none none"},
	{"DELETE /v1/me", "", "", "token token 204 204 204 204 204 204 204"},
	{"GET /v1/me/stream", "", "", "token token 200 200 200 200 200 200 200"},
	{"GET /v1/users/{id}", "", "", everyone},
	{"DELETE /v1/users/{id}", "", "", "token token op op 204 op op op op"},
	{"GET /v1/leaderboard", "", "", everyone},
	{"PUT /v1/queue", "", "", "token token user 200 user user 200 user user"},
	{"DELETE /v1/queue", "", "", "token token user 200 user user 200 user user"},
	{"POST /v1/daily", "", "", "token token user 201 user user 201 user user"},
	{"GET /v1/daily", "", "", everyone},

	{"POST /v1/rooms", "", `{"name":"Club"}`, "201 token 201 201 201 201 201 201 201"},
	{"GET /v1/me/rooms", "", "", "token token 200 200 200 200 200 200 200"},
	{"GET /v1/rooms", "", "", "token token 200 200 200 200 200 200 200"},
	{"POST /v1/rooms/join", "", `{"code":"{code}","name":"Di"}`, "201 token 201 201 201 room 201 201 201"},
	{"GET /v1/rooms/{id}", "", "", everyone},
	{"GET /v1/rooms/{id}/stream", "", "", everyone},
	{"PUT /v1/rooms/{id}/queue", "", "", "token token room room room room 200 200 room"},
	{"DELETE /v1/rooms/{id}/queue", "", "", "token token room room room room 200 200 room"},
	{"POST /v1/rooms/{id}/start", "", "", roomHost},
	{"POST /v1/rooms/{id}/finish", "", "", roomHost},
	{"PATCH /v1/rooms/{id}", "", `{"locked":true}`, roomHost},
	{"PATCH /v1/rooms/{id}/members/{member_id}", "", `{"name":"Di"}`, roomHost},
	{"GET /v1/rooms/{id}/members/{member_id}/turns", "", "", "token token host host host host 200 host 200"},
	{"DELETE /v1/rooms/{id}/removals", "", "", roomHost},
	{"GET /v1/rooms/{id}/results.xlsx", "", "", roomHost},
	{"GET /v1/rooms/{id}/results.csv", "", "", roomHost},
	{"DELETE /v1/rooms/{id}/members/{member_id}", "", "", "token token host host 200 host 200 host 200"},
	{"DELETE /v1/rooms/{id}", "", "", "token token host host 204 host host host 204"},

	{"GET /v1/matches/{id}", "rated daily room", "", everyone},
	{"GET /v1/matches/{id}/events", "rated daily room", "", everyone},
	{"GET /v1/matches/{id}/stream", "rated daily room", "", everyone},
	{"POST /v1/matches/{id}/expressions", "rated daily room", `{"expression":"0"}`, ownSeat},
	{"POST /v1/matches/{id}/skips", "rated daily room", "", ownSeat},
	{"POST /v1/matches/{id}/resignations", "rated daily room", "", ownSeat},
	{"POST /v1/matches/{id}/start", "rated daily", "", "token token host host host host host host host"},
	{"POST /v1/matches/{id}/start", "room", "", "token token host host host host host host active"},
	{"POST /v1/matches/{id}/cancel", "rated daily", "", operatorOnly},
	{"POST /v1/matches/{id}/cancel", "room", "", roomHost},
	{"DELETE /v1/matches/{id}/players/{player_id}", "rated daily room", "", operatorOnly},
	{"POST /v1/matches/{id}/rematch", "rated-finished daily-finished room-finished", "", "token token seat seat seat seat rematch seat seat"},
	{"DELETE /v1/matches/{id}", "rated daily", "", "token token host host active host host host host"},
	{"DELETE /v1/matches/{id}", "rated-finished daily-finished", "", "token token host host 204 host host host host"},
	{"DELETE /v1/matches/{id}", "room room-finished", "", "token token host host whole host host host whole"},
}

const (
	everyone     = "200 token 200 200 200 200 200 200 200"
	roomHost     = "token token host host 200 host host host 200"
	operatorOnly = "token token host host 200 host host host host"
	ownSeat      = "token token seat seat seat seat 200 seat seat"
)

var outcomes = strings.NewReplacer(
	"barred", "403 not_allowed", "hosts", "409 hosts_group",
	"token", "401 unauthorized", "none", "404 not_found", "op", "403 not_operator", "user", "409 no_user", "room", "403 not_in_room",
	"host", "403 not_host", "seat", "403 not_in_match", "active", "409 match_active", "rematch", "409 no_rematch", "whole", "409 match_in_room",
)

// A scene is what a row of arenaTable acts on.
type scene struct {
	tokens []string // of the callers
	fill   *strings.Replacer
	state  func() string
}

func (in *instance) newScene(kind string) scene {
	host, own, other := in.createRoom("", `{"name":"Year 7"}`), in.newUser("Alan"), in.newUser("Betty")
	host.ask("POST /start", "").is("200")
	member, bystander, removed := host.joinWith(own.token, "Alan"), host.join("Cy"), host.join("Rude")
	host.ask("DELETE /members/"+removed.id, "").is("200")
	paths := []string{host.path, "/v1/users/" + own.id.String()}
	fill := []string{"/v1/rooms/{id}", paths[0], "/v1/users/{id}", paths[1], "{member_id}", member.id, "{code}", host.code}

	if kind, finished := strings.CutSuffix(kind, "-finished"); kind != "" {
		match := map[string]func() player{
			"rated": func() player { return own.meets(in.newUser("Ed")) },
			"daily": own.beginDaily,
			"room":  func() player { return member.meets(host.join("Ed")) },
		}[kind]().dealt()
		if finished {
			match.resign()
			in.applyResults()
		}
		paths = append(paths, match.path)
		fill = append(fill, "/v1/matches/{id}", match.path, "{player_id}", match.match().Players[0].ID.String())
	}
	return scene{
		tokens: []string{"", "dd_short", in.newToken(), other.token, operatorToken, removed.token, own.token, bystander.token, host.token},
		fill:   strings.NewReplacer(fill...),
		state: func() string {
			return strings.Join(pluck(paths, func(path string) string { return string(in.send("GET "+path, host.token, "").body) }), "")
		},
	}
}

func arenaKinds() (kinds []string) {
	for _, row := range arenaTable {
		kinds = append(kinds, strings.Split(row.kind, " ")...)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func TestEveryArenaRouteAgainstEveryCaller(t *testing.T) {
	t.Parallel()
	for _, kind := range arenaKinds() {
		t.Run(cmp.Or(kind, "no match"), func(t *testing.T) {
			t.Parallel()
			onBothStores(t, func(in *instance) { in.tryArenaRows(kind) }, withOperator)
		})
	}
}

func (in *instance) tryArenaRows(kind string) {
	var s scene
	var unchanged bool // then s serves the next row too
	for _, row := range arenaTable {
		if !slices.Contains(strings.Split(row.kind, " "), kind) {
			continue
		}
		if !unchanged {
			s = in.newScene(kind)
		}
		wants := pluck(strings.Fields(row.want), outcomes.Replace)
		try := func(caller int) {
			if got := in.send(s.fill.Replace(row.route), s.tokens[caller], s.fill.Replace(row.body)).outcome(); got != wants[caller] {
				in.Errorf("%s, %s, caller %d: got %s, want %s", row.route, kind, caller, got, wants[caller])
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
		unchanged = changers == nil
		for i, caller := range changers {
			if i > 0 {
				s = in.newScene(kind)
			}
			try(caller)
			in.send("DELETE /v1/queue", s.tokens[caller], "") // or a later scene's user would meet this one
		}
		in.send("DELETE /v1/me", operatorToken, "").is("204") // in case it became a user
	}
}
