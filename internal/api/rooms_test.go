package api_test

import (
	"fmt"
	"path"
	"reflect"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/queue"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestARoomFromItsCodeToItsResults(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7","minutes":30,"rules":{`+noPlay+`}}`)
		alan, betty, cy := host.join("=1+1"), host.join("Betty"), host.join("Cy")
		host.joining("", "betty").is("409 name_taken")
		host.ask("POST /start", "").is("200")
		p := in.pairUp(host.path+"/queue", alan.token, betty.token)
		equal(in, *host.room().Members[0].MatchID, p.match().ID)
		in.advance(3 * time.Second)
		p.play("")
		p.as(betty.token).post("/resignations", "").is("200")
		in.applyResults()

		p = in.pairUp(host.path+"/queue", betty.token, cy.token)
		host.ask("DELETE /members/"+cy.id, "").is("200")
		host.joining(cy.token, "Cy").is("403 not_in_room")
		in.applyResults()
		equal(in, string(host.ask("GET /results.csv", "").body),
			"\uFEFFrank,name,points,wins,draws,losses,correct,wrong,skipped,timed_out,no_play,external_id\r\n1,'=1+1,2,1,0,0,0,0,1,0,1,\r\n1,Betty,2,1,0,1,0,0,0,0,0,\r\n")
		equal(in, len(read[wire.RoomPage](in.send("GET /v1/rooms", betty.token, "")).Rooms), 1)

		in.clock.Advance(30 * time.Minute)
		testkit.Eventually(in, "the room finishes", func() bool { return host.room().Status == wire.StatusFinished })
		alan.ask("PUT /queue", "").is("409 room_finished")
		host.ask("DELETE", "").is("204")
		host.ask("GET", "").is("404 not_found")
		p.get("").is("404 not_found")
	})
}

func TestCreatingARoom(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances, token, ids := []*instance{in, in.peer()}, in.newToken(), map[uuid.UUID]bool{}
		const body = `{"name":" Year 7 ","rules":{"race":false}}`
		replays := 0
		for _, a := range race(6, func(i int) answer { return instances[i%2].send("POST /v1/rooms", token, body, key, "k").is("201") }) {
			ids[read[wire.RoomEntry](a).Room.ID] = true
			replays += len(a.header.Values("Idempotent-Replayed"))
		}
		r := read[wire.RoomEntry](in.send("POST /v1/rooms", token, body, key, "k")).Room
		equal(in, []any{len(ids), replays, r.Name, r.Status, len(*r.JoinCode), r.Minutes, r.EndsAt}, []any{1, 5, "Year 7", wire.StatusWaiting, 7, 1440, (*time.Time)(nil)})
		equal(in, []any{r.Rules.Race, r.Rules.TurnSeconds, r.Rules.PauseSeconds}, []any{false, 60, 3})

		in.send("POST /v1/rooms", token, `{"name":"Year 8"}`, key, "k").is("422 idempotency_key_reused")
		in.send("POST /v1/rooms", "", body, key, "k").is("401 unauthorized")
		in.send("POST /v1/rooms", token, `{"name":"","minutes":0,"rules":{"wins_needed":0}}`).blames("name", "rules.wins_needed", "minutes")
		in.send("POST /v1/rooms", token, `{"name":"A","minutes":1441}`).blames("minutes")
	})
}

func TestATokensRoomsComeInPages(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token := in.newToken()
		in.createRoom(token, `{"name":"hosted"}`)
		in.createRoom("", `{"name":"joined"}`).joinWith(token, "Alan")
		in.createRoom(token, `{"name":"deleted"}`).ask("DELETE", "").is("204")
		left := in.createRoom("", `{"name":"left"}`).joinWith(token, "Alan")
		left.ask("DELETE /members/"+left.id, "").is("200")
		in.createRoom(token, `{"name":"both"}`).joinWith(token, "Alan")
		roomName := func(r wire.Room) string { return r.Name }

		first := read[wire.RoomPage](in.send("GET /v1/rooms?limit=2", token, ""))
		second := read[wire.RoomPage](in.send("GET /v1/rooms?limit=2&cursor="+*first.NextCursor, token, ""))
		equal(in, []any{pluck(first.Rooms, roomName), pluck(second.Rooms, roomName), second.NextCursor}, []any{[]string{"both", "joined"}, []string{"hosted"}, (*string)(nil)})
	})
}

func TestARoomFinishesByItself(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		unstarted, timed := in.createRoom("", `{"name":"A"}`), in.createRoom("", `{"name":"B","minutes":1}`)
		in.clock.Advance(time.Hour)
		started := read[wire.Room](timed.ask("POST /start", ""))
		equal(in, *started.EndsAt, in.clock.Now().Add(time.Minute))
		in.clock.Advance(time.Minute - time.Millisecond)
		equal(in, read[wire.Room](timed.ask("POST /start", "")), started)
		alan, betty := timed.join("Alan"), timed.join("Betty")
		alan.ask("PUT /queue", "").is("200")
		betty.ask("PUT /queue", "").is("200")
		pairs := in.choosePairs()

		in.clock.Advance(time.Millisecond)
		in.makeMatches(pairs)
		timed.joining("", "Late").is("404 not_found")
		alan.ask("PUT /queue", "").is("409 room_finished")
		equal(in, []any{len(pairs), *read[wire.Room](timed.ask("POST /finish", "")).EndsAt}, []any{1, *started.EndsAt})

		in.clock.Advance(30*day - time.Hour - time.Minute - time.Millisecond)
		unstarted.join("Alan")
		in.clock.Advance(time.Millisecond)
		testkit.Eventually(in, "the room finishes", func() bool { return unstarted.room().Status == wire.StatusFinished })
		equal(in, read[wire.Room](unstarted.ask("POST /start", "")).JoinCode, nil)
	}, withIdleJobs)
}

func TestMatchesPlayOutAndCountAfterTheirRoomHasFinished(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom("")
		p := betty.meets(alan)
		cy.ask("PUT /queue", "").is("200")
		finished := read[wire.Room](host.ask("POST /finish", ""))
		in.clock.Advance(time.Second)
		equal(in, []any{read[wire.Room](host.ask("POST /finish", "")), finished.Members[2].Waiting}, []any{finished, false})
		for _, method := range []string{"PUT", "DELETE"} {
			equal(in, read[wire.QueuePlace](betty.ask(method+" /queue", "")).Match.ID, p.match().ID)
			cy.ask(method+" /queue", "").is("409 room_finished")
		}
		p.as(alan.token).resign()
		in.applyResults()
		betty.ask("PUT /queue", "").is("409 room_finished")
		equal(in, host.standings(), []string{"1 Betty 2", "2 Alan 0", "2 Cy 0"})
	})
}

func TestARoomPairsOnceActiveAndByPoints(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, elsewhere := in.createRoom("", `{"name":"A"}`), in.createRoom("", `{"name":"B"}`)
		members := []visitor{host.join("Alan"), host.join("Betty"), host.join("Cy"), host.join("Di"), elsewhere.join("Ed")}
		elsewhere.ask("POST /start", "").is("200")
		in.newUser("Flo").queue("PUT")
		for _, m := range members {
			m.ask("PUT /queue", "").is("200")
			in.clock.Advance(time.Millisecond)
		}
		equal(in, []any{len(in.choosePairs()), host.room().Members[0].Waiting}, []any{0, true})

		in.db.Exec(in, `update members set wins = 400 where name = 'Alan'; update members set draws = 500 where name = 'Cy'`)
		host.ask("POST /start", "").is("200")
		pairs := in.choosePairs()
		equal(in, pluck(pairs, func(p queue.Pair) string { return p[0].Name + " " + p[1].Name }), []string{"Alan Cy", "Betty Di"})

		host.ask("PATCH /members/"+members[0].id, `{"name":"Al"}`).is("200")
		host.ask("DELETE /members/"+members[3].id, "").is("200")
		in.makeMatches(pairs) // both are out of date
		in.makeMatches(in.choosePairs())
		m := read[wire.QueuePlace](members[0].ask("PUT /queue", "")).Match
		equal(in, []any{names(*m), m.Kind, *m.RoomID, m.Players[0].UserID}, []any{[]string{"Al", "Cy"}, wire.KindRoom, host.room().ID, (*uuid.UUID)(nil)})
		equal(in, read[wire.QueuePlace](members[1].ask("PUT /queue", "")).Status, "waiting")
		in.clock.Advance(10 * time.Second)
		equal(in, host.room().Members[2].Waiting, false)
	}, withIdleJobs)
}

func TestARoomsHostMayCancelAMatchUnlessTheyPlayInIt(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, _ := in.startRoom("")
		p := alan.meets(betty).dealt()
		p.play("0")
		p.as(host.token).post("/cancel", "").is("200")
		in.applyResults()
		moves := map[string]wire.MoveCounts{"Alan": {Wrong: 1}}
		for _, m := range host.room().Members {
			equal(in, []any{m.Points + m.Losses, *m.Moves}, []any{0, moves[m.Name]})
		}
		host.joinWith(host.token, "Teacher").meets(alan).post("/cancel", "").is("403 not_host")
	})
}

func TestTheRoomsStreamCarriesItsLatestState(t *testing.T) {
	t.Parallel()
	for name, tweaks := range map[string][]tweak{"with notices": nil, "with notices lost": {withoutNotifications}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onBothStores(t, func(in *instance) {
				host, alan, betty, cy := in.startRoom("")
				peer, began, messages := in.peer(tweaks...), time.Now(), 0
				hosts, strangers := peer.openStream(host.path+"/stream", host.token), peer.openStream(host.path+"/stream", "")
				follow := func() {
					for want := host.room(); !reflect.DeepEqual(nextState[wire.RoomNews](hosts).Room, want); {
						messages++
					}
					messages++
				}
				follow()
				alan.beats(betty)
				race(30, func(i int) answer { return host.joining("", fmt.Sprint("Pupil ", i)) })
				cy.ask("PUT /queue", "").is("200")
				follow()
				in.clock.Advance(10 * time.Second) // the ticket lapses, with no write
				follow()
				if took := time.Since(began); messages > 1+int(4*took.Seconds()) {
					in.Errorf("%d messages came in %s", messages, took)
				}
				for want := host.as("").room(); !reflect.DeepEqual(nextState[wire.RoomNews](strangers).Room, want); {
					continue
				}
				host.ask("DELETE", "").is("204")
				hosts.ends()
			})
		})
	}
}

func TestDeletingARoomLeavesNothingOfIt(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom("")
		host.ask("DELETE /members/"+host.join("Rude").id, "").is("200")
		active := cy.meets(host.join("Di"))
		box := in.openInbox(cy.token)
		box.reaches(active.match())
		id := active.match().ID
		alan.meets(betty).resign() // its result may still be waiting

		host.ask("DELETE", "").is("204")
		host.joining("", "Late").is("404 not_found")
		cy.ask("PUT /queue", "").is("404 not_found")
		box.loses(id)
		sql := in.db.SQL(in)
		for _, table := range []string{"rooms", "members", "removals", "tickets", "results", "matches", "events"} {
			testkit.Eventually(in, table+" is empty", func() bool {
				var rows int
				return sql.QueryRowContext(in.Context(), "select count(*) from "+table).Scan(&rows) == nil && rows == 0
			})
		}

		// A renewal may have found its member just before.
		_, err := in.app.Queue.Enter(in.Context(), queue.Holder{ID: uuid.MustParse(cy.id), RoomID: uuid.MustParse(path.Base(host.path))}, in.clock.Now())
		equal(in, err, nil)
	})
}
