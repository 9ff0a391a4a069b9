package crowd

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/load/choice"
)

// delete deletes what is at prefix+id. Only a retry may find that it has gone already.
func (c *client) delete(token, prefix string, id uuid.UUID) {
	c.crowd.Ledger.Deleting(id)
	if c.try(token, "DELETE "+prefix+id.String(), nil, nil, "not_found") != "" && !c.retried {
		c.fatalf("%s%s was gone before it was deleted", prefix, id)
	}
}

// wantGone asks the next instance, which may have had the thing in its cache.
func (c *client) wantGone(prefix string, id uuid.UUID) {
	c.at++
	if c.try("", "GET "+prefix+id.String(), nil, nil, "not_found") == "" {
		c.fatalf("%s%s was deleted, and is still served", prefix, id)
	}
}

// deleteMatch deletes a casual match, in play or after it.
func (c *client) deleteMatch() bool {
	t := c.create(2, object{"rules": c.anyRules(choice.Of(c.rand, true, false))})
	t.lasting = false
	t.follow()
	t.playUpTo(choice.Of(c.rand, 0, 3, 6, 200))
	c.delete(t.viewer, "/v1/matches/", t.ID)
	c.wantGone("/v1/matches/", t.ID)
	return true
}

// deleteRatedMatch has the operator delete a match whose result may still be waiting.
func (c *client) deleteRatedMatch() bool {
	t := c.queue(c.user(), "/v1/queue")
	if t == nil {
		return false
	}
	t.playUpTo(1)
	counts, users := t.leave(), [2]uuid.UUID{t.Players[0].UserID, t.Players[1].UserID}
	if !counts || users[0] == uuid.Nil || users[1] == uuid.Nil {
		return false
	}
	first := c.crowd.Ledger.DeletingRated(t.ID, t.UpdatedAt, users, t.Winners)
	if first {
		c.delete(c.crowd.config.Operator, "/v1/matches/", t.ID)
		c.wantGone("/v1/matches/", t.ID)
	}
	return first
}

// deleteRatedUser deletes a user, mostly during their first match. It reports whether that resigned the match.
func (c *client) deleteRatedUser() bool {
	t := c.queue(c.user(), "/v1/queue")
	if t == nil {
		return false
	}
	t.playUpTo(1)
	if c.rand.IntN(4) == 0 {
		t.leave()
	}
	inPlay := !t.finished()
	c.deleteUser()
	t.refresh()
	if !t.finished() {
		c.fatalf("match %s goes on, though one of its users was deleted", t.ID)
	}
	return inPlay && t.Players[t.YourSeats[0]].Resigned
}

// deleteDailyWinner deletes a user just before or just after their attempt is ranked.
func (c *client) deleteDailyWinner() bool {
	t := c.beginDaily()
	t.careful = true
	t.playOut()
	won := t.leave() && !t.Players[0].Resigned
	c.sleep(time.Duration(c.rand.IntN(600)) * time.Millisecond)
	c.deleteUser()
	return won
}

func (c *client) deleteUser() {
	c.crowd.Ledger.Deleting(c.userID)
	c.must(c.user(), "DELETE /v1/me", nil, nil)
	c.wantGone("/v1/users/", c.userID)
	clear(c.tokens)
}

// deleteRoom deletes a room while its members play.
func (c *client) deleteRoom() bool {
	r := c.openRoom(c.smallRoomRules())
	r.start(4)
	r.awaitMatches(2)
	c.delete(r.host, "/v1/rooms/", r.ID)
	c.wantGone("/v1/rooms/", r.ID)
	r.stream.endAt(deleted)
	r.members.Wait()
	return c.going()
}
