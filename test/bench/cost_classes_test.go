package bench

import (
	"context"
	"fmt"
	"path"
	"strings"
	"testing"
	"time"

	"digitduel/internal/arena/group"
	"digitduel/internal/arena/room"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// openClassRoom starts a room of a new group, whose members have the longest ids and names.
func openClassRoom(ctx context.Context, host testkit.Caller, members int, fields string) (fullRoom, error) {
	groupPath, err := newGroup(ctx, host)
	call := func(c testkit.Caller, line string, body, answer any) {
		if err == nil {
			err = c.Call(ctx, line, body, answer)
		}
	}
	var created wire.RoomEntry
	call(host, "POST /v1/rooms", fmt.Sprintf(`{"name":"Year 7","group_id":%q,%s}`, path.Base(groupPath), fields), &created)
	r := fullRoom{path: "/v1/rooms/" + created.Room.ID.String(), host: host.Token}
	for len(r.members) < members && err == nil {
		var issued wire.IssuedToken
		id := longestID()
		call(host, "PUT "+groupPath+"/members/"+string(id), wire.GroupMemberRequest{Name: string(id[:64])}, nil)
		call(host, "POST "+groupPath+"/members/"+string(id)+"/tokens", nil, &issued)
		call(as(host, issued.Token), "POST /v1/rooms/join", wire.JoinRoomRequest{Code: *created.Room.JoinCode}, nil)
		r.members = append(r.members, issued.Token)
	}
	call(host, "POST "+r.path+"/start", nil, nil)
	return r, err
}

// takeMatch returns the path of a member's match, or nothing while they wait.
func (r fullRoom) takeMatch(ctx context.Context, member testkit.Caller) (string, error) {
	var place wire.QueuePlace
	if err := member.Call(ctx, "PUT "+r.path+"/queue", nil, &place); err != nil || place.Match == nil {
		return "", err
	}
	return "/v1/matches/" + place.Match.ID.String(), nil
}

// giveUp takes a match in a solo room, and resigns it.
func (r fullRoom) giveUp(ctx context.Context, member testkit.Caller) error {
	match, err := r.takeMatch(ctx, member)
	if err != nil {
		return err
	}
	return member.Call(ctx, "POST "+match+"/resignations", nil, nil)
}

// turnsPath is that of the first member's longest page.
func (r fullRoom) turnsPath(b *testing.B, c testkit.Caller) string {
	var own wire.Room
	ok(b, as(c, r.members[0]).Call(b.Context(), "GET "+r.path, nil, &own))
	return fmt.Sprint(r.path, "/members/", own.YourMemberID, "/turns?limit=200")
}

// playLongestMatch has two members type the longest text for 100 rounds of each of 17 games.
func playLongestMatch(b *testing.B, c testkit.Caller) fullRoom {
	r, err := openClassRoom(b.Context(), c, 2, `"rules":{"wins_needed":9,"target_max":99,"pause_seconds":0}`)
	ok(b, err)
	var match string
	testkit.Eventually(b, "they are paired", func() bool {
		for _, token := range r.members {
			match, err = r.takeMatch(b.Context(), as(c, token))
			ok(b, err)
		}
		return match != ""
	})
	var last wire.MoveResult
	play := func(member int, text string) {
		ok(b, as(c, r.members[member]).Call(b.Context(), "POST "+match+"/expressions", wire.ExpressionRequest{Expression: &text}, &last))
	}
	for game := range 17 {
		for turn := range 2*rules.MaxRounds - 1 {
			play((game+turn)%2, "0"+strings.Repeat("\v", 499))
		}
		play((game+1)%2, solver.Best(last.Match.Players[last.Match.ToMove[0]].Hand, *last.Match.Target, rules.MaxHand, expr.AllOperators).Expression)
	}
	if last.Match.Status != wire.StatusFinished {
		b.Fatalf("the match goes on: %+v", last.Match)
	}
	return r
}

// askOften has one address ask for each of some paths in turn, 90 times a second.
func askOften(b *testing.B, server *testkit.Server, token string, views ...[2]string) {
	for i, view := range views {
		b.Run(view[0], func(b *testing.B) {
			c := as(from(server, loadAddress+i), token)
			withBystander(b, server, 15*time.Second, func(ctx context.Context) map[string]float64 {
				return repeat(ctx, b, 90, func() error { return c.Call(ctx, "GET "+view[1], nil, nil) })
			})
		})
	}
}

// BenchmarkCostOfTurns has a host ask for the turns of a member with the longest match, and of one with more matches than are listed.
func BenchmarkCostOfTurns(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		var host, longest, most string
		server := serveFilled(b, empty(), func(c testkit.Caller) {
			host, longest = c.Token, playLongestMatch(b, c).turnsPath(b, c)
			r, err := openClassRoom(b.Context(), c, 1, `"solo":true`)
			for i := 0; i <= room.ListedMatches && err == nil; i++ {
				err = r.giveUp(b.Context(), as(c, r.members[0]))
			}
			ok(b, err)
			most = r.turnsPath(b, c)
		})
		askOften(b, server, host, [2]string{"longest", longest}, [2]string{"most", most})
	})
}

// BenchmarkCostOfProgress has a host ask for the largest page and the largest workbook, of members who have played for two years.
func BenchmarkCostOfProgress(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		var host, groupPath string
		server := serveFilled(b, db, func(c testkit.Caller) {
			var err error
			host = c.Token
			groupPath, err = newGroup(b.Context(), c)
			ok(b, err)
			inParallel(b, group.MaxAtOnce, func(int) error {
				id := longestID()
				return c.Call(b.Context(), "PUT "+groupPath+"/members/"+string(id), wire.GroupMemberRequest{Name: string(id[:64])}, nil)
			})
			var weeks []string
			for week := range 104 {
				weeks = append(weeks, "('"+group.MondayOf(time.Now().AddDate(0, 0, -7*week))+"')")
			}
			db.Exec(b, `with weeks (week) as (values `+strings.Join(weeks, ",")+`)
				insert into group_weeks select token_hash, week, 9, 5, 40, 10, 5, 2, 3 from group_members, weeks`)
		})
		askOften(b, server, host, [2]string{"page", groupPath + "/progress?limit=200"}, [2]string{"workbook", groupPath + "/progress.xlsx"})
	})
}

// BenchmarkCostOfHomework has a full solo room take and resign matches as fast as its address may, while its host watches.
// Their results must keep up.
func BenchmarkCostOfHomework(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		var r fullRoom
		server := serveFilled(b, db, func(c testkit.Caller) {
			var err error
			r, err = openClassRoom(b.Context(), c, room.MaxMembers, `"solo":true,"minutes":20160`)
			ok(b, err)
		})
		withBystander(b, server, 20*time.Second, func(ctx context.Context) map[string]float64 {
			c, free := from(server, loadAddress), make(chan string, len(r.members))
			for _, token := range r.members {
				free <- token
			}
			watched := make(chan int64)
			go func() { watched <- drain(ctx, b, as(c, r.host), r.path+"/stream") }()
			figures := repeat(ctx, b, 50, func() error {
				token := <-free
				defer func() { free <- token }()
				return r.giveUp(ctx, as(c, token))
			})
			figures["host-kB"], figures["uncounted"] = float64(<-watched)/1e3, float64(countRows(b, db, "results"))
			if figures["uncounted"] > room.MaxMembers {
				b.Errorf("%.0f results have yet to count", figures["uncounted"])
			}
			return figures
		})
	})
}
