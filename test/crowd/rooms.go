package crowd

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"digitduel/internal/load/choice"
	"digitduel/internal/wire"
)

// A room is a client that hosts one.
type room struct {
	*client
	wire.Room
	host, path string // a token, and the room's
	stream     *stream
	joined     int
	members    sync.WaitGroup
}

// smallRoomRules differ by the host's place, not by chance, so that two hosts have both kinds of room.
func (c *client) smallRoomRules() object {
	return []object{
		{"turn_seconds": 5, "race": false, "pause_seconds": 0, "wins_needed": 1, "finish_round": true}, // which has draws
		{"turn_seconds": 5, "race": true, "pause_seconds": 1, "wins_needed": 2, "clearable_targets": true},
	}[c.home%2]
}

func (c *client) hostRoom() bool {
	return c.openRoom(c.smallRoomRules()).hold(5, 1, 3, func() {})
}

// HostClass holds a room of 29, and returns when it has finished. It calls fault once the
// host has removed a member.
func (c *Crowd) HostClass(fault func()) error {
	return c.act(func(c *client) {
		c.roams = true
		r := c.openRoom(object{"race": false, "pause_seconds": 0, "wins_needed": 1, "finish_round": true, "starting_hand_size": 3})
		r.hold(25, 4, 20, fault)
	})
}

func (c *client) openRoom(rules object) *room {
	r := &room{client: c, host: c.token("host")}
	var created wire.RoomEntry
	c.must(r.host, "POST /v1/rooms", object{"name": "Year 7", "rules": rules}, &created)
	r.Room, r.path = created.Room, "/v1/rooms/"+created.Room.ID.String()
	r.follow()
	return r
}

// hold plays three stages of so many matches. Latecomers join after the first, and a
// member is removed after the second. It reports whether all that came before the crowd stopped.
func (r *room) hold(members, latecomers, matches int, afterRemoval func()) bool {
	r.start(members)
	r.awaitMatches(matches)
	r.admit(latecomers)
	r.awaitMatches(matches)
	r.removePlayer()
	afterRemoval()
	r.awaitMatches(matches)
	completed := r.going()
	r.must(r.host, "POST "+r.path+"/finish", nil, nil)
	r.stream.endAt(stageOf(wire.StatusFinished))
	r.members.Wait()

	r.crowd.mu.Lock()
	defer r.crowd.mu.Unlock()
	r.crowd.kept = append(r.crowd.kept, r)
	return completed
}

func (r *room) start(members int) {
	r.admit(members)
	r.must(r.host, "POST "+r.path+"/start", nil, nil)
}

func (r *room) admit(members int) {
	for range members {
		r.joined++
		name, member := fmt.Sprint("Member ", r.joined), r.crowd.newClient(r.rand.Uint64(), r.joined)
		member.roams = r.roams
		token := r.token(name)
		var entry wire.RoomEntry
		r.must(token, "POST /v1/rooms/join", object{"code": r.JoinCode, "name": name}, &entry)
		r.crowd.Ledger.Member(r.ID, *entry.Room.YourMemberID, name)
		r.members.Go(func() { member.playInRoom(token, entry.Room) })
	}
}

func (r *room) refresh() {
	var now wire.Room
	r.must(r.host, "GET "+r.path, nil, &now)
	r.Room = now
}

// awaitMatches waits until so many more have counted, or the crowd stops.
func (r *room) awaitMatches(n int) {
	r.refresh()
	for goal := r.points() + 2*n; r.going() && r.points() < goal; r.refresh() {
		r.sleep(pollPeriod)
	}
}

func (r *room) points() (sum int) {
	for _, m := range r.Members {
		sum += m.Points
	}
	return sum
}

// removePlayer removes someone who has points and is in a match, unless the crowd stops first.
func (r *room) removePlayer() {
	for ; r.going(); r.refresh() {
		if i := slices.IndexFunc(r.Members, func(m wire.Member) bool { return m.MatchID != nil && m.Points > 0 }); i >= 0 {
			r.delete(r.host, r.path+"/members/", r.Members[i].ID)
			return
		}
		r.sleep(pollPeriod / 10)
	}
}

// playInRoom plays match after match, until the room is over for the member. If turns are
// short, it now and then stays away for two, which loses the match.
func (c *client) playInRoom(token string, r wire.Room) {
	next := func() *table {
		return c.queue(token, "/v1/rooms/"+r.ID.String()+"/queue", "room_finished", "not_in_room", "not_found")
	}
	for t := next(); t != nil; t = next() {
		t.careful = choice.Of(c.rand, true, false)
		if r.Rules.TurnSeconds <= 5 && c.rand.IntN(20) == 0 && t.sitOut() {
			t.sitOut()
		}
		t.playOut()
		t.leave()
		c.unfollow()
		c.at = c.home
	}
	code, ledger := c.last.Problem().Code, c.crowd.Ledger
	if code == "not_in_room" && !ledger.Deleted(*r.YourMemberID) && !ledger.Deleted(r.ID) || code == "not_found" && !ledger.Deleted(r.ID) {
		c.fatalf("member %s of room %s got %s", r.YourMemberID, r.ID, c.last)
	}
}

// ReadTables notes in the ledger what each room's host is given as its standings, and as
// results.csv, and the rest of each group's results. It is for a crowd that has stopped, and whose results have all counted.
func (c *Crowd) ReadTables() error {
	return c.act(func(*client) {
		for _, g := range c.groups {
			g.readResults()
		}
		for _, r := range c.kept {
			r.refresh()
			standings := ""
			for _, m := range r.Members {
				standings += fmt.Sprintf("%d,%s,%d,%d,%d,%d,%d,%d,%d,%d,%d,\r\n",
					m.Rank, m.Name, m.Points, m.Wins, m.Draws, m.Losses, m.Moves.Correct, m.Moves.Wrong, m.Moves.Skipped, m.Moves.TimedOut, m.Moves.NoPlay)
			}
			r.must(r.host, "GET "+r.path+"/results.csv", nil, nil)
			_, rows, _ := strings.Cut(string(r.last.Body), "\r\n")
			c.Ledger.Shown(r.ID, standings, rows)
		}
	})
}
