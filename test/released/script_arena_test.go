package released

import (
	"strings"
	"time"
)

// What is asked of a release about all that depends on time: pauses, users, the queue, the
// daily challenge and rooms.

const (
	pause         = 3 * time.Second // before each deal of a rated or daily match
	anyoneIsAfter = 5 * time.Second // in the queue, after which the last opponent will do too
)

func (r *recorder) raceTheClock() {
	match := r.ask(201, "POST /v1/matches", cy, `{"players":["Cy","Di"],"seed":"clock","rules":{"race":true,"pause_seconds":2,"turn_seconds":5}}`).matchPath()
	r.ask(409, "POST "+match+"/skips", cy, "")
	r.ask(409, "POST "+match+"/skips", cy, `{"game":1}`)
	r.await(2*time.Second, "GET "+match, cy).has("round", "1")
	r.ask(200, "POST "+match+"/skips", cy, `{"seat":1}`)
	r.await(5*time.Second, "GET "+match+"/events", cy).has("events.5.verdict", "timed_out")
	r.ask(200, "POST "+match+"/cancel", cy, "")

	match = r.ask(201, "POST /v1/matches", alan, `{"players":["Alan"],"bots":["easy","hard"],"seed":"bots","rules":{"race":true,"operators":"+-"}}`, key, "race").matchPath()
	r.ask(200, "POST "+match+"/expressions", alan, `{"expression":"2*3"}`)
	r.ask(200, "POST "+match+"/resignations", alan, "")
}

// name makes a token a user, and returns the user's path.
func (r *recorder) name(token, name string) string {
	return "/v1/users/" + r.ask(200, "PUT /v1/me", token, `{"name":"`+name+`"}`).field("user.id")
}

// pair has two tokens meet in a queue, and returns the path of their match.
func (r *recorder) pair(queue string, wait time.Duration, first, second string) string {
	r.Helper()
	r.ask(200, "PUT "+queue, first, "").has("status", "waiting")
	r.ask(200, "PUT "+queue, second, "").has("status", "waiting")
	return r.await(wait, "PUT "+queue, first).has("status", "paired").matchPath()
}

func (r *recorder) keepUsers() {
	r.ask(404, "GET /v1/me", alan, "")
	for _, line := range []string{"PUT /v1/queue", "DELETE /v1/queue", "POST /v1/daily"} {
		r.ask(409, line, alan, "")
		r.ask(401, line, "", "")
	}
	r.ask(422, "PUT /v1/me", alan, `{"name":" "}`)
	r.name(alan, "Al")
	r.name(alan, "Alan")
	r.name(betty, "Betty")
	r.ask(200, "GET /v1/me", alan, "")
	r.ask(401, "GET /v1/me", "", "")

	guest := r.ask(200, "PUT /v1/me", "", `{"name":"Guest"}`)
	user := "/v1/users/" + guest.field("user.id")
	r.ask(200, "GET "+user, "", "")
	r.ask(403, "DELETE "+user, guest.field("token"), "")
	r.ask(204, "DELETE "+user, operator, "")
	r.ask(404, "DELETE "+user, operator, "")
	r.ask(404, "GET "+user, "", "")
}

func (r *recorder) playRated() {
	r.random = true
	defer func() { r.random = false }()
	r.ask(200, "PUT /v1/queue", betty, "")
	r.ask(200, "DELETE /v1/queue", betty, "")
	match := r.pair("/v1/queue", 0, alan, betty)
	r.ask(200, "DELETE /v1/queue", betty, "")
	r.await(pause, "GET "+match, alan).has("round", "1")
	r.ask(200, "GET /v1/me/stream", betty, "")
	r.ask(200, "POST "+match+"/expressions", alan, `{"expression":"hello"}`)
	r.ask(200, "GET "+match+"/events", betty, "")
	r.ask(403, "POST "+match+"/cancel", alan, "")
	r.ask(403, "DELETE "+match+"/players/"+r.peek("GET "+match, "", "").field("players.1.id"), alan, "")
	r.ask(200, "POST "+match+"/resignations", betty, "")
	r.await(0, "GET /v1/me", alan).has("wins", "1")
	r.ask(409, "POST "+match+"/rematch", alan, "")
	r.ask(403, "DELETE "+match, alan, "")
	r.ask(204, "DELETE "+match, operator, "")
	r.ask(200, "GET /v1/leaderboard", "", "")

	for _, loser := range []string{betty, alan, betty, betty} {
		match = r.pair("/v1/queue", anyoneIsAfter, alan, betty)
		r.ask(200, "POST "+match+"/resignations", loser, "")
		r.await(0, "GET /v1/me", betty).has("recent.0.match_id", strings.TrimPrefix(match, "/v1/matches/"))
	}
	r.ask(200, "GET /v1/leaderboard", "", "").has("leaders.1.name", "Betty")
	r.ask(200, "GET /v1/leaderboard?limit=1", "", "")
	r.ask(422, "GET /v1/leaderboard?limit=0", "", "")

	stays := r.name(cy, "Cy")
	r.name(di, "Di")
	match = r.pair("/v1/queue", 0, cy, di)
	r.ask(204, "DELETE /v1/me", di, "")
	r.ask(200, "GET "+match, cy, "")
	r.await(0, "GET "+stays, "").has("wins", "1")
	r.ask(404, "GET /v1/me", di, "")
}

func (r *recorder) playTheDaily() {
	r.ask(200, "GET /v1/daily", alan, "")
	match := r.ask(201, "POST /v1/daily", alan, "").matchPath()
	first := len(r.exchanges) - 1
	r.ask(200, "POST /v1/daily", alan, "")
	r.ask(200, "GET /v1/daily", alan, "")
	for range 5 {
		r.await(pause, "GET "+match, alan).has("to_move", "[0]")
		for won := false; !won; {
			won = r.playBest(match, alan).field("match.to_move") == "[]"
		}
	}
	r.exchanges[first].DaySeed = r.peek("GET "+match, alan, "").field("seed")
	today := r.await(0, "GET /v1/daily", alan).has("finishers", "1").field("date")
	r.ask(200, "GET "+match+"/games/1", alan, "")
	r.ask(200, "GET /v1/me", alan, "")

	match = r.ask(201, "POST /v1/daily", betty, "").matchPath()
	r.await(pause, "GET "+match, betty).has("round", "1")
	r.ask(200, "POST "+match+"/resignations", betty, "")
	r.ask(200, "GET /v1/daily?limit=1&date="+today, betty, "")
	r.ask(200, "GET /v1/daily?date=2020-01-01", "", "")
	r.ask(404, "GET /v1/daily?date=2999-01-01", "", "")
	r.ask(422, "GET /v1/daily?date=today", "", "")
}

func (r *recorder) runARoom() {
	r.ask(422, "POST /v1/rooms", "", `{"name":"","minutes":0,"rules":{"hidden_hands":true}}`)
	r.ask(400, "POST /v1/rooms", "", `{"name":`)
	created := r.ask(201, "POST /v1/rooms", "", `{"name":"Year 7","minutes":20,"rules":{"operators":"+-","pause_seconds":0}}`)
	room, host := created.roomPath(), created.field("token")
	join := func(status int, token, name string) reply {
		r.Helper()
		return r.ask(status, "POST /v1/rooms/join", token, `{"code":"`+created.field("room.join_code")+`","name":"`+name+`"}`)
	}
	admit := func(token, name string) string {
		return room + "/members/" + join(201, token, name).field("room.your_member_id")
	}
	r.ask(200, "GET "+room+"/stream", host, "")
	alans := admit(alan, "Alan")
	r.await(0, nextMessage, "").has("data.room.members.0.name", "Alan")
	bettys, cys, rudes := admit(betty, "Betty"), admit(cy, "Cy"), admit(di, "Rude")
	guest := join(201, "", "李雷")
	join(201, alan, "Alan again")
	join(409, "", "ALAN")
	join(422, "", " ")
	r.ask(404, "POST /v1/rooms/join", "", `{"code":"0000000","name":"Ed"}`)

	for _, asked := range [][2]string{
		{"PATCH " + room, `{"locked":true}`}, {"POST " + room + "/start"}, {"POST " + room + "/finish"}, {"DELETE " + room},
		{"PATCH " + bettys, `{"name":"Bet"}`}, {"DELETE " + bettys}, {"GET " + room + "/results.csv"},
	} {
		r.ask(401, asked[0], "", asked[1])
		r.ask(403, asked[0], alan, asked[1])
		r.ask(404, strings.Replace(asked[0], room, noRoom, 1), host, asked[1])
	}
	r.ask(422, "PATCH "+room, host, "")
	r.ask(200, "PATCH "+room, host, `{"locked":true}`)
	join(409, "", "Late")
	r.ask(200, "PATCH "+room, operator, `{"locked":false}`)
	r.ask(200, "PATCH "+bettys, host, `{"name":"=Betty, \"B\""}`)
	r.ask(409, "PATCH "+cys, host, `{"name":"alan"}`)
	r.ask(200, "DELETE "+rudes, host, "")
	r.ask(404, "DELETE "+rudes, host, "")
	join(403, di, "Polite")
	r.ask(403, "PUT "+room+"/queue", di, "")
	r.ask(403, "DELETE "+room+"/queue", host, "")
	r.ask(200, "PUT "+room+"/queue", cy, "")
	r.ask(200, "GET "+room, "", "")
	r.ask(200, "DELETE "+room+"/queue", cy, "")
	r.ask(200, "POST "+room+"/start", host, "")
	r.ask(200, "POST "+room+"/start", host, "")

	r.random = true
	match := r.pair(room+"/queue", 0, alan, betty)
	r.ask(200, "GET "+room, alan, "")
	r.ask(200, "POST "+match+"/expressions", alan, `{"expression":"2*3"}`)
	r.ask(200, "POST "+match+"/skips", betty, "")
	r.ask(200, "POST "+match+"/resignations", alan, "")
	r.await(0, "GET "+room, host).has("members.0.points", "2")
	r.ask(409, "POST "+match+"/rematch", betty, "")
	r.ask(409, "DELETE "+match, host, "")

	match = r.pair(room+"/queue", 0, cy, alan)
	r.ask(200, "POST "+match+"/cancel", host, "")
	match = r.pair(room+"/queue", 0, guest.field("token"), alan)
	r.ask(200, "POST "+room+"/finish", host, "")
	r.ask(200, "PUT "+room+"/queue", alan, "")
	r.ask(409, "PUT "+room+"/queue", betty, "")
	r.ask(200, "DELETE "+match+"/players/"+strings.TrimPrefix(alans, room+"/members/"), operator, "")
	r.await(0, "GET "+room, betty).has("members.1.points", "2")
	r.random = false
	join(404, "", "Late")
	r.ask(200, "GET "+room+"/results.csv", host, "")
	r.ask(200, "DELETE "+cys, cy, "")

	r.ask(201, "POST /v1/rooms", host, `{"name":"Club"}`)
	r.ask(200, "GET /v1/rooms?limit=1&cursor="+r.ask(200, "GET /v1/rooms?limit=1", host, "").field("next_cursor"), host, "")
	r.ask(200, "GET /v1/rooms", alan, "")
	r.ask(401, "GET /v1/rooms", "", "")
	r.ask(422, "GET /v1/rooms?cursor=x", host, "")
	r.ask(204, "DELETE "+room, host, "")
	r.ask(404, "GET "+room, host, "")
	r.ask(404, "GET "+room+"/stream", host, "")
	r.await(0, "GET "+match, "").has("code", "not_found")
}
