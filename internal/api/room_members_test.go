package api_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
)

func TestJoiningARoom(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7"}`)
		typed := host
		typed.code = " " + strings.ToLower(host.code[:3]+"-"+host.code[3:])
		alan := typed.join("Alan")
		in.send("GET /v1/lobbies/"+host.code, "", "").is("404 not_found")
		in.send("POST /v1/rooms/join", "", `{}`).blames("name", "code")

		host.ask("PATCH", `{}`).blames("locked")
		equal(in, read[wire.Room](host.ask("PATCH", `{"locked":true}`)).Locked, true)
		host.joining("", "Betty").is("409 room_closed")
		equal(in, host.joinWith(alan.token, "Another").id, alan.id)
		host.ask("PATCH", `{"locked":false}`).is("200")
		betty := host.join("Betty")

		host.ask("PATCH /members/"+betty.id, `{"name":"ALAN"}`).is("409 name_taken")
		host.ask("PATCH /members/"+betty.id, `{"name":""}`).blames("name")
		host.ask("PATCH /members/betty", `{"name":"Bet"}`).is("404 not_found")
		host.ask("PATCH /members/"+betty.id, `{"name":"BETTY"}`).is("200")
		equal(in, host.standings(), []string{"1 Alan 0", "1 BETTY 0"})
	})
}

func TestOneGetsTheLastPlaceOrAName(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7"}`)
		doors, token := []visitor{host, host.via(in.peer())}, in.newToken()
		equal(in, tally(race(10, func(i int) answer { return doors[i%2].joining("", "Betty") })), map[string]int{"201": 1, "409 name_taken": 9})
		equal(in, tally(race(10, func(i int) answer { return doors[i%2].joining(token, fmt.Sprint("Alan ", i)) })), map[string]int{"201": 10})
		for i := range 197 {
			_, owner := game.NewToken()
			_, err := in.app.Rooms.Join(in.Context(), host.code, game.Caller{Owner: owner}, fmt.Sprint("Pupil ", i))
			equal(in, err, nil)
		}
		equal(in, tally(race(10, func(i int) answer { return doors[i%2].joining("", fmt.Sprint("Late ", i)) })), map[string]int{"201": 1, "409 room_closed": 9})
		equal(in, len(host.room().Members), 200)
	})
}

func TestARoomIsReadWithTheMembersOfItsVersion(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7"}`)
		id := host.room().ID
		empty, err := in.store.Room(in.Context(), id, in.clock.Now())
		equal(in, err, nil)
		const joins = 60
		var joiner sync.WaitGroup
		defer joiner.Wait()
		joiner.Go(func() {
			for i := range joins {
				host.joining("", fmt.Sprint("Pupil ", i)).is("201")
			}
		})
		for members := 0; members < joins && !in.Failed(); {
			r, err := in.store.Room(in.Context(), id, in.clock.Now())
			if err != nil {
				in.Fatal(err)
			}
			members = len(r.Members)
			equal(in, members, r.Version-empty.Version)
		}
	})
}

func TestWrongCodesOfRoomsAndLobbiesShareALimit(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(6000))
	host := in.createRoom("", `{"name":"Year 7"}`)
	guesser := host
	guesser.code = "2222222"
	for range 30 {
		in.send("GET /v1/lobbies/UUUUUU", "", "").is("404 not_found")
		guesser.joining("", "Eve").is("404 not_found")
	}
	host.joining("", "Eve").is("429 rate_limited")
}

func TestLeavingARoomAndBeingRemoved(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom("")
		betty.beats(alan)
		cy.beats(betty)
		for removed, out := range map[bool]visitor{false: betty, true: cy} {
			p := alan.meets(out)
			by := map[bool]visitor{false: out, true: host}[removed]
			by.via(in.peer()).ask("DELETE /members/"+out.id, "").is("200")
			equal(in, only[wire.PlayerResignedEvent](p.events())[0].Removed, removed)
			out.ask("PUT /queue", "").is("403 not_in_room")
			host.ask("DELETE /members/"+out.id, "").is("404 not_found")
		}
		host.joining(cy.token, "Cyril").is("403 not_in_room")
		host.joinWith(betty.token, "Betty")
		host.join("Cy")
		in.applyResults()
		equal(in, host.standings(), []string{"1 Alan 4", "2 Betty 0", "2 Cy 0"})
	})
}

func TestStandingsCountDrawsAndMoves(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom(`"wins_needed":1,"starting_hand_size":12,"target_max":1`)
		p := cy.meets(betty).dealt()
		// In a race the same moves keep two hands the same, so the game is tied after its last round.
		texts := []string{solver.Best(p.match().Players[0].Hand, 1, 2, expr.AllOperators).Expression, "(", "0", "00"}
		for _, text := range append(texts, make([]string, rules.MaxRounds-len(texts)-1)...) {
			p.play(text)
			p.as(betty.token).play(text)
		}
		in.advance(time.Minute)
		in.applyResults()
		equal(in, host.standings(), []string{"1 Betty 1", "1 Cy 1", "3 Alan 0"})

		moves := &wire.MoveCounts{Correct: 1, Wrong: 3, Skipped: 95, TimedOut: 1}
		for viewer, want := range map[visitor][]*wire.MoveCounts{host: {moves, moves, {}}, cy: {nil, moves, nil}, alan: {nil, nil, {}}, host.as(""): {nil, nil, nil}} {
			r := viewer.room()
			equal(in, pluck(r.Members, func(m wire.Member) *wire.MoveCounts { return m.Moves }), want)
			equal(in, []bool{r.JoinCode != nil, r.IsHost, r.YourMemberID != nil}, []bool{viewer.token != "", viewer == host, viewer.id != ""})
		}
		equal(in, strings.Contains(string(host.ask("GET /results.csv", "").body), "\n1,Cy,1,0,1,0,1,3,95,1,0,\r"), true)
	})
}

func TestTheMovesOfAnExpiredMatchCountButGiveNoPoints(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, _ := in.startRoom(noPlay)
		p := alan.meets(betty).dealt()
		p.play("0")
		p.as(betty.token).play("")
		in.advance(time.Minute)
		in.advance(time.Minute)
		in.applyResults()
		equal(in, *p.match().FinishReason, "expired")
		_, rows, _ := strings.Cut(string(host.ask("GET /results.csv", "").body), "\r\n")
		equal(in, rows, "1,Alan,0,0,0,0,0,1,0,2,3,\r\n1,Betty,0,0,0,0,0,0,1,2,3,\r\n1,Cy,0,0,0,0,0,0,0,0,0,\r\n")
	})
}

func TestNamesComeOutOfTheResultsAsTextAndWhole(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7"}`)
		for _, name := range []string{"=1+1", "@x", "+44", " -2", "＝2", `a,"b"`, "李雷", "O'Brien", "a=b"} {
			host.join(name)
		}
		a := host.ask("GET /results.csv", "")
		text, marked := strings.CutPrefix(string(a.body), "\uFEFF")
		rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		equal(in, []any{marked, err, a.header.Get("Content-Type")}, []any{true, nil, "text/csv; charset=utf-8"})
		equal(in, pluck(rows, func(row []string) string { return row[1] }), []string{"name", "'=1+1", "'@x", "'+44", "'-2", "'＝2", `a,"b"`, "李雷", "O'Brien", "a=b"})
	})
}

func TestTheWorkbookHasTheStandingsWithNamesAsGiven(t *testing.T) {
	t.Parallel()
	host, _, betty, _ := onAnyStore(t).startRoom("")
	host.join("Bob;=6*7;").beats(betty)
	a := host.ask("GET /results.xlsx", "").is("200")
	equal(t, a.header.Get("Content-Disposition"), `attachment; filename="results.xlsx"`)
	book, err := excelize.OpenReader(bytes.NewReader(a.body))
	if err != nil {
		t.Fatal(err)
	}
	rows, err := book.GetRows("Results")
	equal(t, err, nil)
	equal(t, pluck(rows, func(row []string) string { return strings.Join(row, " ") }), []string{
		"rank name points wins draws losses correct wrong skipped timed_out no_play external_id",
		"1 Bob;=6*7; 2 1 0 0 0 0 0 0 0", "2 Alan 0 0 0 0 0 0 0 0 0", "2 Betty 0 0 0 1 0 0 0 0 0", "2 Cy 0 0 0 0 0 0 0 0 0",
	})
	equal(t, strings.Contains(string(host.ask("GET /results.csv", "").body), `1,"Bob;'=6*7;",2,`), true)
}
