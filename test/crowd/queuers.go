package crowd

import (
	"time"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

// LeftTheQueue is what Seen calls a ticket that was given up in time.
const LeftTheQueue = "queue: left"

// queueUp takes a ticket, and renews or leaves it. It reports whether it got a match, and resigned that first.
func (c *client) queueUp() bool {
	c.roams = true
	token := c.user()
	for line := "PUT /v1/queue"; ; {
		var place struct {
			Status string
			Match  *match
		}
		c.must(token, line, nil, &place)
		switch place.Status {
		case "paired":
			t := c.sit(place.Match, token)
			t.contested = true
			c.dawdle()
			return t.giveUp(t.Players[t.YourSeats[0]].Name, false)
		case "left":
			c.crowd.count(c.crowd.seen, LeftTheQueue)
			c.wantNoMatch(token)
			return false
		}
		c.dawdle()
		if c.rand.IntN(3) == 0 || !c.going() {
			line = "DELETE /v1/queue"
		}
	}
}

func (c *client) dawdle() { time.Sleep(time.Duration(c.rand.IntN(1000)) * time.Millisecond) }

// wantNoMatch checks that someone who has just left the queue has no match, and gets none.
func (c *client) wantNoMatch(token string) {
	newest := func() (id uuid.UUID, status wire.Status) {
		var page struct{ Matches []match }
		c.must(token, "GET /v1/matches?limit=1", nil, &page)
		if len(page.Matches) == 0 {
			return uuid.Nil, ""
		}
		return page.Matches[0].ID, page.Matches[0].Status
	}
	before, status := newest()
	c.dawdle()
	after, _ := newest()
	if status == wire.StatusActive || after != before {
		c.fatalf("user %s was told left, and paired in match %s", c.userID, after)
	}
}
