// Package crowd is the load of the fault tests: clients that do all that people do, retry
// until they are answered, and write each acknowledged change in a ledger.
package crowd

import (
	"context"
	"maps"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"digitduel/test/audit"
)

// Config describes a crowd.
type Config struct {
	URLs     []string // of instances of one service
	Operator string   // their OPERATOR_TOKEN
	Seed     uint64   // decides each client's choices

	Fast    int // clients that play without waiting for any clock, and so make most of the moves
	Sets    int // multiplies the clients that wait for clocks and queues
	Queuers int // users who take tickets, leave some, and soon resign each match

	Rest time.Duration // of a client, after each scenario
}

// A Crowd plays from Start until Stop.
type Crowd struct {
	Ledger    *audit.Ledger
	Instances []*Instance

	// Replays counts the answers to a retry whose change had already been made.
	Replays atomic.Int64

	// LastingMoves counts some of the acknowledged moves, and none in a match that may be deleted.
	LastingMoves atomic.Int64

	config  Config
	http    *http.Client
	ctx     context.Context
	fail    context.CancelCauseFunc
	playing context.Context // it ends with ctx, or at Stop
	stop    context.CancelFunc
	clients sync.WaitGroup

	mu        sync.Mutex
	completed audit.Counts // by scenario
	wanted    audit.Counts // see PlayOnly
	seen      audit.Counts
	kept      []*room // the rooms that have finished, and were not deleted
	groups    []*group
}

// An Instance counts what the clients have got from one server.
type Instance struct {
	url      string
	Moves    atomic.Int64 // acknowledged
	UnderWay atomic.Int64 // requests, but not streams

	// Failures are the requests that got a 503 or lost their connection. Streams are not
	// counted, nor is a request that found nothing listening.
	Failures atomic.Int64
}

// Start sets the clients going. They stop at once if ctx ends.
func Start(ctx context.Context, config Config) *Crowd {
	c := &Crowd{Ledger: audit.NewLedger(), config: config, completed: audit.Counts{}, seen: audit.Counts{}}
	c.http = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256, DisableCompression: true, ResponseHeaderTimeout: patience}}
	c.ctx, c.fail = context.WithCancelCause(ctx)
	c.playing, c.stop = context.WithCancel(c.ctx)
	for _, url := range config.URLs {
		c.Instances = append(c.Instances, &Instance{url: url})
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, scenarios := range config.roles() {
		for _, s := range scenarios {
			c.completed[s.name] = 0
		}
		c.clients.Go(func() { c.newClient(config.Seed, i).repeat(scenarios) })
	}
	return c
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

// Completed says how often each of the crowd's scenarios has been played to its end.
func (c *Crowd) Completed() audit.Counts {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.completed)
}

// Seen counts what the clients have met that leaves no trace in the database.
func (c *Crowd) Seen() audit.Counts {
	c.mu.Lock()
	defer c.mu.Unlock()
	return maps.Clone(c.seen)
}

func (c *Crowd) count(counts audit.Counts, kind string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	counts[kind]++
}

// Err is not nil once a client has had an answer that a correct server would not give.
func (c *Crowd) Err() error { return context.Cause(c.ctx) }

// Stop lets the calls that are under way finish, and the streams catch up. Unless there is
// an error, the ledger then has every change that was made.
func (c *Crowd) Stop() error {
	c.stop()
	c.clients.Wait()
	c.http.CloseIdleConnections()
	return c.Err()
}

// act runs a client to its end. That takes a goroutine, which an error may end.
func (c *Crowd) act(play func(*client)) error {
	var done sync.WaitGroup
	done.Go(func() { play(c.newClient(c.config.Seed, 0)) })
	done.Wait()
	return c.Err()
}
