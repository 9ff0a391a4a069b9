package crowd

import (
	"slices"
	"time"

	"digitduel/test/audit"
)

// A scenario is one thing that a client does from start to end. It reports whether that
// came about, which a clock or a rival may prevent.
type scenario struct {
	name string
	play func(*client) bool
}

// Each fast client plays all of these in turn.
var fastScenarios = []scenario{
	{"taking turns", (*client).takeTurns},
	{"a race", (*client).race},
	{"bots", (*client).meetBots},
	{"a lobby and its rematch", (*client).hostLobby},
	{"an early end", (*client).endEarly},
	{"a match deleted", (*client).deleteMatch},
}

const ratedMatch = "a rated match"

// A set has so many clients for each of these.
var setScenarios = []struct {
	scenario
	clients int
}{
	{scenario{"a room", (*client).hostRoom}, 1},
	{scenario{"a timeout", (*client).timeOut}, 1},
	{scenario{"waiting for a bot", (*client).waitForBot}, 1},
	{scenario{"a room deleted", (*client).deleteRoom}, 1},
	{scenario{ratedMatch, (*client).playRated}, 6},
	{scenario{"a rated match deleted", (*client).deleteRatedMatch}, 1},
	{scenario{"a user deleted in play", (*client).deleteRatedUser}, 2},
	{scenario{"the daily challenge", (*client).playDaily}, 3},
	{scenario{"a daily winner deleted", (*client).deleteDailyWinner}, 1},
	{scenario{"a group", (*client).hostGroup}, 1},
}

// QueuersMatch is the name of the scenario in which one of the Queuers resigns a match.
const QueuersMatch = "a queuer's match"

// roles lists the scenarios of each client.
func (c Config) roles() (roles [][]scenario) {
	add := func(clients int, scenarios ...scenario) {
		roles = append(roles, slices.Repeat([][]scenario{scenarios}, clients)...)
	}
	for _, s := range setScenarios {
		add(s.clients*c.Sets, s.scenario)
	}
	add(c.Fast, fastScenarios...)
	add(c.Queuers, scenario{QueuersMatch, (*client).queueUp})
	return roles
}

func (c *client) repeat(scenarios []scenario) {
	for n := c.home; c.going(); n++ {
		s := scenarios[n%len(scenarios)]
		if !c.crowd.wants(s) {
			c.sleep(50 * time.Millisecond)
			continue
		}
		// Going back only between matches keeps each on one instance, which has it cached.
		c.at = c.home
		completed := s.play(c)
		c.unfollow()
		if completed {
			c.crowd.count(c.crowd.completed, s.name)
		}
		c.sleep(c.crowd.config.Rest)
	}
}

// PlayOnly keeps clients from beginning a scenario that has been completed as often as is
// wanted, so that a wait for the slow ones costs little. Nil lets them play all again.
func (c *Crowd) PlayOnly(wanted audit.Counts) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.wanted = wanted
}

func (c *Crowd) wants(s scenario) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	// Rated players stay, as opponents for the others.
	return c.wanted == nil || s.name == ratedMatch || c.completed[s.name] < c.wanted[s.name]
}
