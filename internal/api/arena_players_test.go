package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/arena/account"
	"digitduel/internal/arena/queue"
	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/store"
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

func (p person) via(in *instance) person {
	p.instance = in
	return p
}

// queue sends PUT or DELETE.
func (p person) queue(method string) wire.QueuePlace {
	p.Helper()
	return read[wire.QueuePlace](p.send(method+" /v1/queue", p.token, ""))
}

func (p person) meets(other person) player {
	p.Helper()
	return p.pairUp("/v1/queue", p.token, other.token)
}

// beats has the other resign a rated match, and waits until that has counted.
func (p person) beats(other person) player {
	p.Helper()
	match := p.meets(other)
	match.as(other.token).resign()
	p.applyResults()
	return match
}

func (p person) beginDaily() player {
	p.Helper()
	return p.enter(wire.Entry{Match: read[wire.Update](p.send("POST /v1/daily", p.token, "")).Match, Token: p.token})
}

// winsDaily plays today's challenge, and waits until that has counted.
func (p person) winsDaily() player {
	p.Helper()
	match := p.beginDaily()
	match.playToWin()
	p.applyResults()
	return match
}

func (p person) daily(query string) wire.Daily {
	p.Helper()
	return read[wire.Daily](p.send("GET /v1/daily"+query, p.token, ""))
}

func (in *instance) leaders(query string) []wire.Leader {
	in.Helper()
	return read[wire.Leaderboard](in.send("GET /v1/leaderboard"+query, "", "")).Leaders
}

// dealt waits out the pause that a match begins with.
func (p player) dealt() player {
	p.Helper()
	p.advance(3 * time.Second)
	return p
}

func (p player) resign() {
	p.Helper()
	p.post("/resignations", "").is("200")
}

func pluck[T, Field any](items []T, field func(T) Field) (fields []Field) {
	for _, item := range items {
		fields = append(fields, field(item))
	}
	return fields
}

var operatorToken, operatorOwner = game.NewToken()

func withOperator(_ *app.Config, c *api.Config) { c.Operator = account.Hash(operatorOwner) }

// An idleStore hides tickets and results from an instance's jobs, so that a test can take their steps.
type idleStore struct{ store.Store }

func (idleStore) LiveTickets(context.Context, time.Time) ([]queue.Ticket, error) { return nil, nil }
func (idleStore) NextResults(context.Context, int) ([]game.Result, int, error)   { return nil, 0, nil }

func withIdleJobs(c *app.Config, _ *api.Config) { c.Store = idleStore{c.Store} }

func (in *instance) pairer() queue.Pairer {
	service := &queue.Service{Base: in.app.Queue.Base, Store: in.store}
	return queue.Pairer{Service: service, OnWaiting: func(int) {}, OnPaired: func(queue.Pair, time.Time) {}}
}

// choosePairs and makeMatches are the two steps of pairing.
func (in *instance) choosePairs() []queue.Pair {
	in.Helper()
	pairs, err := in.pairer().Find(in.Context(), 0)
	equal(in, err, nil)
	return pairs
}

func (in *instance) makeMatches(pairs []queue.Pair) {
	in.Helper()
	for _, pair := range pairs {
		equal(in, in.pairer().StartMatch(in.Context(), pair), nil)
	}
}

// pairUp takes a ticket for two tokens in the queue at path, and returns the first one's match.
func (in *instance) pairUp(path string, tokens ...string) player {
	in.Helper()
	in.send("PUT "+path, tokens[0], "").is("200")
	in.clock.Advance(time.Millisecond) // so that the first is the older, and has seat 0
	in.send("PUT "+path, tokens[1], "").is("200")
	in.clock.Advance(5 * time.Second) // after which anyone will do
	var place wire.QueuePlace
	testkit.Eventually(in, "they are paired", func() bool {
		in.makeMatches(in.choosePairs())
		place = read[wire.QueuePlace](in.send("PUT "+path, tokens[0], ""))
		return place.Match != nil
	})
	return in.enter(wire.Entry{Match: *place.Match, Token: tokens[0]})
}

// applyResults waits until every finished match has counted.
func (in *instance) applyResults() {
	in.Helper()
	testkit.Eventually(in, "no result is waiting", func() bool {
		equal(in, in.app.Results(in.Context()), nil)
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
		p.clock.Advance(time.Second)
		p.playBest(m)
	}
}

func (p player) playBest(m wire.Match) wire.MoveResult {
	p.Helper()
	return p.play(solver.Best(m.Players[m.YourSeats[0]].Hand, *m.Target, rules.MaxHand, expr.Operators(m.Rules.Operators)).Expression)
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
	return v.joinWith("", name)
}

func (v visitor) joinWith(token, name string) visitor {
	v.Helper()
	entry := read[wire.RoomEntry](v.joining(token, name))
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

func (v visitor) via(in *instance) visitor {
	v.instance = in
	return v
}

func (v visitor) as(token string) visitor {
	v.token = token
	return v
}

func (v visitor) meets(other visitor) player {
	v.Helper()
	return v.pairUp(v.path+"/queue", v.token, other.token)
}

func (v visitor) beats(other visitor) player {
	v.Helper()
	match := v.meets(other)
	match.as(other.token).resign()
	v.applyResults()
	return match
}

// standings has each member as "rank name points".
func (v visitor) standings() []string {
	v.Helper()
	return pluck(v.room().Members, func(m wire.Member) string { return fmt.Sprint(m.Rank, " ", m.Name, " ", m.Points) })
}

// A room's seed is random, so these rules decide whether its turns have a play.
const (
	noPlay      = `"operators":"+-","target_min":99,"target_max":99,"starting_hand_size":2,"penalty_digits":0`
	alwaysAPlay = `"clearable_targets":true,"starting_hand_size":2,"penalty_digits":0`
)

// startRoom returns the host of an active room, and three members.
func (in *instance) startRoom(rules string) (host, alan, betty, cy visitor) {
	in.Helper()
	host = in.createRoom("", `{"name":"Year 7","rules":{`+rules+`}}`)
	host.ask("POST /start", "").is("200")
	return host, host.join("Alan"), host.join("Betty"), host.join("Cy")
}
