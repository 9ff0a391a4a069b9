package released

import (
	"fmt"
	"path/filepath"
	"strings"

	"digitduel/test/testkit"
)

// What is asked of a release about casual matches and the tools. None of it depends on time.

var alan, betty, cy, di = fixedToken("a"), fixedToken("b"), fixedToken("c"), fixedToken("d")

func fixedToken(letter string) string { return "dd_" + strings.Repeat(letter, 43) }

const (
	operator  = testkit.OperatorToken
	key       = "Idempotency-Key"
	noID      = "00000000-0000-7000-8000-000000000000"
	noMatch   = "/v1/matches/" + noID
	noRoom    = "/v1/rooms/" + noID
	oneScreen = `{"players":["Alan","Betty"],"seed":"demo-58158"}`
	allRules  = `{"starting_hand_size":6,"wins_needed":2,"penalty_digits":1,"target_min":3,"target_max":24,"finish_round":true,"turn_seconds":3600,"hidden_hands":true}`
)

func (r *recorder) playAtOneScreen() {
	created := r.ask(201, "POST /v1/matches", "", oneScreen)
	match, token := created.matchPath(), created.field("token")
	r.ask(409, "POST "+match+"/expressions", token, `{"expression":"5+1","version":2}`)
	r.ask(409, "POST "+match+"/skips", token, `{"seat":0}`)
	r.ask(403, "POST "+match+"/skips", betty, "")
	r.ask(401, "POST "+match+"/skips", "", "")
	r.ask(409, "POST "+match+"/start", token, "")
	r.ask(409, "POST "+match+"/rematch", token, "")
	r.ask(422, "POST "+match+"/resignations", token, "")
	for _, turn := range testkit.SampleMatch(r) {
		r.ask(200, "POST "+match+"/expressions", token, fmt.Sprintf(`{"expression":%q}`, turn.Plays))
	}
	r.ask(409, "POST "+match+"/skips", token, "")
	r.ask(200, "GET "+match+"/events?limit=200", "", "")
	r.ask(200, "GET "+match+"/games/2", "", "")
	r.ask(404, "GET "+match+"/games/5", "", "")

	match = r.ask(201, "POST /v1/matches", cy, `{"players":["Zoë"],"bots":["easy","medium","hard"],"seed":"bots","rules":`+allRules+`}`, key, "bots").matchPath()
	r.ask(200, "POST "+match+"/skips", cy, "", key, "skip")
	r.ask(200, "POST "+match+"/skips", cy, "", key, "skip")
	r.ask(422, "POST "+match+"/expressions", cy, `{"expression":"1"}`, key, "skip")
	r.ask(200, "GET "+match, "", "")
	r.ask(200, "POST "+match+"/resignations", cy, "")
}

func (r *recorder) meetInALobby() {
	created := r.ask(201, "POST /v1/matches", alan, `{"players":["Alan"],"open_seats":3,"seed":"lobby"}`)
	match, lobby := created.matchPath(), "/v1/lobbies/"+created.field("match.join_code")
	r.ask(200, "GET "+lobby, "", "")
	r.ask(409, "POST "+match+"/start", alan, "")
	r.ask(409, "POST "+match+"/skips", alan, "")
	r.ask(409, "POST "+lobby+"/players", betty, `{"name":"ALAN"}`)
	r.ask(422, "POST "+lobby+"/players", betty, `{"name":" "}`)
	guest := r.ask(201, "POST "+lobby+"/players", "", `{"name":"Guest"}`).field("token")
	r.ask(201, "POST "+lobby+"/players", betty, `{"name":"Betty"}`)
	r.ask(201, "POST "+lobby+"/players", betty, `{"name":"Betty"}`)
	r.ask(200, "POST "+match+"/resignations", guest, "")
	r.ask(201, "POST "+lobby+"/players", cy, `{"name":"Cy"}`)
	r.ask(403, "POST "+match+"/start", betty, "")
	r.ask(200, "POST "+match+"/start", alan, "")
	r.ask(200, "GET "+lobby, betty, "")
	r.ask(404, "GET "+lobby, "", "")
	r.ask(409, "POST "+lobby+"/players", guest, `{"name":"Late"}`)
	r.ask(409, "DELETE "+match, alan, "")
	r.ask(403, "POST "+match+"/cancel", betty, "")
	r.ask(200, "POST "+match+"/resignations", cy, "")
	r.ask(409, "POST "+match+"/resignations", cy, `{"seat":2}`)
	r.ask(200, "POST "+match+"/resignations", betty, `{"seat":1}`)
	r.ask(404, "GET "+lobby, alan, "")
	r.ask(403, "POST "+match+"/rematch", guest, "")

	r.random = true
	for _, token := range []string{betty, betty, alan, cy} {
		r.ask(200, "POST "+match+"/rematch", token, "")
	}
	r.ask(201, "POST /v1/matches", betty, `{"players":["Betty"],"open_seats":1,"rules":{"hidden_hands":true}}`)
	r.random = false
	r.ask(200, "GET "+match+"/stream?after=0", betty, "")
}

func (r *recorder) race() {
	created := r.ask(201, "POST /v1/matches", alan, `{"players":["Alan"],"open_seats":1,"seed":"demo-58158","rules":{"race":true,"wins_needed":2}}`)
	match := created.matchPath()
	r.ask(201, "POST /v1/lobbies/"+created.field("match.join_code")+"/players", betty, `{"name":"Betty"}`)
	r.ask(200, "GET "+match+"/stream", betty, "")
	r.ask(409, "POST "+match+"/skips", alan, `{"game":2}`)
	r.ask(409, "POST "+match+"/skips", alan, `{"seat":1}`)
	r.ask(200, "POST "+match+"/expressions", alan, `{"expression":"7-6","game":1,"round":1}`)
	r.ask(200, nextMessage, "", "")
	r.ask(409, "POST "+match+"/skips", alan, "")
	r.ask(404, "GET "+match+"/games/1", "", "")
	r.ask(200, "POST "+match+"/skips", betty, `{"game":1,"round":1}`)
	r.ask(409, "POST "+match+"/expressions", betty, `{"expression":"6","game":1,"round":1}`)
	for r.playBest(match, betty).field("match.status") == "active" {
		if r.peek("GET "+match, alan, "").field("to_move") == "[0]" {
			r.ask(200, "POST "+match+"/skips", alan, "")
		}
	}
	r.ask(200, "GET "+match+"/games/1", "", "")
	r.random = true
	r.ask(200, "POST "+match+"/rematch", betty, "")
	r.random = false
	r.ask(200, "GET "+match, "", "")

	match = r.ask(201, "POST /v1/matches", alan, `{"players":["Alan"],"seed":"practice","rules":{"race":true}}`).matchPath()
	r.playBest(match, alan)
	r.ask(422, "POST /v1/matches", alan, `{"players":["Alan","Al"],"rules":{"race":true,"hidden_hands":true,"finish_round":true}}`)
	r.ask(422, "POST /v1/matches", alan, `{"players":["Alan","Al"],"rules":{"pause_seconds":31,"operators":"*"}}`)

	match = r.ask(201, "POST /v1/matches", alan, `{"players":["Alan","Betty"],"seed":"demo-58158","rules":{"hidden_hands":true}}`).matchPath()
	r.ask(200, "POST "+match+"/expressions", alan, `{"expression":"5+2-1*1"}`)
	r.ask(409, "GET "+match+"/games/1", "", "")
}

// playBest makes the solver's move for a token that plays one seat.
func (r *recorder) playBest(match, token string) reply {
	r.Helper()
	now := r.peek("GET "+match, token, "")
	question := fmt.Sprintf(`{"digits":%s,"target":%s}`, now.field("players."+now.field("your_seats.0")+".hand"), now.field("target"))
	best := strings.TrimPrefix(r.peek("POST /v1/expressions/solve", "", question).field("expression"), "null")
	return r.ask(200, "POST "+match+"/expressions", token, fmt.Sprintf(`{"expression":%q}`, best))
}

func (r *recorder) moderate() {
	created := r.ask(201, "POST /v1/matches", alan, `{"players":["Alan"],"bots":["easy"],"open_seats":4,"seed":"moderated"}`)
	match, lobby := created.matchPath(), "/v1/lobbies/"+created.field("match.join_code")
	join := func(token, name string) (removal string) {
		return "DELETE " + match + "/players/" + r.ask(201, "POST "+lobby+"/players", token, `{"name":"`+name+`"}`).field("events.0.player_id")
	}
	removeRude := join(di, "Rude")
	r.ask(401, removeRude, "", "")
	r.ask(403, removeRude, di, "")
	r.ask(200, removeRude, alan, "")
	r.ask(404, removeRude, alan, "")
	r.ask(422, "DELETE "+match+"/players/"+created.field("match.players.1.id"), alan, "")
	r.ask(409, "POST "+lobby+"/players", betty, `{"name":"\u0410lan"}`)
	removeBetty, removeCy := join(betty, "Betty"), join(cy, "Cy")
	r.ask(409, "POST "+match+"/resignations", cy, `{"status":"active"}`)
	r.ask(422, "POST "+match+"/cancel", alan, `{"status":"finished"}`)
	r.ask(200, "POST "+match+"/start", alan, "")
	r.ask(404, "GET "+lobby, "", "")
	r.ask(409, "POST "+match+"/cancel", alan, `{"status":"waiting"}`)
	r.ask(200, removeBetty, alan, "")
	r.ask(409, removeBetty, alan, "")
	r.ask(200, removeCy, operator, "")
	r.ask(409, "DELETE "+match, operator, "")
	r.ask(200, "POST "+match+"/cancel", operator, `{"status":"active"}`)
	r.ask(409, removeCy, alan, "")
	r.ask(204, "DELETE "+match, operator, "")
}

func (r *recorder) followAToken() {
	created := r.ask(201, "POST /v1/matches", "", oneScreen)
	match, token := created.matchPath(), created.field("token")
	r.ask(401, "GET /v1/me/stream", "", "")
	r.ask(200, "GET /v1/me/stream", token, "")
	r.ask(200, "POST "+match+"/skips", token, "")
	r.await(0, nextMessage, "").has("data.match.version", "4")
	r.ask(204, "DELETE "+match, token, "")
	r.await(0, nextMessage, "").has("data.match", "null")
}

func (r *recorder) readAndDelete() {
	token := r.ask(201, "POST /v1/tokens", "", "").field("token")
	r.ask(201, "POST /v1/matches", token, oneScreen, key, "first")
	r.ask(201, "POST /v1/matches", token, oneScreen, key, "first")
	match := r.ask(201, "POST /v1/matches", token, oneScreen).matchPath()
	r.ask(304, "GET "+match, token, "", "If-None-Match", r.ask(200, "GET "+match, token, "").Headers["ETag"])
	r.ask(200, "HEAD "+match, "", "")
	r.ask(200, "POST "+match+"/cancel", token, "")
	r.ask(200, "GET /v1/matches?limit=1&cursor="+r.ask(200, "GET /v1/matches?limit=1", token, "").field("next_cursor"), token, "")
	r.ask(200, "GET /v1/matches?status=finished", token, "")
	r.ask(200, "GET "+match+"/events?after=1&limit=2", "", "")
	r.ask(200, "GET "+match+"/stream", "", "")
	r.ask(200, "GET "+match+"/stream?after=0", "", "", "Last-Event-ID", "3")
	r.ask(403, "DELETE "+match, betty, "")
	r.ask(204, "DELETE "+match, token, "")
	r.ask(404, "GET "+match, token, "")
}

func (r *recorder) useTools() {
	for _, expression := range []string{"7 − 1", "7-2", "9-3", "7/(2-1-1)", "7+", ""} {
		r.ask(200, "POST /v1/expressions/check", "", fmt.Sprintf(`{"expression":%q,"digits":[7,2,1,1],"target":6}`, expression))
	}
	r.ask(200, "POST /v1/expressions/solve", "", `{"digits":[3,3,8,8],"target":24}`)
	r.ask(200, "POST /v1/expressions/solve", "", `{"digits":[3,3,8,8],"target":25,"max_digits":2}`)
	r.ask(200, "POST /v1/expressions/solve", "", `{"digits":[3,3,8,8],"target":16,"operators":"+-"}`)
	r.ask(200, "POST /v1/expressions/check", "", `{"expression":"2(3)","operators":"+-"}`)

	deck := testkit.ReadFile(r, filepath.Join(testkit.Root(), "examples", "deck.txt"))
	r.ask(200, "POST /v1/decks/score", "", string(deck))
	r.ask(200, "POST /v1/decks/score?format=text", "", `{"cards":["`+strings.Join(strings.Fields(string(deck)), `","`)+`"]}`)
	r.ask(200, "POST /v1/decks/score", "", string(deck), "Accept", "text/plain")
	r.ask(200, "POST /v1/decks/score?strict=false", "", strings.Repeat("2 ", 52))
	r.ask(422, "POST /v1/decks/score", "", "")
	r.ask(400, "POST /v1/decks/score", "", `{"cards":[`)
	r.ask(422, "POST /v1/decks/score?format=xml", "", string(deck))

	r.ask(200, "GET /healthz", "", "")
	r.ask(200, "GET /readyz", "", "")
	for _, path := range []string{"/", "/docs", "/metrics", "/openapi.yaml"} {
		r.askForStatus("GET " + path)
	}
}

func (r *recorder) sendBadRequests() {
	r.ask(400, "POST /v1/matches", "", `{"players":`)
	r.ask(400, "POST /v1/matches", "", `{'players':[]}`)
	for _, body := range []string{
		`[]`, `{"playres":[]}`, `{"players":"Alan"}`, `{"players":["Alan"]}`, `{"players":["Alan","alan"]}`, `{"seed":"a","seed":"b"}`,
		`{"players":["Alan"],"bots":["unbeatable"],"rules":{"wins_needed":100}}`,
		`{"open_seats":2,"seed":"known","rules":{"hidden_hands":true}}`,
	} {
		r.ask(422, "POST /v1/matches", "", body)
	}
	r.add(413, request{Line: "POST /v1/matches", Body: oneScreen, Padding: 64 << 10})
	r.ask(401, "POST /v1/matches", "", oneScreen, key, "no token")
	r.ask(401, "POST /v1/tokens", "short", "")
	r.ask(401, "GET /v1/matches", "", "")
	r.ask(422, "GET /v1/matches?limit=0&status=lost&cursor=x", alan, "")
	r.ask(422, "GET "+noMatch+"/events?after=-1", "", "")
	r.ask(422, "GET "+noMatch+"/stream?after=x", "", "")
	r.ask(422, "POST "+noMatch+"/expressions", alan, "{}")
	r.ask(422, "POST /v1/expressions/check", "", `{"expression":"1","digits":[0]}`)
	r.ask(422, "POST /v1/expressions/solve", "", "")
	for _, path := range []string{noMatch + "/events", noMatch + "/stream", "/v1/matches/1", "/v1/lobbies/000000", "/v1/nothing"} {
		r.ask(404, "GET "+path, "", "")
	}
	r.ask(404, "POST "+noMatch+"/skips", alan, "")
	r.ask(404, "POST /v1/lobbies/000000/players", "", `{"name":"Betty"}`)
	r.ask(405, "DELETE /v1/matches", alan, "")
}

func (r *recorder) passTheLimits() {
	r.ask(503, "GET "+noMatch+"/stream", "", "")
	r.ask(429, "POST /v1/tokens", "", "")
	r.ask(429, "GET /v1/leaderboard", "", "")
	r.ask(200, "GET /healthz", "", "")
	r.ask(200, "POST /v1/expressions/check", "", `{"expression":"1"}`)
	r.ask(409, "PUT /v1/queue", alan, "")
}

func (r *recorder) openTooManyStreams() {
	match := r.ask(201, "POST /v1/matches", alan, oneScreen).matchPath()
	r.ask(200, "GET "+match+"/stream", "", "")
	for _, path := range []string{match, "/v1/me", noRoom} {
		r.ask(429, "GET "+path+"/stream", alan, "")
	}
}
