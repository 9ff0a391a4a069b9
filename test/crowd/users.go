package crowd

import (
	"time"

	"digitduel/internal/load/choice"
	"digitduel/internal/wire"
)

const pollPeriod = 300 * time.Millisecond

// user returns the token of the client's user, whom it makes the first time.
func (c *client) user() string {
	if c.tokens[people[0]] == "" {
		var answer wire.UserEntry
		token := c.token(people[0])
		c.must(token, "PUT /v1/me", object{"name": people[0]}, &answer)
		c.userID = answer.User.ID
		c.crowd.Ledger.User(token, c.userID)
	}
	return c.token(people[0])
}

func (c *client) playRated() bool {
	t := c.queue(c.user(), "/v1/queue")
	if t == nil {
		return false
	}
	// A third are resigned early, since their pauses make whole matches slow.
	t.playUpTo(choice.Of(c.rand, 2, 200, 200))
	return t.leave()
}

func (c *client) playDaily() bool {
	t := c.beginDaily()
	t.playUpTo(c.rand.IntN(4))
	t.careful = true
	if c.rand.IntN(10) > 0 {
		t.playOut()
	}
	return t.leave()
}

// beginDaily makes a new user each time, since a user has one attempt a day. The match
// is always followed, since it lasts long enough to meet faults.
func (c *client) beginDaily() *table {
	clear(c.tokens)
	token := c.user()
	var answer update
	c.must(token, "POST /v1/daily", nil, &answer)
	t := c.sit(answer.Match, token)
	t.contested = true
	t.follow()
	return t
}

// queue waits for a match. There is none on a refusal that is allowed, or if the crowd stops
// first. The ticket is then given up, since a match that nobody saw could have a late result.
func (c *client) queue(token, path string, allowed ...string) *table {
	for method := "PUT "; method == "PUT "; c.sleep(pollPeriod) {
		if !c.going() {
			method = "DELETE "
		}
		var place update
		if c.try(token, method+path, nil, &place, allowed...) != "" {
			break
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
	if !t.finished() {
		t.giveUp(t.Players[t.YourSeats[0]].Name, false)
	}
	return len(t.Winners) > 0
}
