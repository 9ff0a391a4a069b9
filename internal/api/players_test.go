package api_test

import (
	"encoding/json"
	"fmt"

	"digitduel/internal/wire"
)

const (
	sample = `{"players":["Alan","Betty"],"seed":"demo-58158"}`
	key    = "Idempotency-Key"
)

// A player sends one token's requests about one match to one instance.
type player struct {
	*instance
	token string
	path  string
	code  string
}

func (in *instance) newToken() string {
	return read[wire.NewToken](in.send("POST /v1/tokens", "", "")).Token
}

func (in *instance) create(body string) player {
	in.Helper()
	return in.createWith("", body)
}

func (in *instance) createWith(token, body string) player {
	in.Helper()
	return in.enter(read[wire.Entry](in.send("POST /v1/matches", token, body)))
}

func (in *instance) enter(entry wire.Entry) player {
	p := player{instance: in, token: entry.Token, path: "/v1/matches/" + entry.Match.ID.String()}
	if entry.Match.JoinCode != nil {
		p.code = *entry.Match.JoinCode
	}
	return p
}

// joining asks for a seat in p's lobby.
func (p player) joining(token, name string) answer {
	p.Helper()
	return p.send("POST /v1/lobbies/"+p.code+"/players", token, fmt.Sprintf(`{"name":%q}`, name))
}

func (p player) invite(name string) player {
	p.Helper()
	return p.as(read[wire.Entry](p.joining("", name)).Token)
}

func (p player) as(token string) player {
	p.token = token
	return p
}

func (p player) via(in *instance) player {
	p.instance = in
	return p
}

func (p player) get(route string, headers ...string) answer {
	p.Helper()
	return p.send("GET "+p.path+route, p.token, "", headers...)
}

func (p player) post(route, body string, headers ...string) answer {
	p.Helper()
	return p.send("POST "+p.path+route, p.token, body, headers...)
}

func (p player) delete() answer {
	p.Helper()
	return p.send("DELETE "+p.path, p.token, "")
}

func (p player) match() wire.Match {
	p.Helper()
	return read[wire.Match](p.get(""))
}

func (p player) play(expression string) wire.MoveResult {
	p.Helper()
	body, _ := json.Marshal(wire.ExpressionRequest{Expression: &expression})
	return read[wire.MoveResult](p.post("/expressions", string(body)))
}

// events reads the whole log.
func (p player) events() wire.Events {
	p.Helper()
	var all wire.Events
	for more := true; more; {
		page := read[wire.EventPage](p.get(fmt.Sprintf("/events?limit=200&after=%d", len(all))))
		all, more = append(all, page.Events...), page.HasMore
	}
	return all
}

// only picks the events of one type.
func only[T any](events wire.Events) []T {
	var picked []T
	for _, event := range events {
		if e, ok := event.(T); ok {
			picked = append(picked, e)
		}
	}
	return picked
}

func names(m wire.Match) []string {
	var all []string
	for _, p := range m.Players {
		all = append(all, p.Name)
	}
	return all
}
