package web_test

import (
	"fmt"
	"net/http"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// An apiPlayer is someone in a match who uses the API and not a page.
type apiPlayer struct {
	site  *site
	token string
	match wire.Match
	room  wire.Room
}

// createMatch makes a match with the usual seed. The fields are the rest of its request.
func (s *site) createMatch(fields string) *apiPlayer {
	s.t.Helper()
	host := &apiPlayer{site: s}
	host.request("POST /matches", fmt.Sprintf(`{"seed":%q,%s}`, seed, fields))
	return host
}

// admit seats a new guest in the lobby.
func (a *apiPlayer) admit(name string) *apiPlayer {
	a.site.t.Helper()
	guest := &apiPlayer{site: a.site}
	guest.request("POST /lobbies/"+*a.match.JoinCode+"/players", fmt.Sprintf(`{"name":%q}`, name))
	return guest
}

func (a *apiPlayer) play(expression string) {
	a.site.t.Helper()
	a.post("expressions", fmt.Sprintf(`{"expression":%q}`, expression))
}

// playBest makes the best move for a seat's hand, or skips if there is none.
func (a *apiPlayer) playBest(seat int) {
	a.site.t.Helper()
	hand := a.match.Players[seat].Hand
	if best := solver.Best(hand, *a.match.Target, len(hand), expr.AllOperators); best.Expression == "" {
		a.post("skips", "")
	} else {
		a.play(best.Expression)
	}
}

func (a *apiPlayer) post(action, body string) {
	a.site.t.Helper()
	a.request(fmt.Sprintf("POST /matches/%s/%s", a.match.ID, action), body)
}

// request must succeed. The player keeps the token, the match and the room that it answers with.
func (a *apiPlayer) request(line, body string) {
	t := a.site.t
	t.Helper()
	answer, err := testkit.Caller{URL: a.site.url + "/v1", Token: a.token}.Send(t.Context(), line, body)
	if err == nil && answer.Status != http.StatusNoContent {
		err = answer.Decode(&struct {
			Token *string
			Match *wire.Match
			Room  *wire.Room
		}{&a.token, &a.match, &a.room})
	}
	if err != nil {
		t.Fatal(err)
	}
}

// open shows the match to a new visitor who has the player's token.
func (a *apiPlayer) open() *page {
	a.site.t.Helper()
	return a.openIn(a.site.visitor())
}

func (a *apiPlayer) openIn(p *page) *page {
	p.t.Helper()
	a.goTo(p, fmt.Sprintf("/match/%s", a.match.ID))
	p.seeCount(".table, .seats", 1)
	return p
}

// goTo gives a page the player's token, and opens a screen in it.
func (a *apiPlayer) goTo(p *page, screen string) *page {
	p.t.Helper()
	eval[bool](p, `token => (localStorage.setItem("digitduel:token", JSON.stringify(token)), true)`, a.token)
	return p.navigate("/#" + screen)
}

// watch shows the match to a spectator.
func (a *apiPlayer) watch() *page {
	a.site.t.Helper()
	p := a.site.visit(fmt.Sprintf("/#/match/%s", a.match.ID))
	p.seeCount(".table, .seats", 1)
	return p
}

// oneScreen opens a match in which one page plays both Alan and Betty.
func (s *site) oneScreen(rules string) *page {
	s.t.Helper()
	return s.createMatch(`"players":["Alan","Betty"],"rules":{` + rules + `}`).open()
}

// online starts a match between Alan, its host, and Betty.
func (s *site) online(rules string) (alan, betty *apiPlayer) {
	s.t.Helper()
	alan = s.createMatch(`"players":["Alan"],"open_seats":1,"rules":{` + rules + `}`)
	return alan, alan.admit("Betty")
}
