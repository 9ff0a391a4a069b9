package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

func TestATokenIsOneUser(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances, token, ids := []*instance{in, in.peer()}, in.newToken(), map[uuid.UUID]bool{}
		for _, a := range race(8, func(i int) answer { return instances[i%2].send("PUT /v1/me", token, `{"name":"Alan"}`) }) {
			ids[read[wire.UserEntry](a).User.ID] = true
		}
		renamed := read[wire.UserEntry](in.send("PUT /v1/me", token, `{"name":" Zoe\u0308 "}`))
		equal(in, ids, map[uuid.UUID]bool{renamed.User.ID: true})
		equal(in, renamed, wire.UserEntry{Token: token, User: wire.User{
			ID: renamed.User.ID, Name: "Zoë", Rating: 1500, Deviation: 350, Provisional: true, Recent: []wire.RatedMatch{},
			Hidden: new(false), CreatedAt: in.clock.Now(),
		}})
		for _, body := range []string{`{}`, `{"name":" "}`, `{"name":"a\u0000"}`, fmt.Sprintf(`{"name":"%033d"}`, 0)} {
			in.send("PUT /v1/me", token, body).blames("name")
		}
		in.send("PUT /v1/me", token, `{"name":"Al","rating":3000}`).blames("rating")
		in.send("GET /v1/users/"+uuid.NewString(), "", "").is("404 not_found")
		in.send("GET /v1/users/alan", "", "").is("404 not_found")
	})
}

func TestDeletingAUser(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		gone, betty := in.newUser("Zebedee"), in.newUser("Betty")
		var won player
		for range 5 {
			won = gone.beats(betty).as(betty.token)
		}
		yesterday, ranked := gone.winsDaily(), "?date="+gone.daily("").Date
		in.clock.Advance(day)
		daily, rated, casual := gone.beginDaily(), betty.meets(gone), in.createWith(gone.token, sample)
		etag, before, inbox := won.get("").header.Get("ETag"), betty.me(), in.openInbox(betty.token)

		for range 2 {
			in.peer().send("DELETE /v1/me", gone.token, "").is("204")
		}
		in.applyResults()
		gone.send("GET /v1/me", gone.token, "").is("404 not_found")
		gone.send("GET /v1/users/"+gone.id.String(), "", "").is("404 not_found")
		equal(in, won.get("", "If-None-Match", etag).status, http.StatusOK)
		inbox.reaches(rated.match())
		for _, p := range []player{won, yesterday, daily, rated} {
			shown := string(p.get("").body) + string(p.get("/events?limit=200").body)
			if strings.Contains(shown, "Zebedee") || strings.Contains(shown, gone.id.String()) || !strings.Contains(shown, `"Former player"`) {
				in.Errorf("the user is still in %s", shown)
			}
			equal(in, p.match().Status, wire.StatusFinished)
		}
		equal(in, casual.match().Status, wire.StatusActive)
		after, ranking := betty.me(), betty.daily(ranked)
		equal(in, []any{after.Wins, after.Recent[1:], len(in.leaders("")), ranking.Finishers, len(ranking.Leaders)}, []any{1, before.Recent, 1, 0, 0})

		again := read[wire.UserEntry](in.send("PUT /v1/me", gone.token, `{"name":"Zebedee"}`)).User
		equal(in, []any{again.ID == gone.id, again.Rating, again.DailyStreak, gone.queue("PUT").Status}, []any{false, 1500, 0, "waiting"})
	})
}

func TestAResultThatOutlastsItsUserRanksNobody(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan := in.newUser("Alan")
		alan.beginDaily().playToWin()
		alan.send("DELETE /v1/me", alan.token, "").is("204")
		waiting, _, _ := in.store.NextResults(in.Context(), 1)
		equal(in, in.app.Daily.ApplyResult(in.Context(), waiting[0]), nil)
		ranking := alan.daily("")
		equal(in, []int{ranking.Finishers, len(ranking.Leaders)}, []int{0, 0})
	}, withIdleJobs)
}

func TestNoAnswerLinksACasualOrARoomsMatchToAUser(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	alan, betty := in.newUser("Zebedee"), in.newUser("Zenobia")
	casual := in.createWith(alan.token, `{"players":["A"],"open_seats":1}`)
	answers := []answer{casual.joining(betty.token, "B"), casual.post("/resignations", ""), casual.post("/rematch", "")}
	host := in.createRoom(alan.token, `{"name":"Club"}`)
	host.ask("POST /start", "").is("200")
	inRoom := host.joinWith(alan.token, "A").beats(host.joinWith(betty.token, "B"))
	answers = append(answers, host.ask("GET", ""), host.ask("GET /results.csv", ""), in.send("GET /v1/matches", alan.token, ""), in.send("GET /v1/rooms", alan.token, ""))
	for _, p := range []player{casual, inRoom} {
		answers = append(answers, p.get(""), p.get("/events"))
	}
	for _, a := range answers {
		for _, link := range []string{"Zebedee", "Zenobia", alan.id.String(), betty.id.String()} {
			if a.status >= 300 || strings.Contains(string(a.body), link) {
				t.Errorf("%d, looking for %s: %s", a.status, link, a.body)
			}
		}
	}
	equal(t, alan.me().Recent, []wire.RatedMatch{})
}
