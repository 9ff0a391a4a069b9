package api_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// A person is a token that has a user.
type person struct {
	*instance
	token string
	id    uuid.UUID
}

func (in *instance) newUser(name string) person {
	in.Helper()
	entry := read[wire.UserEntry](in.send("PUT /v1/me", "", fmt.Sprintf(`{"name":%q}`, name)))
	return person{instance: in, token: entry.Token, id: entry.User.ID}
}

func (p person) me() wire.User {
	p.Helper()
	return read[wire.User](p.send("GET /v1/me", p.token, ""))
}

// pairUp takes a ticket for each token in the queue at path, and returns the first one's match.
func (in *instance) pairUp(path string, tokens ...string) player {
	in.Helper()
	for _, token := range tokens {
		in.send("PUT "+path, token, "").is("200")
	}
	in.clock.Advance(5 * time.Second) // after which anyone will do
	var place wire.QueuePlace
	testkit.Eventually(in, "they are paired", func() bool {
		equal(in, in.app.Pairing.Run(in.Context()), nil)
		place = read[wire.QueuePlace](in.send("PUT "+path, tokens[0], ""))
		return place.Match != nil
	})
	return in.enter(wire.Entry{Match: *place.Match, Token: tokens[0]})
}

// applyResults waits until every finished match has counted.
func (in *instance) applyResults() {
	in.Helper()
	testkit.Eventually(in, "no result is waiting", func() bool {
		equal(in, in.app.Results.Run(in.Context()), nil)
		_, waiting, err := in.store.NextResults(in.Context(), 1)
		return err == nil && waiting == 0
	})
}

// playToWin makes the best play for p, taking a second for each, until the match has finished.
func (p player) playToWin() {
	p.Helper()
	for m := p.match(); m.Status == wire.StatusActive; m = p.match() {
		if !slices.Contains(m.ToMove, m.YourSeats[0]) {
			p.advance(m.Deadline.Sub(p.clock.Now()))
			continue
		}
		p.advance(time.Second)
		p.play(solver.Best(m.Players[m.YourSeats[0]].Hand, *m.Target, rules.MaxHand, expr.Operators(m.Rules.Operators)).Expression)
	}
}

// A visitor is a token's way to one room: its host's, or a member's.
type visitor struct {
	*instance
	token, path, code string
	id                string // of the member
}

func (in *instance) createRoom(token, body string) visitor {
	in.Helper()
	entry := read[wire.RoomEntry](in.send("POST /v1/rooms", token, body))
	return visitor{instance: in, token: entry.Token, path: "/v1/rooms/" + entry.Room.ID.String(), code: *entry.Room.JoinCode}
}

func (v visitor) joining(token, name string) answer {
	v.Helper()
	body, _ := json.Marshal(wire.JoinRoomRequest{Code: v.code, Name: name})
	return v.send("POST /v1/rooms/join", token, string(body))
}

func (v visitor) join(name string) visitor {
	v.Helper()
	entry := read[wire.RoomEntry](v.joining("", name))
	v.token, v.id = entry.Token, entry.Room.YourMemberID.String()
	return v
}

// ask sends a request such as "POST /start" to the room.
func (v visitor) ask(line, body string) answer {
	v.Helper()
	method, route, _ := strings.Cut(line, " ")
	return v.send(method+" "+v.path+route, v.token, body)
}

func (v visitor) room() wire.Room {
	v.Helper()
	return read[wire.Room](v.ask("GET", ""))
}
