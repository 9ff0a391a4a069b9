package crowd

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"digitduel/internal/wire"
)

const pollPeriod = 300 * time.Millisecond

// user returns the token of a person, whom it makes a user the first time.
func (c *client) user(person string) string {
	if c.tokens[person] == "" {
		var answer wire.UserEntry
		c.must(c.token(person), "PUT /v1/me", object{"name": person}, &answer)
		c.crowd.Ledger.User(answer.User.ID)
	}
	return c.token(person)
}

func (c *client) playRated() bool {
	t := c.queue(c.user(people[0]), "/v1/queue")
	if t == nil {
		return false
	}
	// A third are resigned early, since their pauses make whole matches slow.
	t.playUpTo(oneOf(c.rand, 2, 200, 200))
	return t.leave()
}

// playDaily makes a new user each time, since a user has one attempt a day.
func (c *client) playDaily() bool {
	clear(c.tokens)
	token := c.user(people[0])
	var answer update
	c.must(token, "POST /v1/daily", nil, &answer)
	t := c.sit(answer.Match, token)
	t.contested = true
	t.playUpTo(c.rand.IntN(4))
	if t.careful = true; c.rand.IntN(10) > 0 {
		t.playOut()
	}
	return t.leave()
}

// queue waits for a match. There is none if the crowd stops or the room finishes first.
func (c *client) queue(token, path string) *table {
	for ; c.going(); c.sleep(pollPeriod) {
		var place update
		if code := c.try(token, "PUT "+path, nil, &place); code == "room_finished" {
			break
		} else if code != "" {
			c.fatalf("PUT %s was refused: %s", path, &c.buffer)
		}
		if place.Match != nil {
			t := c.sit(place.Match, token)
			t.contested = true
			return t
		}
	}
	return nil
}

// leave resigns unless the match has finished, so that no result comes after the crowd has
// stopped. It reports whether the match counts.
func (t *table) leave() bool {
	for name := range t.seats {
		if !t.finished() {
			t.giveUp(name, false)
		}
	}
	return len(t.Winners) > 0
}

const (
	roomMembers = 5
	roomMatches = 8 // that count, after which the host finishes the room
)

func (c *client) hostRoom() bool {
	// Hosts differ by their place, not by chance, so that two of them have both kinds of room.
	rules := []object{
		{"race": true, "pause_seconds": 1, "wins_needed": 2},
		{"race": false, "pause_seconds": 0, "wins_needed": 1, "finish_round": true}, // which has draws
	}[c.home%2]
	rules["turn_seconds"] = 5
	host := c.token("host")
	var created wire.RoomEntry
	c.must(host, "POST /v1/rooms", object{"name": "Year 7", "rules": rules}, &created)
	room := created.Room
	path := "/v1/rooms/" + room.ID.String()

	var members sync.WaitGroup
	defer members.Wait()
	for i := range roomMembers {
		name := fmt.Sprint("Member ", i)
		token := c.token(name)
		var joined wire.RoomEntry
		c.must(token, "POST /v1/rooms/join", object{"code": room.JoinCode, "name": name}, &joined)
		c.crowd.Ledger.Room(room.ID, *joined.Room.YourMemberID)
		member := c.crowd.newClient(rand.New(rand.NewPCG(c.rand.Uint64(), 0)), i)
		members.Go(func() { member.playInRoom(token, path) })
	}
	c.must(host, "POST "+path+"/start", nil, nil)
	for ; c.going() && counted(room) < roomMatches; c.sleep(pollPeriod) {
		c.must(host, "GET "+path, nil, &room)
	}
	c.must(host, "POST "+path+"/finish", nil, nil)
	return counted(room) >= roomMatches
}

func counted(room wire.Room) (matches int) {
	for _, m := range room.Members {
		matches += m.Points
	}
	return matches / 2
}

// playInRoom now and then stays away for two turns, which loses the match.
func (c *client) playInRoom(token, room string) {
	for t := c.queue(token, room+"/queue"); t != nil; t = c.queue(token, room+"/queue") {
		if t.careful = oneOf(c.rand, true, false); c.rand.IntN(20) == 0 && t.sitOut() {
			t.sitOut()
		}
		t.playOut()
		t.leave()
		c.at = c.home
	}
}
