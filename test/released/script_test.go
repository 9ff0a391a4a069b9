package released

import (
	"fmt"
	"path/filepath"
	"strings"

	"digitduel/test/testkit"
)

// What TestRecord asks of a release.

var alan, betty, cy = "dd_" + strings.Repeat("a", 43), "dd_" + strings.Repeat("b", 43), "dd_" + strings.Repeat("c", 43)

const (
	key       = "Idempotency-Key"
	noMatch   = "/v1/matches/00000000-0000-7000-8000-000000000000"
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

// storeKeys makes every kind of keyed request, with and without each of its parts.
// It finishes every match, so that time changes none of them.
func (r *recorder) storeKeys() {
	keys := 0
	keyed := func(status int, path, token, body string) answer {
		r.Helper()
		keys++
		return r.ask(status, "POST "+path, token, body, key, fmt.Sprintf(`"kéy \"%d\""`, keys))
	}
	setups := []string{
		`{"players":["Alan","Betty"]}`, `{"players":[" Zoe\u0308 ","👩‍👧"],"seed":"sé ed"}`, `{"open_seats":2}`,
		`{"players":["Alan"],"bots":["easy","medium","hard"],"seed":"bots","rules":` + allRules + `}`,
		`{"players":["Alan"],"bots":["hard"],"open_seats":2,"rules":` + allRules + `}`,
	}
	for rule := range strings.SplitSeq(strings.Trim(allRules, "{}")+`,"wins_needed":3`, ",") {
		setups = append(setups, `{"players":["Alan","Betty"],"rules":{`+rule+`}}`)
	}
	for _, setup := range setups {
		keyed(200, keyed(201, "/v1/matches", alan, setup).matchPath()+"/cancel", alan, "")
	}

	match := r.ask(201, "POST /v1/matches", alan, `{"players":["Alan","Betty","Cy"],"seed":"keys"}`, key, "both").matchPath()
	last := r.ask(200, "POST "+match+"/skips", alan, "", key, "both")
	for _, move := range [][2]string{{"/expressions", `"expression":"7 ÷ 2",`}, {"/expressions", `"expression":" ",`}, {"/skips", ""}} {
		for _, guard := range []string{``, `"version":V`, `"seat":S`, `"version":V,"seat":S`} {
			guard = strings.NewReplacer("V", last.field("match.version"), "S", last.field("match.turn_seat")).Replace(guard)
			last = keyed(200, match+move[0], alan, "{"+strings.TrimSuffix(move[1]+guard, ",")+"}")
		}
	}
	keyed(200, match+"/resignations", alan, `{"seat":0}`)
	keyed(200, match+"/resignations", alan, `{"seat":2}`)

	created := keyed(201, "/v1/matches", alan, `{"players":["Alan"],"bots":["easy"],"open_seats":3,"seed":"lobby"}`)
	match, lobby := created.matchPath(), "POST /v1/lobbies/"+created.field("match.join_code")+"/players"
	r.ask(201, lobby, cy, `{"name":"Cy"}`)
	r.ask(201, lobby, betty, `{"name":"Betty"}`)
	keyed(200, match+"/resignations", cy, "")
	keyed(200, match+"/start", alan, "")
	keyed(200, match+"/resignations", betty, "")
	keyed(200, match+"/expressions", alan, `{"expression":"1+"}`)
	keyed(200, match+"/cancel", alan, "{}")
}
