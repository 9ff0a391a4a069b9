package api_test

import (
	"fmt"
	"time"

	"digitduel/internal/wire"
)

const storedRoom = `{"name":"Year 7","rules":{"operators":"+-"}}`

// storeResults stores users and a room, with matches of every kind that have counted.
func (in *instance) storeResults() visitor {
	for token, name := range map[string]string{alansToken: "Alan", bettysToken: "Betty"} {
		in.send("PUT /v1/me", token, fmt.Sprintf(`{"name":%q}`, name)).is("200")
	}
	former := in.newUser("Cy")
	for _, loser := range []string{bettysToken, bettysToken, bettysToken, bettysToken, former.token} {
		in.pairUp("/v1/queue", loser, alansToken).post("/resignations", "").is("200")
		in.applyResults()
	}
	in.send("DELETE /v1/me", former.token, "").is("204")
	in.enter(wire.Entry{Match: read[wire.Update](in.send("POST /v1/daily", alansToken, "")).Match, Token: alansToken}).playToWin()

	entry := read[wire.RoomEntry](in.send("POST /v1/rooms", alansToken, storedRoom, key, "room"))
	room := visitor{instance: in, token: alansToken, path: "/v1/rooms/" + entry.Room.ID.String(), code: *entry.Room.JoinCode}
	room.joining(alansToken, "Alan").is("201")
	room.joining(bettysToken, "李雷").is("201")
	room.ask("DELETE /members/"+room.join("Rude").id, "").is("200")
	room.ask("POST /start", "").is("200")
	p := in.pairUp(room.path+"/queue", alansToken, bettysToken)
	in.advance(3 * time.Second)
	p.play("2*3")
	p.as(bettysToken).post("/resignations", "").is("200")
	in.applyResults()
	return room
}

// storeCompetition adds races that are under way, in a round and in a pause, and notes the answers.
func (in *instance) storeCompetition(s *snapshot, room visitor) {
	s.Paths["rated"] = in.pairUp("/v1/queue", alansToken, bettysToken).path
	s.Paths["in a room"] = in.pairUp(room.path+"/queue", alansToken, bettysToken).path
	in.advance(0)
	race := in.createWith(alansToken, withRules(`"players":["Alan","Al"],"bots":["hard"]`, `"race":true`))
	race.post("/skips", `{"seat":1}`).is("200")
	s.Paths["race"], s.Room = race.path, room.path
	for _, path := range []string{"/v1/matches", "/v1/me", "/v1/leaderboard", "/v1/daily", "/v1/rooms", s.Paths["active"] + "/games/1"} {
		s.Answers[path] = read[any](in.send("GET "+path, alansToken, ""))
	}
}

func (in *instance) competeOn(then snapshot) {
	alan := func(name string) player { return player{instance: in, token: alansToken, path: then.Paths[name]} }
	equal(in, in.send("POST /v1/rooms", alansToken, storedRoom, key, "room").header.Get("Location"), then.Room)
	room := visitor{instance: in, token: alansToken, path: then.Room}
	room.code = *room.room().JoinCode
	room.readOldMembers()
	room.join("Newcomer")
	in.send("POST /v1/daily", alansToken, "").is("200")

	for name, queue := range map[string]string{"rated": "/v1/queue", "in a room": then.Room + "/queue"} {
		equal(in, read[wire.QueuePlace](in.send("PUT "+queue, alansToken, "")).Match.ID, alan(name).match().ID)
		alan(name).as(bettysToken).post("/resignations", "").is("200")
	}
	in.applyResults()
	equal(in, []int{person{instance: in, token: alansToken}.me().Wins, room.room().Members[0].Points}, []int{6, 4})
	room.readOldTurns()

	in.advance(thinkTime(12, 1, 2))
	equal(in, alan("race").verdicts(), []wire.Verdict{"skipped", "correct"})
}

// readOldMembers checks what a room from before there were classes has for their fields.
func (v visitor) readOldMembers() {
	r := v.room()
	equal(v, []any{r.Solo, r.GroupID == nil, r.Rules.ClearableTargets, r.Rules.ShowValue}, []any{false, true, false, true})
	alan := r.Members[0]
	equal(v, []any{*alan.Moves, *alan.NeedsHelp, alan.ExternalID == nil}, []any{wire.MoveCounts{Wrong: 1}, false, true})
}

// readOldTurns finds a turn that was played before the upgrade.
func (v visitor) readOldTurns() {
	v.id = v.room().YourMemberID.String()
	equal(v, []any{v.typed(v), v.count("member_matches")}, []any{[]string{"2*3"}, 4})
}
