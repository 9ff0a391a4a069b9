package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"digitduel/internal/wire"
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
	host.request(http.MethodPost, "/matches", fmt.Sprintf(`{"seed":%q,%s}`, seed, fields))
	return host
}

// admit seats a new guest in the lobby.
func (a *apiPlayer) admit(name string) *apiPlayer {
	a.site.t.Helper()
	guest := &apiPlayer{site: a.site}
	guest.request(http.MethodPost, "/lobbies/"+*a.match.JoinCode+"/players", fmt.Sprintf(`{"name":%q}`, name))
	return guest
}

func (a *apiPlayer) play(expression string) {
	a.site.t.Helper()
	a.post("expressions", fmt.Sprintf(`{"expression":%q}`, expression))
}

func (a *apiPlayer) post(action, body string) {
	a.site.t.Helper()
	a.request(http.MethodPost, fmt.Sprintf("/matches/%s/%s", a.match.ID, action), body)
}

// request must succeed. The player keeps the token, the match and the room that it answers with.
func (a *apiPlayer) request(method, path, body string) {
	t := a.site.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, a.site.server.URL+"/v1"+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	if a.token != "" {
		request.Header.Set("Authorization", "Bearer "+a.token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode == http.StatusNoContent {
		return
	}
	answer := struct {
		Token  *string
		Match  *wire.Match
		Room   *wire.Room
		Detail string
	}{Token: &a.token, Match: &a.match, Room: &a.room}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode >= 300 {
		t.Fatalf("%s %s: %s %s (%v)", method, path, response.Status, answer.Detail, err)
	}
}

// open shows the match in a new browser that has the player's token.
func (a *apiPlayer) open() *page {
	a.site.t.Helper()
	return a.openIn(a.site.visit("/"))
}

func (a *apiPlayer) openIn(p *page) *page {
	p.t.Helper()
	a.goTo(p, fmt.Sprintf("/match/%s", a.match.ID))
	p.seeCount(".table, .seats", 1)
	return p
}

// goTo gives a page the player's token, and opens a screen in it.
func (a *apiPlayer) goTo(p *page, screen string) {
	p.t.Helper()
	eval[bool](p, `(token, screen) => {
		localStorage.setItem("digitduel:token", JSON.stringify(token));
		location.hash = screen;
		return true;
	}`, a.token, screen)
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
