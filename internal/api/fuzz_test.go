package api_test

import (
	"bytes"
	"log/slog"
	"net/http/httptest"
	"strings"
	"testing"

	"digitduel/internal/api"
	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/metrics"
	"digitduel/test/testkit"
)

// FuzzRequests sends any body, query and key to any route that reads one. The answer
// must be one that the contract has, and never a 5xx.
func FuzzRequests(f *testing.F) {
	routes := []string{
		"POST /v1/matches", "POST /v1/matches/{id}/expressions", "POST /v1/matches/{id}/skips", "POST /v1/matches/{id}/resignations",
		"POST /v1/lobbies/{code}/players", "POST /v1/expressions/check", "POST /v1/expressions/solve", "POST /v1/decks/score",
		"GET /v1/matches", "GET /v1/matches/{id}/events",
		"PUT /v1/me", "POST /v1/rooms", "POST /v1/rooms/join", "PATCH /v1/rooms/{id}", "PATCH /v1/rooms/{id}/members/{member_id}",
		"PUT /v1/queue", "DELETE /v1/queue", "POST /v1/daily", "PUT /v1/rooms/{id}/queue", "DELETE /v1/rooms/{id}/queue",
		"POST /v1/rooms/{id}/start", "POST /v1/rooms/{id}/finish", "DELETE /v1/matches/{id}/players/{player_id}",
		"GET /v1/daily", "GET /v1/leaderboard", "GET /v1/rooms",
	}
	for route, body := range []string{
		`{"players":["Zoë"],"bots":["hard"],"open_seats":0,"seed":"s","rules":{"target_max":99,"finish_round":true}}`,
		`{"expression":"5×(1+２)","version":3,"seat":1}`, "\xff\xfe{\x00}\x00", `{"seat":0}`, "\ufeff" + `{"name":"e\u0301"}`,
		`{"expression":"1/0","digits":[1,2],"target":5}`, `{"digits":[3,3,8,8],"target":24,"max_digits":4}`,
		upload("deck.txt", strings.Repeat("ace,2 Q♥\n10;", 13)), "", "",
		`{"name":"李雷"}`, `{"name":"Year 7","minutes":30,"rules":{"race":false}}`, `{"code":"{code}","name":"=1+1"}`, `{"locked":true}`, `{"name":"a,\"b\""}`,
		"{}", "", "{}", "{}", "", "{}", "{}", "", "", "", "",
	} {
		f.Add(uint8(route), []byte(body), "after=1&limit=2&status=active&date=2030-03-04&strict=false&cursor=AZtUoGwAelGNDj8rbB2eRw", `"k"`)
	}

	store, log := testkit.SQLite(f).Open(f), slog.New(slog.DiscardHandler)
	instance := new(testkit.Clock).StartApp(f, store)
	service := instance.Game
	handler := api.NewServer(api.Config{Services: instance.Services, Log: log, Metrics: metrics.New(store.Connections), Timeouts: api.DefaultTimeouts}).Handler
	token, owner := game.NewToken()

	f.Fuzz(func(t *testing.T, route uint8, body []byte, query, idempotencyKey string) {
		method, path, _ := strings.Cut(routes[int(route)%len(routes)], " ")
		if strings.HasPrefix(path, "/v1/rooms/") {
			r, _, err := instance.Rooms.Create(t.Context(), game.Caller{Owner: owner}, room.Setup{Name: "A", Options: rules.Defaults(), Minutes: 1})
			if err == nil {
				r, err = instance.Rooms.Join(t.Context(), r.JoinCode, game.Caller{Owner: owner}, "A")
			}
			if err != nil {
				t.Fatal(err)
			}
			path = strings.NewReplacer("{id}", r.ID.String(), "{member_id}", r.Members[0].ID.String()).Replace(path)
			body = bytes.ReplaceAll(body, []byte("{code}"), []byte(r.JoinCode))
		} else if strings.Contains(path, "{") {
			setup := game.Setup{Players: []string{"A", "B"}, OpenSeats: strings.Count(path, "{code}"), Options: rules.Defaults()}
			created, err := service.Create(t.Context(), game.Caller{Owner: owner}, setup)
			if err != nil {
				t.Fatal(err)
			}
			path = strings.NewReplacer("{id}", created.Match.ID.String(), "{code}", created.Match.JoinCode, "{player_id}", created.Match.Players[0].ID.String()).Replace(path)
		}
		request := httptest.NewRequest(method, path, bytes.NewReader(body))
		request.URL.RawQuery = query
		request.Header.Set("Authorization", "Bearer "+token)
		if idempotencyKey != "" {
			request.Header.Set(key, idempotencyKey)
		}
		recorded := httptest.NewRecorder()
		handler.ServeHTTP(recorded, request)
		a := answer{t, recorded.Code, recorded.Header(), recorded.Body.Bytes()}
		if err := checkAgainstContract(request, a); err != nil || a.status >= 500 {
			t.Fatalf("%s %s: %d %s: %v", method, path, a.status, a.body, err)
		}
	})
}
