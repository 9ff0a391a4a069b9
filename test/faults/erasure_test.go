package faults

import (
	"fmt"
	"strings"
	"testing"

	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// The last pass comes some seconds after the request, which only the slow form waits for.
func TestAnErasureGoesOnAfterAKill(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		killErasure(t, db, `select count(*) from accounts where erasure_due = erased_at`)
	})
}

func TestSlowAnErasureFinishesAfterAKill(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) { killErasure(t, db, `select count(*) from accounts`) })
}

// killErasure waits for a count of what is pending to be 0.
func killErasure(t *testing.T, db testkit.Database, pending string) {
	const name, phone = "Zebedee", "7700900123"
	server := testkit.StartServer(t, append(db.Env(), "LOG_LEVEL=debug")...)
	gone, _ := game.NewToken()
	betty, _ := game.NewToken()
	call := func(token, line, body string, answer any) {
		t.Helper()
		must(t, server.Caller(token).Call(t.Context(), line, body, answer))
	}
	race := func(queue string) {
		var place wire.QueuePlace
		testkit.Eventually(t, "they are paired", func() bool {
			call(betty, "PUT "+queue, "", nil)
			call(gone, "PUT "+queue, "", &place)
			return place.Match != nil
		})
		call(gone, fmt.Sprint("POST /v1/matches/", place.Match.ID, "/resignations"), "", nil)
	}
	var room wire.RoomEntry
	call(betty, "POST /v1/rooms", `{"name":"Club"}`, &room)
	path := fmt.Sprint("/v1/rooms/", room.Room.ID)
	call(betty, "POST "+path+"/start", "", nil)
	for token, name := range map[string]string{gone: name, betty: "Betty"} {
		call(token, "PUT /v1/me", fmt.Sprintf(`{"name":%q}`, name), nil)
		call(token, "POST /v1/rooms/join", fmt.Sprintf(`{"code":%q,"name":%q}`, *room.Room.JoinCode, name), nil)
	}
	race("/v1/queue")
	race(path + "/queue")
	for range 5 {
		var lobby wire.Entry
		call(betty, "POST /v1/matches", `{"players":["Betty"],"open_seats":1,"rules":{"race":true}}`, &lobby)
		call(gone, "POST /v1/lobbies/"+*lobby.Match.JoinCode+"/players", fmt.Sprintf(`{"name":%q}`, name), nil)
		call(gone, fmt.Sprint("POST /v1/matches/", lobby.Match.ID, "/expressions"), `{"expression":"call `+phone+`"}`, nil)
	}
	standing := func() string {
		var me wire.User
		call(betty, "GET /v1/me", "", &me)
		call(betty, "GET "+path, "", &room.Room)
		return fmt.Sprint(me.Rating, me.Wins, room.Room.Members[0].Points)
	}
	const won = "1662 1 2"
	testkit.Eventually(t, "both results count", func() bool { return standing() == won })

	// This index lets only one seat be renamed, so the kill falls halfway whatever the machine's speed.
	db.Exec(t, `create unique index in_the_way on seats (name) where name = 'Former player'`)
	call(gone, "POST /v1/me/erasure", "", nil)
	testkit.Eventually(t, "a seat is renamed", func() bool { return count(t, db, `select count(*) from seats where name = 'Former player'`) == 1 })
	server.Kill()
	if dump := db.Contents(t); !strings.Contains(dump, name) || !strings.Contains(dump, phone) {
		t.Fatal("the kill came too late")
	}
	db.Exec(t, `drop index in_the_way`)
	server.Start()

	if a, err := server.Caller(gone).Send(t.Context(), "GET /v1/matches", nil); err != nil || a.Problem().Code != "unauthorized" {
		t.Errorf("the erased token got %s, %v", a, err)
	}
	testkit.Eventually(t, "the erasure is done", func() bool { return count(t, db, pending) == 0 })
	if got := standing(); got != won {
		t.Errorf("the opponent has %s, want %s", got, won)
	}
	server.Stop()
	kept := db.Contents(t) + server.Log()
	for _, text := range []string{name, phone, gone, betty} {
		if strings.Contains(kept, text) {
			t.Errorf("the database or the log has %q", text)
		}
	}
}
