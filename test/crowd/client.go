package crowd

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"runtime"
	"strconv"
	"strings"
	"time"

	"digitduel/internal/wire"
)

// patience is there to end a broken run, not to measure speed.
const patience = 2 * time.Minute

// A client is one goroutine, which may act for several tokens. Unlike package client it
// ignores Retry-After and reads only part of an answer, to leave the time to the servers.
type client struct {
	crowd    *Crowd
	rand     *rand.Rand
	home, at int // instances, modulo their number
	tokens   map[string]string
	buffer   bytes.Buffer
}

func (c *Crowd) newClient(r *rand.Rand, home int) *client {
	return &client{crowd: c, rand: r, home: home, at: home, tokens: map[string]string{}}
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
func (c *client) must(token, line string, body object, answer any) {
	if code := c.try(token, line, body, answer); code != "" {
		c.fatalf("%s with %v was refused: %s", line, body, &c.buffer)
	}
}

// try repeats a request such as "PUT /v1/queue", under one key, until it succeeds or gets a
// 409, whose code it returns. It stays with an instance until that fails.
func (c *client) try(token, line string, body object, answer any) (code string) {
	var content []byte
	if body != nil {
		content, _ = json.Marshal(body) // it has only numbers, texts and lists
	}
	key, began := strconv.FormatUint(rand.Uint64(), 36), time.Now()
	for failures := 1; ; failures++ {
		status, err := c.send(token, line, key, content)
		switch {
		case err != nil || status == http.StatusServiceUnavailable:
		case status == http.StatusConflict:
			var problem wire.Problem
			c.decode(line, &problem)
			return problem.Code
		case status/100 == 2:
			c.decode(line, answer)
			return ""
		default:
			c.fatalf("%s with %v got %d: %s", line, body, status, &c.buffer)
		}
		if time.Since(began) > patience || c.crowd.Err() != nil {
			c.fatalf("gave up on %s: status %d, %v", line, status, err)
		}
		if failed, ok := errors.AsType[*net.OpError](err); !ok || failed.Op != "dial" {
			c.instance().Failures.Add(1)
		}
		if c.at++; failures >= len(c.crowd.Instances) {
			c.sleep(rand.N(time.Duration(min(failures, 20)) * 20 * time.Millisecond))
		}
	}
}

func (c *client) send(token, line, key string, content []byte) (status int, _ error) {
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(c.crowd.ctx, method, c.instance().url+path, bytes.NewReader(content))
	if err != nil {
		return 0, err
	}
	request.GetBody = nil // or net/http would retry it uncounted
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
		request.Header.Set("Idempotency-Key", key)
	}
	response, err := c.crowd.http.Do(request)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.Header.Get("Idempotent-Replayed") == "true" {
		c.crowd.Replays.Add(1)
	}
	c.buffer.Reset()
	_, err = c.buffer.ReadFrom(response.Body)
	return response.StatusCode, err
}

func (c *client) decode(line string, answer any) {
	if answer == nil {
		return
	}
	if err := json.Unmarshal(c.buffer.Bytes(), answer); err != nil {
		c.fatalf("the answer to %s: %v", line, err)
	}
}

func (c *client) instance() *Instance { return c.crowd.Instances[c.at%len(c.crowd.Instances)] }

func (c *client) going() bool { return !c.crowd.stopping.Load() && c.crowd.Err() == nil }

func (c *client) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-c.crowd.ctx.Done():
	}
}

// fatalf ends the whole crowd, and does not return.
func (c *client) fatalf(format string, args ...any) {
	c.crowd.fail(fmt.Errorf(format, args...))
	runtime.Goexit()
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }
