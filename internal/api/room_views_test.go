package api_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/arena/room"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
	"digitduel/internal/wire"
)

func TestAViewerCanAskForOnlyTheLeadersAndThemselves(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t)
	host, alan, betty, cy := in.startRoom("")
	dee, eve := host.join(`"members":[`), host.join("Eve")
	alan.beats(betty)
	cy.meets(dee)
	eve.ask("PUT /queue", "").is("200")
	describe := func(m wire.Member) string { return fmt.Sprint(m.Name, " ", m.Rank, m.Tied, m.Moves != nil) }

	for _, c := range []struct {
		viewer visitor
		query  string
		want   []string
	}{
		{eve, "?leaders=2", []string{"Alan 1 0 false", "Betty 2 3 false", "Eve 2 3 true"}},
		{alan, "?leaders=2", []string{"Alan 1 0 true", "Betty 2 3 false"}},
		{eve, "?leaders=0", []string{"Eve 2 3 true"}},
		{host, "?leaders=1", []string{"Alan 1 0 true"}},
		{host.as(""), "?leaders=0", nil},
		{cy, "", []string{"Alan 1 0 false", "Betty 2 3 false", "Cy 2 3 true", `"members":[ 2 3 false`, "Eve 2 3 false"}},
	} {
		got := read[wire.Room](in.send("GET "+host.path+c.query, c.viewer.token, ""))
		equal(t, pluck(got.Members, describe), c.want)
		equal(t, []int{got.MemberCount, got.WaitingCount, got.MatchCount}, []int{5, 1, 1})
		equal(t, nextState[wire.RoomNews](in.openStream(host.path+"/stream"+c.query, c.viewer.token)).Room, got)
	}
	in.send("GET "+host.path+"?leaders=201", "", "").blames("leaders")
	in.send("GET "+host.path+"/stream?leaders=all", "", "").blames("leaders")
}

func TestBothListingsAgreeWithTheRooms(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, _ := in.startRoom("")
		betty.beats(alan)
		in.createRoom("", `{"name":"another's"}`).join("Dee")
		empty := in.createRoom(alan.token, `{"name":"empty"}`)
		rooms := []wire.Room{empty.room(), alan.room()}
		equal(in, read[wire.RoomPage](in.send("GET /v1/rooms", alan.token, "")).Rooms, rooms)
		equal(in, read[wire.RoomPage](in.send("GET /v1/rooms", host.token, "")).Rooms, []wire.Room{host.room()})

		first := read[wire.RoomSummaryPage](in.send("GET /v1/me/rooms?limit=1", alan.token, ""))
		second := read[wire.RoomSummaryPage](in.send("GET /v1/me/rooms?cursor="+*first.NextCursor, alan.token, ""))
		equal(in, second.NextCursor, nil)
		equal(in, append(first.Rooms, second.Rooms...), pluck(rooms, summaryOf))
	})
}

func summaryOf(r wire.Room) wire.RoomSummary {
	return wire.RoomSummary{
		ID: r.ID, Name: r.Name, Status: r.Status, JoinCode: r.JoinCode, Locked: r.Locked, EndsAt: r.EndsAt,
		IsHost: r.IsHost, YourMemberID: r.YourMemberID, CreatedAt: r.CreatedAt, MemberCount: r.MemberCount,
		GroupID: r.GroupID, Solo: r.Solo, Rules: r.Rules, Minutes: r.Minutes,
	}
}

// crowdedStore says that every room has 4,000 members.
type crowdedStore struct{ store.Store }

func (s crowdedStore) RoomSummaries(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]room.Summary, error) {
	page, err := s.Store.RoomSummaries(ctx, owner, before, limit)
	for i := range page {
		page[i].MemberCount = 4000
	}
	return page, err
}

func TestAPageOfRoomsEndsBeforeItHasTooManyMembers(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, func(c *app.Config, _ *api.Config) { c.Store = crowdedStore{c.Store} })
	token := in.newToken()
	for range 3 {
		in.createRoom(token, `{"name":"Year 7"}`).join("Alan")
	}
	first := read[wire.RoomPage](in.send("GET /v1/rooms", token, ""))
	second := read[wire.RoomPage](in.send("GET /v1/rooms?cursor="+*first.NextCursor, token, ""))
	summaries := read[wire.RoomSummaryPage](in.send("GET /v1/me/rooms", token, ""))
	equal(t, []int{len(first.Rooms), len(second.Rooms), len(summaries.Rooms)}, []int{2, 1, 3})
}
