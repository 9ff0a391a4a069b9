package web_test

import (
	"encoding/base64"
	"fmt"
	"strings"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// A class is a group whose teacher uses the API.
type class struct {
	teacher *apiPlayer
	id      string
}

// quickRules give a match of one game that the best play wins at once, with no clock and no pause.
const quickRules = `"rules":{"wins_needed":1,"pause_seconds":0,"turn_seconds":0,"starting_hand_size":1,"operators":"+-","clearable_targets":true}`

// fetch must succeed, and returns the answer.
func fetch[T any](a *apiPlayer, line string, body any) (answer T) {
	t := a.site.t
	t.Helper()
	if err := (testkit.Caller{URL: a.site.url + "/v1", Token: a.token}).Call(t.Context(), line, body, &answer); err != nil {
		t.Fatal(err)
	}
	return answer
}

// createClass makes class 4B, with a card for each name.
func (s *site) createClass(names ...string) class {
	s.t.Helper()
	teacher := &apiPlayer{site: s}
	teacher.request("POST /tokens", "")
	c := class{teacher, fetch[struct{ Group wire.Group }](teacher, "POST /groups", `{"name":"4B"}`).Group.ID.String()}
	for i, name := range names {
		member := fmt.Sprintf("/groups/%s/members/pupil-%d", c.id, i)
		fetch[any](teacher, "PUT "+member, wire.GroupMemberRequest{Name: name})
		fetch[any](teacher, "POST "+member+"/code", nil)
	}
	return c
}

// shownClass is the class that a teacher's page shows.
func (p *page) shownClass(s *site) class {
	p.t.Helper()
	id := await[string](p, "a class", `() => location.hash.match(/^#\/class\/([^/]+)/)[1]`)
	return class{p.user(s), id}
}

// open shows one of the class's screens to a new visitor who has the teacher's token.
func (c class) open(screen string) *page {
	c.teacher.site.t.Helper()
	return c.teacher.goTo(c.teacher.site.visitor(), "/class/"+c.id+screen)
}

func (c class) pupils() []wire.GroupMember {
	c.teacher.site.t.Helper()
	return fetch[wire.GroupMemberPage](c.teacher, "GET /groups/"+c.id+"/members?limit=200", nil).Members
}

func (c class) codeOf(name string) string {
	t := c.teacher.site.t
	t.Helper()
	for _, pupil := range c.pupils() {
		if pupil.Name == name && pupil.Code != nil {
			return *pupil.Code
		}
	}
	t.Fatalf("%s has no card", name)
	return ""
}

// startRoom returns the host of a new room of the class. The fields are the rest of its request.
func (c class) startRoom(name, fields string) *apiPlayer {
	c.teacher.site.t.Helper()
	host := &apiPlayer{site: c.teacher.site, token: c.teacher.token}
	host.request("POST /rooms", fmt.Sprintf(`{"name":%q,"group_id":%q,%s}`, name, c.id, fields))
	host.startRoom()
	return host
}

// sendIn signs a pupil in through the API, and has them join the host's room.
func (c class) sendIn(name string, host *apiPlayer) *apiPlayer {
	c.teacher.site.t.Helper()
	pupil := &apiPlayer{site: c.teacher.site}
	pupil.request("POST /sign-ins", fmt.Sprintf(`{"code":%q}`, c.codeOf(name)))
	pupil.request("POST /rooms/join", fmt.Sprintf(`{"code":%q}`, *host.room.JoinCode))
	return pupil
}

// signIn types a pupil's code as her card has it.
func (p *page) signIn(c class, name string) {
	p.t.Helper()
	code := c.codeOf(name)
	p.enterCode(strings.ToLower(code[:5] + "-" + code[5:]))
	p.see("h1", "Hello, "+name)
}

// scan opens the link in a card's QR code.
func (p *page) scan(code string) *page {
	p.t.Helper()
	p.console.expect("404 (Not Found) " + p.origin + "/card")
	return p.navigate("/card#" + code)
}

func (p *page) signOut(name string) {
	p.t.Helper()
	p.clickIn("header", "Not "+name+"?")
	p.see("h1", "Who is next?")
}

// pupil is the page's pupil, acting through the API.
func (p *page) pupil(s *site) *apiPlayer {
	p.t.Helper()
	return &apiPlayer{site: s, token: await[string](p, "a pupil", `() => JSON.parse(localStorage.getItem("digitduel:pupil:who")).token`)}
}

// ownMatch is the match on a pupil's screen, which a stranger cannot read.
func (p *page) ownMatch(s *site) wire.Match {
	p.t.Helper()
	id := await[string](p, "a match", `() => location.hash.match(/^#\/match\/(.+)/)[1]`)
	return fetch[wire.Match](p.pupil(s), "GET /matches/"+id, nil)
}

// bestSum is the viewer's best play with plus and minus, or "" if there is none.
func bestSum(match wire.Match) string {
	hand := match.Players[match.YourSeats[0]].Hand
	return solver.Best(hand, *match.Target, len(hand), expr.PlusMinus).Expression
}

// downloadBytes is like download, for a file that is no text.
func (p *page) downloadBytes(label string) []byte {
	p.t.Helper()
	eval[bool](p, `() => !!(HTMLAnchorElement.prototype.click = () => {}) && !!(URL.createObjectURL = file => (window.file = file, "blob:"))`)
	p.click(label)
	data, err := base64.StdEncoding.DecodeString(await[string](p, "a saved file", `async () =>
		btoa(Array.from(new Uint8Array(await file.arrayBuffer()), byte => String.fromCharCode(byte)).join(""))`))
	if err != nil {
		p.t.Fatal(err)
	}
	return data
}
