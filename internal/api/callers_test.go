package api_test

import (
	"slices"
	"strings"
	"testing"

	"digitduel/internal/wire"
)

func TestEveryRouteAgainstEveryCaller(t *testing.T) {
	t.Parallel()
	const (
		ok, made, gone = "200", "201", "204"
		token          = "401 unauthorized"
		seat, host     = "403 not_in_match", "403 not_host"
		turn, missing  = "409 not_your_turn", "404 not_found"
		active, closed = "409 match_active", "409 lobby_closed"
	)
	open := [6]string{ok, token, ok, ok, ok, ok}
	always := [6]string{ok, ok, ok, ok, ok, ok}

	// The callers: no token, a malformed one, a stranger, a player off turn, a player
	// on turn, and a host without a seat.
	table := []struct {
		route, stage, body string
		want               [6]string
	}{
		{"POST /v1/tokens", "active", "", [6]string{made, token, made, made, made, made}},
		{"POST /v1/matches", "active", sample, [6]string{made, token, made, made, made, made}},
		{"GET /v1/matches", "active", "", [6]string{token, token, ok, ok, ok, ok}},
		{"GET /v1/matches/{id}", "active", "", open},
		{"GET /v1/matches/{id}/events", "active", "", open},
		{"GET /v1/matches/{id}/games/{game}", "active", "", [6]string{missing, token, missing, missing, missing, missing}},
		{"GET /v1/matches/{id}/games/{game}", "won", "", open},
		{"GET /v1/matches/{id}/stream", "active", "", open},
		{"DELETE /v1/matches/{id}", "active", "", [6]string{token, token, host, host, host, active}},
		{"DELETE /v1/matches/{id}", "waiting", "", [6]string{token, token, host, host, host, gone}},
		{"DELETE /v1/matches/{id}", "finished", "", [6]string{token, token, host, host, host, gone}},
		{"POST /v1/matches/{id}/expressions", "active", `{"expression":"1"}`, [6]string{token, token, seat, turn, ok, seat}},
		{"POST /v1/matches/{id}/skips", "active", "", [6]string{token, token, seat, turn, ok, seat}},
		{"POST /v1/matches/{id}/skips", "waiting", "", [6]string{token, token, seat, "409 match_waiting", "409 match_waiting", seat}},
		{"POST /v1/matches/{id}/skips", "finished", "", [6]string{token, token, seat, "409 match_finished", "409 match_finished", seat}},
		{"POST /v1/matches/{id}/resignations", "active", "", [6]string{token, token, seat, ok, ok, seat}},
		{"POST /v1/matches/{id}/resignations", "active", `{"seat":1}`, [6]string{token, token, seat, seat, ok, seat}},
		{"POST /v1/matches/{id}/resignations", "finished", "", [6]string{token, token, seat, "409 match_finished", "409 match_finished", seat}},
		{"POST /v1/matches/{id}/start", "waiting", "", [6]string{token, token, host, host, host, ok}},
		{"POST /v1/matches/{id}/start", "active", "", [6]string{token, token, host, host, host, active}},
		{"POST /v1/matches/{id}/cancel", "active", "", [6]string{token, token, host, host, host, ok}},
		{"POST /v1/matches/{id}/cancel", "finished", "", [6]string{token, token, host, host, host, "409 match_finished"}},
		{"DELETE /v1/matches/{id}/players/{player_id}", "waiting", "", [6]string{token, token, host, host, host, ok}},
		{"DELETE /v1/matches/{id}/players/{player_id}", "active", "", [6]string{token, token, host, host, host, ok}},
		{"DELETE /v1/matches/{id}/players/{player_id}", "finished", "", [6]string{token, token, host, host, host, "409 match_finished"}},
		{"POST /v1/matches/{id}/rematch", "finished", "", [6]string{token, token, seat, ok, ok, seat}},
		{"POST /v1/matches/{id}/rematch", "active", "", [6]string{token, token, seat, active, active, seat}},
		{"GET /v1/lobbies/{code}", "waiting", "", open},
		{"GET /v1/lobbies/{code}", "active", "", [6]string{missing, token, missing, ok, ok, ok}},
		{"GET /v1/lobbies/{code}", "finished", "", [6]string{missing, token, missing, missing, missing, missing}},
		{"POST /v1/lobbies/{code}/players", "waiting", `{"name":"Cy"}`, [6]string{made, token, made, made, made, made}},
		{"POST /v1/lobbies/{code}/players", "active", `{"name":"Betty"}`, [6]string{closed, token, closed, closed, made, closed}},
		{"POST /v1/lobbies/{code}/players", "finished", `{"name":"Betty"}`, [6]string{missing, token, missing, missing, missing, missing}},
		{"POST /v1/expressions/check", "active", `{"expression":"1"}`, open},
		{"POST /v1/expressions/solve", "active", `{"digits":[1],"target":1}`, open},
		{"POST /v1/decks/score", "active", example(t, "deck.txt"), open},
		{"GET /healthz", "active", "", always},
		{"GET /readyz", "active", "", always},
		{"GET /metrics", "active", "", always},
		{"GET /openapi.yaml", "active", "", always},
	}

	var covered []string
	for _, row := range table {
		covered = append(covered, row.route)
	}
	for _, row := range arenaTable {
		covered = append(covered, row.route)
	}
	for _, row := range groupTable {
		covered = append(covered, strings.NewReplacer("/current", "/{id}", "/games/1", "/games/{game}").Replace(row.route))
	}
	slices.Sort(covered)
	equal(t, slices.Compact(covered), documentedRoutes())

	onBothStores(t, func(in *instance) {
		stranger := in.newToken()
		unchanged := map[string]*class{} // by stage; one serves until a request may have changed it
		for _, row := range table {
			for caller, want := range row.want {
				if unchanged[row.stage] == nil {
					unchanged[row.stage] = in.newClass(row.stage)
				}
				c := unchanged[row.stage]
				tokens := [6]string{"", "dd_short", stranger, c.alan, c.betty, c.teacher.token}
				got := in.send(c.fill.Replace(row.route), tokens[caller], row.body).outcome()
				if got != want {
					in.Errorf("%s, %s, caller %d: got %s, want %s", row.route, row.stage, caller, got, want)
				}
				if got[0] == '4' {
					equal(in, string(c.teacher.get("").body), c.state)
				} else if strings.Contains(row.route, "{") && !strings.HasPrefix(row.route, "GET") {
					delete(unchanged, row.stage)
				}
			}
		}
	})
}

// A class is a match of two, whose host has no seat.
type class struct {
	teacher     player
	alan, betty string            // tokens
	fill        *strings.Replacer // makes a request's line of a route
	state       string            // as the teacher saw it at first
}

func (in *instance) newClass(stage string) *class {
	teacher := in.create(`{"open_seats":3,"seed":"demo-58158"}`)
	alan, betty := teacher.invite("Alan"), teacher.invite("Betty")
	if stage != "waiting" {
		teacher.post("/start", "").is("200")
	}
	if stage == "won" {
		betty.play("5+2-1*1")
	}
	if stage == "finished" {
		teacher.post("/cancel", "").is("200")
	}
	state := teacher.get("")
	first := read[wire.Match](state).Players[0].ID.String()
	return &class{
		teacher: teacher, alan: alan.token, betty: betty.token, state: string(state.body),
		fill: strings.NewReplacer("/v1/matches/{id}", teacher.path, "{code}", teacher.code, "{game}", "1", "{player_id}", first),
	}
}
