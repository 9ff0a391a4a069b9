package faults

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestFaultsInARoomOf29(t *testing.T) {
	a := startArena(t)
	host, _ := game.NewToken()
	var created wire.RoomEntry
	a.call(host, "POST /v1/rooms", wire.CreateRoomRequest{
		Name: "Year 7", Rules: &wire.RulesRequest{WinsNeeded: new(1), Race: new(false), FinishRound: new(true), StartingHandSize: new(3), PauseSeconds: new(0)},
	}, &created)
	path := "/v1/rooms/" + created.Room.ID.String()
	var members []wire.Member // in the order of joining
	admit := func(n int) {
		for range n {
			token, _ := game.NewToken()
			var entry wire.RoomEntry
			name, random := fmt.Sprint("Pupil ", len(members)), rand.New(rand.NewPCG(seed, uint64(len(members))))
			if a.call(token, "POST /v1/rooms/join", wire.JoinRoomRequest{Code: *created.Room.JoinCode, Name: name}, &entry) != "" {
				t.FailNow()
			}
			members = append(members, wire.Member{ID: *entry.Room.YourMemberID, Name: name})
			a.people.Go(func() { a.attend(token, path, random) })
		}
	}

	admit(25)
	a.call(host, "POST "+path+"/start", nil, nil)
	a.awaitFinishes(20)
	admit(4)
	a.awaitFinishes(20)
	var room wire.Room
	removed := -1
	testkit.Eventually(t, "someone with points is in a match", func() bool {
		a.call(host, "GET "+path, nil, &room)
		removed = slices.IndexFunc(room.Members, func(m wire.Member) bool { return m.MatchID != nil && m.Points > 0 })
		return removed >= 0
	})
	a.call(host, "DELETE "+path+"/members/"+room.Members[removed].ID.String(), nil, nil)
	members = slices.DeleteFunc(members, func(m wire.Member) bool { return m.ID == room.Members[removed].ID })
	a.restart(a.servers[:]...)
	a.awaitFinishes(20)
	a.call(host, "POST "+path+"/finish", nil, nil)
	a.people.Wait()

	matches := a.settledMatches()
	t.Logf("%d matches, %d retries", len(matches), a.retries.Load())
	want := table(addUp(members, matches))
	a.call(host, "GET "+path, nil, &room)
	csv, err := a.servers[0].Caller(host).Send(t.Context(), "GET "+path+"/results.csv", nil)
	must(t, err)
	if _, rows, _ := strings.Cut(string(csv.Body), "\r\n"); rows != want || table(room.Members) != want {
		t.Errorf("the logs add up to\n%s\nthe standings are\n%s\nand the file has\n%s", want, table(room.Members), rows)
	}
}

// attend is one member, who plays match after match until the room is over for them.
func (a *arena) attend(token, path string, random *rand.Rand) {
	for a.running() {
		var place wire.QueuePlace
		if a.call(token, "PUT "+path+"/queue", nil, &place, "room_finished", "not_in_room") != "" {
			return
		}
		if m := place.Match; m != nil && slices.Contains(m.ToMove, m.YourSeats[0]) {
			best := solver.Best(m.Players[m.YourSeats[0]].Hand, *m.Target, rules.MaxHand, expr.AllOperators).Expression
			move := wire.ExpressionRequest{Expression: &[]string{"", "0", best, best, best}[random.IntN(5)], Game: &m.Game, Round: &m.Round}
			var result wire.MoveResult
			a.call(token, "POST /v1/matches/"+m.ID.String()+"/expressions", move, &result, "match_finished", "stale_round", "not_your_turn")
			if result.Match.Status == wire.StatusFinished {
				a.finishes.Add(1)
			}
		}
		time.Sleep(time.Duration(random.IntN(200)) * time.Millisecond)
	}
}

// addUp makes standings from the logs alone.
func addUp(members []wire.Member, matches []game.Snapshot) []wire.Member {
	for i := range members {
		m := &members[i]
		m.Moves = &wire.MoveCounts{}
		for _, found := range matches {
			addMatch(m, found)
		}
		m.Points = 2*m.Wins + m.Draws
	}
	slices.SortStableFunc(members, func(a, b wire.Member) int { return b.Points - a.Points })
	for i, m := range members {
		members[i].Rank = 1 + slices.IndexFunc(members, func(other wire.Member) bool { return other.Points == m.Points })
	}
	return members
}

func addMatch(m *wire.Member, found game.Snapshot) {
	seat := slices.IndexFunc(found.Match.Players, func(p rules.Player) bool { return p.ID == m.ID })
	end, _ := found.Events[len(found.Events)-1].What.(rules.MatchEnded)
	switch {
	case seat < 0 || len(end.Winners) == 0:
		return
	case len(end.Winners) == 2:
		m.Draws++
	case end.Winners[0] == seat:
		m.Wins++
	default:
		m.Losses++
	}
	counters := map[expr.Verdict]*int{expr.Correct: &m.Moves.Correct, rules.Skipped: &m.Moves.Skipped, rules.TimedOut: &m.Moves.TimedOut}
	for _, event := range found.Events {
		if move, ok := event.What.(rules.Move); ok && move.Seat == seat {
			*cmp.Or(counters[move.Verdict], &m.Moves.Wrong)++
		}
	}
}

func table(members []wire.Member) (rows string) {
	for _, m := range members {
		rows += fmt.Sprintf("%d,%s,%d,%d,%d,%d,%d,%d,%d,%d\r\n",
			m.Rank, m.Name, m.Points, m.Wins, m.Draws, m.Losses, m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut)
	}
	return rows
}
