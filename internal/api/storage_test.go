package api_test

import (
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

const longestRace = `{"players":["Alan"],"bots":["hard","hard","hard","hard","hard","hard","hard"],
	"rules":{"race":true,"wins_needed":9,"starting_hand_size":12}}`

func TestAnAddressPaysForTheMovesThatItsBotsCanMake(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(6000, "127.0.0.0/8"))
	created := race(120, func(int) answer { return in.send("POST /v1/matches", "", longestRace) })
	if counts := tally(created); counts["201"] < 50 || counts["201"]+counts["429 rate_limited"] != 120 || counts["201"] > 100 {
		t.Errorf("120 of the longest races got %v", counts)
	}
	detail := in.send("POST /v1/matches", "", longestRace).is("429 rate_limited").problem().Detail
	equal(t, strings.Contains(detail, "store 28 MB a minute"), true)

	pupils := race(200, func(int) answer {
		return in.send("POST /v1/matches", "", `{"players":["Alan"],"bots":["hard"],"rules":{"race":true,"wins_needed":9,"turn_seconds":60}}`, forwarded, "203.0.113.1")
	})
	equal(t, tally(pupils), map[string]int{"201": 200})
}

func TestEveryRouteThatStoresIsRefusedOnceTheAddressHasSpentAll(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(6000))
	host, alan, betty, _ := in.startRoom("")
	alan.beats(betty)
	user, finished, active, lobby := in.newUser("Dee"), in.create(sample), in.create(endless), in.create(`{"players":["Alan"],"open_seats":1}`)
	finished.post("/cancel", "").is("200")
	app := in.createGroup("", `{"name":"App"}`)
	app.put("u-1", "Ada")
	code := app.newCode("u-1")
	for _, body := range []string{longestRace, strings.Replace(longestRace, ":9", ":1", 1), sample} {
		for in.send("POST /v1/matches", "", body).status == 201 {
			continue
		}
	}
	for active.post("/skips", "").status == 200 {
		continue
	}
	for _, a := range []answer{
		active.post("/expressions", `{"expression":"1+1"}`), finished.post("/rematch", ""), lobby.joining("", "Betty"),
		in.send("PUT /v1/me", "", `{"name":"Eve"}`), in.send("POST /v1/daily", user.token, ""),
		in.send("POST /v1/rooms", "", `{"name":"Year 8"}`), host.joining("", "Eve"), alan.ask("PUT /queue", ""),
		in.send("POST /v1/me/tokens", user.token, ""), in.send("POST /v1/groups", "", `{"name":"App"}`), app.ask("PUT /members/u-2", `{"name":"Eve"}`),
		app.ask("POST /members/u-1/tokens", ""), in.signingIn(code), app.ask("POST /matches", `{"members":["u-1"],"bots":["easy"]}`),
	} {
		a.is("429 rate_limited")
	}
	equal(t, read[wire.Match](active.get("")).Status, wire.StatusActive)
	alan.ask("DELETE /members/"+alan.id, "").is("200")
	active.delete().is("204")
	app.ask("DELETE", "").is("202")
	in.send("DELETE /v1/me/tokens", user.token, "").is("204")
	in.send("POST /v1/me/erasure", user.token, "").is("202")
}

func TestRenamingAMemberIsPaidForEachOfTheirRooms(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, rateLimit(6000))
	app := in.createGroup("", `{"name":"App","strangers":true}`)
	member := app.admit("u-1", "Ada")
	for range 10 {
		in.createRoom("", `{"name":"Club"}`).joinWith(member, "")
	}
	testkit.Eventually(t, "the address is refused", func() bool { return in.send("POST /v1/matches", "", longestRace).status != 201 })
	// What is left is under 300 kB, which would pay for over a hundred members.
	renamings := 0
	for app.ask("PUT /members/u-1", `{"name":"Ada L"}`).status == 200 {
		renamings++
	}
	equal(t, renamings <= 6, true)
}
