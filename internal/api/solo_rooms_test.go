package api_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// startSoloRoom returns the host of an active solo room of two weeks, and two members.
func (in *instance) startSoloRoom(rules string) (host, alan, betty visitor) {
	in.Helper()
	host = in.createRoom("", `{"name":"Homework","solo":true,"minutes":20160,"rules":{`+rules+`}}`)
	host.ask("POST /start", "").is("200")
	return host, host.join("Alan"), host.join("Betty")
}

// playsAlone returns a member's match in a solo room.
func (v visitor) playsAlone() player {
	v.Helper()
	place := read[wire.QueuePlace](v.ask("PUT /queue", ""))
	if place.Status != "paired" {
		v.Fatalf("the member is %s", place.Status)
	}
	return v.enter(wire.Entry{Match: *place.Match, Token: v.token})
}

func TestASoloRoomsDefaultsAndLimits(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		solo, usual := in.createRoom("", `{"name":"Homework","solo":true}`).room(), in.createRoom("", `{"name":"Lesson"}`).room()
		want := usual.Rules
		want.TurnSeconds, want.PauseSeconds = 0, 0
		equal(in, []any{solo.Solo, usual.Solo, solo.Rules, solo.Minutes}, []any{true, false, want, 1440})

		host, _, _ := in.startSoloRoom(`"turn_seconds":30`)
		equal(in, []any{host.room().EndsAt.Sub(in.clock.Now()), host.room().Rules.TurnSeconds}, []any{14 * 24 * time.Hour, 30})
		for fields, field := range map[string]string{
			`"solo":true,"minutes":20161`: "minutes", `"solo":false,"minutes":1441`: "minutes", `"minutes":20160`: "minutes",
			`"solo":true,"rules":{"race":false}`:                                  "rules.race",
			`"rules":{"race":false,"hidden_hands":true,"clearable_targets":true}`: "rules.clearable_targets",
		} {
			in.send("POST /v1/rooms", "", `{"name":"Homework",`+fields+`}`).blames(field)
		}
		in.send("POST /v1/matches", "", withRules(`"players":["Alan","Betty"]`, `"hidden_hands":true,"clearable_targets":true`)).blames("rules.clearable_targets")
	})
}

func TestEachMemberOfASoloRoomRacesAlone(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Homework","solo":true,"rules":{"wins_needed":1,`+alwaysAPlay+`}}`)
		alan, betty := host.join("Alan"), host.join("Betty")
		for _, early := range []visitor{alan, betty} {
			equal(in, read[wire.QueuePlace](early.ask("PUT /queue", "")).Status, "waiting")
		}
		host.ask("POST /start", "").is("200")
		in.clock.Advance(6 * time.Second)
		equal(in, len(in.choosePairs()), 0)

		won, resigned := alan.playsAlone(), betty.playsAlone()
		m := won.match()
		equal(in, []any{m.Kind, names(m), m.Rules.Race, m.ToMove, m.Deadline}, []any{wire.Kind("room"), []string{"Alan"}, true, []int{0}, (*time.Time)(nil)})
		equal(in, []any{alan.playsAlone().path, host.room().MatchCount, host.room().WaitingCount}, []any{won.path, 2, 0})
		equal(in, read[wire.QueuePlace](alan.ask("DELETE /queue", "")).Status, "paired")
		won.playToWin()
		resigned.play("")
		resigned.resign()
		next := alan.playsAlone()
		equal(in, len(map[string]bool{m.SeedHash: true, resigned.match().SeedHash: true, next.match().SeedHash: true}), 3)
		in.applyResults()
		equal(in, host.csvRows(), []string{"1,Alan,2,1,0,0,1,0,0,0,0,", "2,Betty,0,0,0,0,0,0,1,0,0,"})

		host.ask("DELETE /members/"+alan.id, "").is("200")
		equal(in, []any{next.match().Status, next.match().Winners}, []any{wire.StatusFinished, []int{}})
	})
}

func TestAMemberOfASoloRoomSeesOnlyThemselves(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty := in.startSoloRoom("")
		stream := betty.openStream(host.path+"/stream?leaders=5", betty.token)
		nextState[wire.RoomNews](stream)
		alan.playsAlone()
		shown := func(r wire.Room) []string { return pluck(r.Members, func(m wire.Member) string { return m.Name }) }
		for viewer, want := range map[visitor][]string{
			host: {"Alan", "Betty"}, alan: {"Alan"}, betty: {"Betty"}, host.as(""): nil, host.as(in.newToken()): nil, host.as(operatorToken): nil,
		} {
			for _, r := range viewer.everyView() {
				equal(in, shown(r), want)
			}
		}
		for _, r := range []wire.Room{
			nextState[wire.RoomNews](stream).Room, read[wire.RoomEntry](host.joining(betty.token, "Betty")).Room,
			read[wire.Export](in.send("GET /v1/me/export", betty.token, "")).Rooms[0],
		} {
			equal(in, shown(r), []string{"Betty"})
		}
		for _, line := range []string{"GET /results.csv", "GET /results.xlsx", "GET /members/" + alan.id + "/turns"} {
			betty.ask(line, "").is("403 not_host")
		}
		equal(in, shown(read[wire.Room](betty.ask("DELETE /members/"+betty.id, ""))), nil)
	}, withOperator)
}

func TestRequestsAtOnceMakeOneSoloMatch(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		_, alan, _ := in.startSoloRoom("")
		instances := []*instance{in, in.peer()}
		for made := 1; made <= 5; made++ {
			ids := map[uuid.UUID]bool{}
			for _, a := range race(8, func(i int) answer { return alan.via(instances[i%2]).ask("PUT /queue", "") }) {
				place := read[wire.QueuePlace](a)
				if place.Match == nil {
					in.Fatalf("a request got %s", a.body)
				}
				ids[place.Match.ID] = true
			}
			equal(in, []int{len(ids), in.count("matches"), in.count("member_matches")}, []int{1, made, made})
			alan.playsAlone().resign()
		}
	})
}

func TestASoloMatchThatIsLeftExpiresOnceItsRoomHasFinished(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty := in.startSoloRoom(`"wins_needed":1,` + alwaysAPlay)
		left, late := alan.playsAlone(), betty.playsAlone()
		left.play("0")
		sweepAfter := func(d time.Duration) string {
			in.advance(d)
			testkit.Eventually(in, "no room is due", func() bool {
				if in.app.Rooms.End(in.Context(), host.room().ID) != nil {
					return false // the server's own job came first
				}
				equal(in, in.app.Sweeps(in.Context()), nil)
				due, err := in.store.RoomsToSweep(in.Context(), in.clock.Now(), 1)
				return err == nil && due == nil
			})
			return fmt.Sprint(left.match().Status, " ", late.match().Status)
		}
		equal(in, sweepAfter(14*24*time.Hour-time.Minute), "active active")
		late.play("0")
		equal(in, sweepAfter(time.Minute), "finished active")
		alan.ask("PUT /queue", "").is("409 room_finished")
		equal(in, []string{sweepAfter(8 * time.Minute), betty.playsAlone().path}, []string{"finished active", late.path})
		late.playToWin()
		in.applyResults()
		equal(in, host.csvRows(), []string{"1,Betty,2,1,0,0,1,1,0,0,0,", "2,Alan,0,0,0,0,0,1,0,0,0,"})
		sweepAfter(time.Minute)
		equal(in, in.count("rooms where sweep_at is not null"), 0)
	})
}
