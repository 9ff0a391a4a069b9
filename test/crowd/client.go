package crowd

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// patience is there to end a broken run, not to measure speed.
const patience = 2 * time.Minute

// A client is one goroutine, which may act for several tokens. Unlike package client it
// ignores Retry-After and reads only part of an answer, to leave the time to the servers.
type client struct {
	crowd    *Crowd
	rand     *rand.Rand
	home, at int  // instances, modulo their number
	roams    bool // it picks an instance for each request
	tokens   map[string]string
	userID   uuid.UUID

	last     testkit.Answer
	retried  bool     // the last request
	followed []*table // those whose streams are open
}

func (c *Crowd) newClient(seed uint64, home int) *client {
	return &client{crowd: c, rand: rand.New(rand.NewPCG(seed, uint64(home))), home: home, at: home, tokens: map[string]string{}}
}

// object is a request's body.
type object = map[string]any

// token returns that of one of the people whom the client acts for.
func (c *client) token(person string) string {
	if c.tokens[person] == "" {
		var answer wire.NewToken
		c.must("", "POST /v1/tokens", nil, &answer)
		c.tokens[person] = answer.Token
	}
	return c.tokens[person]
}

// must is try for a request that there is no reason to refuse.
func (c *client) must(token, line string, body, answer any) { c.try(token, line, body, answer) }

// try repeats a request such as "PUT /v1/queue", under one key, until it is answered. It
// returns the code of a refusal, which ends the run unless it is among those allowed.
func (c *client) try(token, line string, body, answer any, allowed ...string) (code string) {
	c.send(token, line, body)
	if code := c.last.Problem().Code; slices.Contains(allowed, code) {
		return code
	}
	if err := c.last.Decode(answer); err != nil {
		c.fatalf("%s with %v: %v", line, body, err)
	}
	return ""
}

// send stays with an instance until that fails.
func (c *client) send(token, line string, body any) {
	var headers []string
	if token != "" {
		headers = []string{testkit.KeyHeader, strconv.FormatUint(rand.Uint64(), 36)}
	}
	if c.roams {
		c.at = c.rand.IntN(len(c.crowd.Instances))
	}
	for failures, began := 0, time.Now(); ; failures++ {
		instance := c.instance()
		instance.UnderWay.Add(1)
		answer, err := c.caller(token).Send(c.crowd.ctx, line, body, headers...)
		instance.UnderWay.Add(-1)
		if err == nil && answer.Status != http.StatusServiceUnavailable {
			if answer.Replayed() {
				c.crowd.Replays.Add(1)
			}
			c.last, c.retried = answer, failures > 0
			return
		}
		if time.Since(began) > patience || c.crowd.Err() != nil {
			c.fatalf("gave up on %s: %s, %v", line, answer, err)
		}
		if failed, ok := errors.AsType[*net.OpError](err); !ok || failed.Op != "dial" {
			instance.Failures.Add(1)
		}
		c.failOver(failures + 1)
	}
}

// failOver turns to the next instance. Once all have failed, it waits first.
func (c *client) failOver(failures int) {
	c.at++
	if failures >= len(c.crowd.Instances) {
		time.Sleep(rand.N(time.Duration(min(failures, 20)) * 20 * time.Millisecond))
	}
}

func (c *client) instance() *Instance { return c.crowd.Instances[c.at%len(c.crowd.Instances)] }

func (c *client) caller(token string) testkit.Caller {
	return testkit.Caller{URL: c.instance().url, Token: token, HTTP: c.crowd.http}
}

func (c *client) going() bool { return c.crowd.playing.Err() == nil }

// sleep ends early if the crowd stops.
func (c *client) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-c.crowd.playing.Done():
	}
}

// fatalf ends the whole crowd, and does not return.
func (c *client) fatalf(format string, args ...any) {
	c.crowd.fail(fmt.Errorf(format, args...))
	runtime.Goexit()
}
