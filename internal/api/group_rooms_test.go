package api_test

import (
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"digitduel/internal/arena/account"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func (b backend) roomRequest(fields string) string {
	return fmt.Sprintf(`{"name":"Lesson","group_id":%q%s}`, path.Base(b.path), fields)
}

// openRoom returns the host of an active room of the group. Each of the fields follows a comma.
func (b backend) openRoom(fields string) visitor {
	b.Helper()
	host := b.createRoom(b.token, b.roomRequest(fields))
	host.ask("POST /start", "").is("200")
	return host
}

// seat admits a member to the group, and has them join a room with no name.
func (b backend) seat(room visitor, id, name string) visitor {
	b.Helper()
	room.token = b.admit(id, name)
	entry := read[wire.RoomEntry](b.send("POST /v1/rooms/join", room.token, fmt.Sprintf(`{"code":%q}`, room.code)))
	room.id = entry.Room.YourMemberID.String()
	return room
}

// everyView has the room as v gets it by GET, on its stream, and in the listing if that has it.
func (v visitor) everyView() []wire.Room {
	v.Helper()
	stream := v.openStream(v.path+"/stream", v.token)
	defer stream.close()
	views := []wire.Room{v.room(), nextState[wire.RoomNews](stream).Room}
	if views[0].IsHost || views[0].YourMemberID != nil {
		views = append(views, read[wire.RoomPage](v.send("GET /v1/rooms?limit=1", v.token, "")).Rooms[0])
	}
	return views
}

func (v visitor) csvRows() []string {
	v.Helper()
	return strings.Split(strings.TrimSpace(string(v.ask("GET /results.csv", "").is("200").body)), "\r\n")[1:]
}

func TestOnlyAGroupsHostOpensItsRooms(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7","strangers":true}`)
		body := teacher.roomRequest("")
		for token, want := range map[string]string{
			"": "404 not_found", in.createGroup("", `{"name":"Other"}`).token: "404 not_found", operatorToken: "404 not_found",
			teacher.admit("u-1", "Alan"): "403 not_host", in.addToken(teacher.token, `{"minutes":60}`).Token: "403 not_allowed",
		} {
			in.send("POST /v1/rooms", token, body).is(want)
		}
		in.send("POST /v1/rooms", teacher.token, `{"name":"Lesson","group_id":"00000000-0000-0000-0000-000000000000"}`).is("404 not_found")
		in.send("POST /v1/rooms", teacher.token, `{"name":"Lesson","group_id":"7"}`).blames("group_id")
		equal(in, in.count("rooms"), 0)

		first := read[wire.RoomEntry](in.send("POST /v1/rooms", teacher.token, body, key, "k")).Room
		equal(in, first.GroupID.String(), path.Base(teacher.path))
		equal(in, read[wire.RoomEntry](in.send("POST /v1/rooms", teacher.token, body, key, "k")).Room, first)
		for _, other := range []string{`{"name":"Lesson"}`, teacher.roomRequest(`,"solo":true,"rules":{"turn_seconds":60,"pause_seconds":3}`)} {
			in.send("POST /v1/rooms", teacher.token, other, key, "k").is("422 idempotency_key_reused")
		}
		equal(in, in.createRoom(teacher.token, `{"name":"Club"}`).room().GroupID, nil)
	}, withOperator)
}

func TestAGroupsRoomIsForItsMembersAlone(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher, other := in.createGroup("", `{"name":"Year 7"}`), in.createGroup("", `{"name":"App","strangers":true}`)
		host := teacher.openRoom("")
		alan, betty := teacher.seat(host, "u-1", "Alan"), host.joinWith(teacher.admit("u-2", "alan"), "Rude")
		equal(in, host.standings(), []string{"1 Alan 0", "1 alan 2 0"})
		equal(in, *host.as(teacher.admit("u-3", "Cy")).room().JoinCode, host.code)
		host.joining(host.token, "Teacher").is("403 not_in_room")

		match := alan.meets(betty)
		equal(in, []string{match.match().GroupID.String(), *match.as(host.token).match().Players[1].ExternalID}, []string{path.Base(teacher.path), "u-2"})
		equal(in, match.match().Players[0].ExternalID, nil)
		for _, outsider := range []string{in.newToken(), operatorToken, other.token, other.admit("u-1", "Olga")} {
			host.joining(outsider, "Olga").is("403 not_in_room")
			match.as(outsider).get("").is("404 not_found")
			for _, line := range []string{
				"GET", "GET /stream", "PUT /queue", "DELETE /queue", "POST /start", "POST /finish", "GET /results.csv", "GET /results.xlsx",
				"GET /members/" + alan.id + "/turns", "DELETE /members/" + alan.id, "DELETE /removals", "DELETE",
			} {
				equal(in, host.as(outsider).ask(line, "").is("404 not_found").problem().Reason, "no_room")
			}
		}
		host.as("").ask("GET", "").is("404 not_found")
		in.createRoom("", `{"name":"Club"}`).joining(alan.token, "Alan").is("403 not_allowed")
		in.send("POST /v1/rooms/join", "", fmt.Sprintf(`{"code":%q}`, host.code)).blames("name")

		alan.ask("DELETE /members/"+alan.id, "").is("403 not_host")
		alan.ask("DELETE /members/"+betty.id, "").is("403 not_host")
		host.ask("DELETE /members/"+alan.id, "").is("200")
		for _, refused := range []answer{host.joining(alan.token, ""), alan.ask("PUT /queue", "")} {
			equal(in, refused.is("403 not_in_room").problem().Reason, "removed")
		}
		host.ask("DELETE /removals", "").is("200")
		host.joining(alan.token, "").is("201")
	}, withOperator)
}

func TestAGroupListsItsRoomsNewestFirst(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7"}`)
		finished, deleted, joined, waiting := teacher.openRoom(""), teacher.openRoom(""), teacher.openRoom(`,"solo":true`), in.createRoom(teacher.token, teacher.roomRequest(""))
		in.createRoom(teacher.token, `{"name":"Club"}`)
		in.createGroup(teacher.token, `{"name":"Year 8"}`).openRoom("")
		finished.ask("POST /finish", "").is("200")
		deleted.ask("DELETE", "").is("204")
		alan := teacher.seat(joined, "u-1", "Alan")

		for _, viewer := range []backend{teacher, teacher.as(alan.token)} {
			page := viewer.ask("GET /rooms?limit=2", "")
			equal(in, strings.Contains(string(page.body), `"members"`), false)
			first := read[wire.RoomSummaryPage](page)
			second := read[wire.RoomSummaryPage](viewer.ask("GET /rooms?limit=2&cursor="+*first.NextCursor, ""))
			equal(in, second.NextCursor, nil)
			equal(in, append(first.Rooms, second.Rooms...), pluck([]visitor{waiting, joined, finished}, func(v visitor) wire.RoomSummary {
				return summaryOf(v.as(viewer.token).room())
			}))
			equal(in, []*string{first.Rooms[0].JoinCode, first.Rooms[1].JoinCode, second.Rooms[0].JoinCode}, []*string{&waiting.code, &joined.code, nil})
		}
		teacher.ask("GET /rooms?limit=0&cursor=x", "").blames("limit", "cursor")
	})
}

func TestAMemberReturnsByTheCodeAfterTheRoomsTimeIsUp(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.createRoom("", `{"name":"Year 7","minutes":1,"rules":{"turn_seconds":3600}}`)
		host.ask("POST /start", "").is("200")
		alan, betty := host.join("Alan"), host.join("Betty")
		match := alan.meets(betty).dealt()
		host.ask("PATCH", `{"locked":true}`).is("200")
		in.advance(time.Minute)
		for range 2 { // before and after the room is known to have finished
			host.joining("", "Cy").is("404 not_found")
			back := read[wire.RoomEntry](host.joining(alan.token, "Al")).Room
			equal(in, []any{back.Status, back.YourMemberID.String(), back.JoinCode}, []any{wire.StatusFinished, alan.id, (*string)(nil)})
			equal(in, read[wire.QueuePlace](alan.ask("PUT /queue", "")).Match.ID, match.match().ID)
		}
	})
}

func TestADeletedRoomIsToldFromAMistypedOne(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, _, _ := in.startRoom("")
		host.ask("DELETE", "").is("204")
		for _, line := range []string{"GET", "GET /stream", "PUT /queue"} {
			equal(in, alan.ask(line, "").is("404 not_found").problem().Reason, "room_deleted")
		}
		equal(in, in.send("GET /v1/rooms/"+alan.id, "", "").is("404 not_found").problem().Reason, "no_room")
	})
}

func TestANewNameReachesTheMatchThatIsBeingPlayed(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7"}`)
		host := teacher.openRoom("")
		rude, betty := teacher.seat(host, "u-1", "Rude"), teacher.seat(host, "u-2", "Betty")
		match := rude.meets(betty).dealt()
		watcher, peer := match.as(host.token), in.peer()
		stream := watcher.follow("")
		stream.next()
		for name, rename := range map[string]func(){
			"Pupil 1": func() { host.via(peer).ask("PATCH /members/"+rude.id, `{"name":"Pupil 1"}`).is("200") },
			"Alan":    func() { teacher.via(peer).put("u-1", "Alan") },
		} {
			etag := watcher.get("").header.Get("ETag")
			rename()
			want := []string{name, "Betty"}
			equal(in, names(read[wire.Match](watcher.get("", "If-None-Match", etag))), want)
			equal(in, names(match.play("0").Match), want) // by an instance that has the old name in its cache
			equal(in, names(stream.next().Match), want)
			match.as(betty.token).play("0")
			stream.until(match.match().Version)
		}
	})
}

func TestADeletedGroupTakesItsRoomsAlong(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		teacher := in.createGroup("", `{"name":"Year 7"}`)
		lesson, homework, club := teacher.openRoom(""), teacher.openRoom(`,"solo":true`), in.createRoom(teacher.token, `{"name":"Club"}`)
		alan, betty := teacher.seat(lesson, "zebedee-1", "Zebedee"), teacher.seat(lesson, "u-2", "Betty")
		alan.beats(betty)
		alan.meets(betty)
		homework.joinWith(alan.token, "").playsAlone()

		teacher.ask("DELETE", "").is("202")
		in.send("POST /v1/rooms", teacher.token, teacher.roomRequest("")).is("404 not_found")
		testkit.Eventually(in, "the group is gone", func() bool {
			in.clock.Advance(account.SettleTime)
			equal(in, in.app.Erasures(in.Context()), nil)
			return in.count("groups")+in.count("accounts where erased_at is not null") == 0 && in.count("rooms") == 1
		})
		lesson.ask("GET", "").is("404 not_found")
		club.ask("GET", "").is("200")
		in.dumpLacks("Zebedee", "zebedee", "Lesson")
		equal(in, pluck([]string{"matches", "members", "member_matches", "tickets", "group_weeks", "group_results"}, in.count), make([]int, 6))
	})
}
