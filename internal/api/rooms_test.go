package api_test

import (
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestARoomFromItsCodeToItsResults(t *testing.T) {
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7","minutes":30}`)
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
			"\uFEFFrank,name,points,wins,draws,losses,correct,wrong,skipped,timed_out\r\n1,'=1+1,2,1,0,0,0,0,1,0\r\n1,Betty,2,1,0,1,0,0,0,0\r\n")
		equal(in, len(read[wire.RoomPage](in.send("GET /v1/rooms", betty.token, "")).Rooms), 1)

		in.clock.Advance(30 * time.Minute)
		testkit.Eventually(in, "the room finishes", func() bool { return host.room().Status == wire.StatusFinished })
		alan.ask("PUT /queue", "").is("409 room_finished")
		host.ask("DELETE", "").is("204")
		host.ask("GET", "").is("404 not_found")
		p.get("").is("404 not_found")
	})
}
