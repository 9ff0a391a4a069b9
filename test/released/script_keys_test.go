package released

import (
	"fmt"
	"regexp"
	"strings"
)

// What is asked of a release to fill a database with keys, and then to repeat the requests.

// keyed sends a request with a new key.
func (r *recorder) keyed(status int, line, token, body string) reply {
	r.Helper()
	return r.ask(status, line, token, body, key, fmt.Sprintf(`"kéy \"%d\""`, len(r.exchanges)))
}

// storeKeys makes every kind of keyed request, with and without each of its parts. It leaves no
// match that has a clock. It returns the requests that may be repeated without a key.
func (r *recorder) storeKeys() (repeatable []request) {
	r.keyCreations()
	r.keyMoves(`{"players":["Alan","Betty","Cy"],"seed":"keys"}`, "both")
	r.keyMoves(`{"players":["Alan","Betty","Cy"],"seed":"keys","rules":{"race":true}}`, "race")
	r.keyALobby()
	last := func() { repeatable = append(repeatable, r.exchanges[len(r.exchanges)-1].Request) }

	created := r.ask(201, "POST /v1/matches", alan, `{"players":["Alan"],"open_seats":2}`)
	r.ask(201, "POST /v1/lobbies/"+created.field("match.join_code")+"/players", betty, `{"name":"Betty"}`)
	last()
	r.name(alan, "Alan")
	r.name(betty, "Betty")
	match := r.ask(201, "POST /v1/daily", alan, "").matchPath()
	last()
	r.keyed(200, "POST "+match+"/resignations", alan, "")
	r.keyed(200, "POST "+r.pair("/v1/queue", 0, alan, betty)+"/resignations", betty, `{"status":"active"}`)

	created = r.ask(201, "POST /v1/rooms", alan, `{"name":"Year 7","rules":{"pause_seconds":0}}`, key, "both")
	for _, member := range [][2]string{{betty, "Betty"}, {cy, "Cy"}} {
		r.ask(201, "POST /v1/rooms/join", member[0], `{"code":"`+created.field("room.join_code")+`","name":"`+member[1]+`"}`)
	}
	last()
	r.ask(200, "POST "+created.roomPath()+"/start", alan, "")
	match = r.pair(created.roomPath()+"/queue", 0, betty, cy)
	r.keyed(200, "POST "+match+"/skips", cy, `{"game":1,"round":1}`)
	r.keyed(200, "POST "+match+"/cancel", operator, "")
	r.await(0, "GET /v1/me", alan).has("wins", "1")
	return repeatable
}

func (r *recorder) keyCreations() {
	const raceRules = `{"race":true,"pause_seconds":30,"operators":"+-"}`
	setups := []string{
		`{"players":["Alan","Betty"]}`, `{"players":[" Zoe\u0308 ","👩‍👧"],"seed":"sé ed"}`, `{"open_seats":2}`,
		`{"players":["Alan"],"bots":["easy","medium","hard"],"seed":"bots","rules":` + allRules + `}`,
		`{"players":["Alan"],"bots":["hard"],"open_seats":2,"rules":` + allRules + `}`,
		`{"players":["Alan"],"rules":` + raceRules + `}`,
	}
	rooms := []string{
		`{"name":"Club"}`, `{"name":" Zoe\u0308 "}`, `{"name":"Club","minutes":20}`, `{"name":"Club","minutes":1440}`,
		`{"name":"Club","minutes":5,"rules":` + raceRules + `}`, `{"name":"Club","rules":{"race":false,` + allRules[1:] + `}`,
	}
	defaults := `"wins_needed":3,"race":false,"pause_seconds":0,"operators":"+-*/"`
	for rule := range strings.SplitSeq(strings.Trim(allRules, "{}")+","+strings.Trim(raceRules, "{}")+","+defaults, ",") {
		setups = append(setups, `{"players":["Alan","Betty"],"rules":{`+rule+`}}`)
		if !strings.Contains(rule, "finish_round") && !strings.Contains(rule, "hidden_hands") { // which a race cannot have
			rooms = append(rooms, `{"name":"Club","rules":{`+rule+`}}`)
		}
	}
	for _, setup := range setups {
		r.keyed(200, "POST "+r.keyed(201, "POST /v1/matches", alan, setup).matchPath()+"/cancel", alan, "")
	}
	for _, setup := range rooms {
		r.keyed(201, "POST /v1/rooms", alan, setup)
	}
}

// keyMoves uses sharedKey both to create a match and to move in it.
func (r *recorder) keyMoves(setup, sharedKey string) {
	match := r.ask(201, "POST /v1/matches", alan, setup, key, sharedKey).matchPath()
	last := r.ask(200, "POST "+match+"/skips", alan, "", key, sharedKey)
	guards := []string{``, `"version":V`, `"seat":S`, `"version":V,"seat":S`, `"game":G`, `"round":R`, `"game":G,"round":R`, `"version":V,"seat":S,"game":G,"round":R`}
	moves := [][2]string{{"/expressions", `"expression":"7 ÷ 2",`}, {"/skips", ""}, {"/expressions", `"expression":" ",`}}
	if strings.Contains(setup, "race") {
		guards = guards[len(guards)-2:]
	}
	for _, move := range moves {
		for _, guard := range guards {
			guard = strings.NewReplacer(
				"V", last.field("match.version"), "S", last.field("match.turn_seat"), "G", last.field("match.game"), "R", last.field("match.round"),
			).Replace(guard)
			last = r.keyed(200, "POST "+match+move[0], alan, "{"+strings.TrimSuffix(move[1]+guard, ",")+"}")
		}
	}
	r.keyed(200, "POST "+match+"/resignations", alan, `{"seat":0}`)
	r.keyed(200, "POST "+match+"/resignations", alan, `{"seat":2,"status":"active"}`)
}

func (r *recorder) keyALobby() {
	created := r.keyed(201, "POST /v1/matches", alan, `{"players":["Alan"],"bots":["easy"],"open_seats":4,"seed":"lobby"}`)
	match := created.matchPath()
	join := func(token, name string) (removal string) {
		joined := r.ask(201, "POST /v1/lobbies/"+created.field("match.join_code")+"/players", token, `{"name":"`+name+`"}`)
		return "DELETE " + match + "/players/" + joined.field("events.0.player_id")
	}
	for _, guard := range []string{"", `{"status":"waiting"}`} {
		join(cy, "Cy")
		r.keyed(200, "POST "+match+"/resignations", cy, guard)
	}
	r.keyed(200, join(di, "Di"), alan, "")
	join(betty, "Betty")
	removeCy := join(cy, "Cy")
	r.keyed(200, "POST "+match+"/start", alan, "")
	r.keyed(200, removeCy, operator, "")
	r.keyed(200, "POST "+match+"/resignations", betty, "")
	r.keyed(200, "POST "+match+"/expressions", alan, `{"expression":"1+"}`)
	r.keyed(200, "POST "+match+"/cancel", alan, "{}")

	for status, setup := range map[string]string{"waiting": `{"open_seats":2}`, "active": oneScreen} {
		r.keyed(200, "POST "+r.ask(201, "POST /v1/matches", alan, setup).matchPath()+"/cancel", alan, `{"status":"`+status+`"}`)
	}
}

var matchInLine = regexp.MustCompile(`/v1/matches/[^/]+`)

// repeatKeys asks for a repeat of each keyed request, and then makes another request with its key.
func (r *recorder) repeatKeys(first []exchange) {
	for _, e := range first {
		if e.Request.Headers[key] == "" {
			continue
		}
		if r.add(e.Answer.Status, e.Request).Headers["Idempotent-Replayed"] != "true" {
			r.Fatalf("%v was not replayed", e.Request)
		}
		other := e.Request
		switch other.Line {
		case "POST /v1/matches":
			other.Body = `{"players":["Some","Others"]}`
		case "POST /v1/rooms":
			other.Body = `{"name":"Another"}`
		default:
			other.Line, other.Body = "POST "+matchInLine.FindString(other.Line)+"/expressions", `{"expression":"9*9*9"}`
		}
		r.add(422, other).has("code", "idempotency_key_reused")
	}
}
