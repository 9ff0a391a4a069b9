// Package crowd is the load of the fault tests: clients that do all that people do, retry
// until they are answered, and write each acknowledged change in a ledger.
package crowd

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"digitduel/test/audit"
)

// Config describes a crowd.
type Config struct {
	URLs []string // of instances of one service
	Seed uint64   // decides each client's choices

	// Fast clients play without waiting for any clock, and so make most of the moves.
	// Each rests after a match, if Rest is set.
	Fast int
	Rest time.Duration

	// Groups multiplies the clients that wait for clocks and queues.
	Groups int
}

// A Crowd plays from Start until Stop.
type Crowd struct {
	Ledger    *audit.Ledger
	Instances []*Instance

	// Replays counts the answers to a retry whose change had already been made.
	Replays atomic.Int64

	http      *http.Client
	ctx       context.Context
	fail      context.CancelCauseFunc
	stopping  atomic.Bool
	clients   sync.WaitGroup
	completed []atomic.Int64 // by scenario
}

// An Instance counts what the clients have got from one server.
type Instance struct {
	url   string
	Moves atomic.Int64 // acknowledged

	// Failures are the requests that got a 503 or lost their connection. One that found
	// nothing listening is not counted.
	Failures atomic.Int64
}

// A scenario is one thing that a client does from start to end. It reports whether that
// came about, which a clock or a rival may prevent.
type scenario struct {
	name     string
	play     func(*client) bool
	perGroup int // clients that do nothing else; 0 for the fast clients' scenarios
}

var scenarios = []scenario{
	{"taking turns", (*client).takeTurns, 0},
	{"a race", (*client).race, 0},
	{"bots", (*client).meetBots, 0},
	{"a lobby and its rematch", (*client).hostLobby, 0},
	{"an early end", (*client).endEarly, 0},
	{"a timeout", (*client).timeOut, 1},
	{"waiting for a bot", (*client).waitForBot, 1},
	{"a rated match", (*client).playRated, 6},
	{"the daily challenge", (*client).playDaily, 3},
	{"a room", (*client).hostRoom, 1},
}

// Start sets the clients going. They stop at once if ctx ends.
func Start(ctx context.Context, config Config) *Crowd {
	c := &Crowd{Ledger: audit.NewLedger(), completed: make([]atomic.Int64, len(scenarios))}
	c.http = &http.Client{Timeout: patience, Transport: &http.Transport{MaxIdleConnsPerHost: 256, DisableCompression: true}}
	c.ctx, c.fail = context.WithCancelCause(ctx)
	for _, url := range config.URLs {
		c.Instances = append(c.Instances, &Instance{url: url})
	}
	started := 0
	start := func(clients int, rest time.Duration, plays ...int) {
		for range clients {
			started++
			cl := c.newClient(rand.New(rand.NewPCG(config.Seed, uint64(started))), started)
			c.clients.Go(func() { cl.repeat(plays, rest) })
		}
	}
	var fast []int
	for i, s := range scenarios {
		if start(s.perGroup*config.Groups, 0, i); s.perGroup == 0 {
			fast = append(fast, i)
		}
	}
	start(config.Fast, config.Rest, fast...)
	return c
}

func (c *client) repeat(plays []int, rest time.Duration) {
	for n := c.rand.IntN(len(plays)); c.going(); n++ {
		// Going back only between matches keeps each on one instance, which has it cached.
		c.at = c.home
		if i := plays[n%len(plays)]; scenarios[i].play(c) {
			c.crowd.completed[i].Add(1)
		}
		c.sleep(rest)
	}
}

// Moves is the number that have been acknowledged.
func (c *Crowd) Moves() (n int) {
	for _, instance := range c.Instances {
		n += int(instance.Moves.Load())
	}
	return n
}

// Failures adds up those of the instances.
func (c *Crowd) Failures() (n int) {
	for _, instance := range c.Instances {
		n += int(instance.Failures.Load())
	}
	return n
}

// Completed says how often each scenario has been played to its end.
func (c *Crowd) Completed() audit.Counts {
	counts := audit.Counts{}
	for i, s := range scenarios {
		counts["scenario: "+s.name] = int(c.completed[i].Load())
	}
	return counts
}

// Err is not nil once a client has had an answer that a correct server would not give.
func (c *Crowd) Err() error { return context.Cause(c.ctx) }

// Stop lets the calls that are under way finish. Unless there is an error, the ledger then
// has every change that was made.
func (c *Crowd) Stop() error {
	c.stopping.Store(true)
	c.clients.Wait()
	c.http.CloseIdleConnections()
	return c.Err()
}
