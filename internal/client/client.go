// Package client calls the Digit Duel API. Every change that it sends is safe to
// repeat, so it can retry through a lost answer or a restarted server.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"digitduel/internal/wire"
)

// Config says where the service is and how to retry. Only URLs is required.
type Config struct {
	// URLs are the base URLs of instances of one service. A retry goes to the next.
	URLs []string
	// RoundRobin starts each call at the next instance, instead of the one last tried.
	RoundRobin bool
	// Token identifies the client. Connect gets a new one if it is empty.
	Token string
	// HTTP defaults to http.DefaultClient. A Timeout on it would cut streams too.
	HTTP *http.Client
	// RetryFor is how long a call is retried after its first failure. Zero is no retries.
	RetryFor time.Duration
	// Timeout limits one attempt at a call. The default is 15 seconds.
	Timeout time.Duration
	// StreamTimeout is how long a stream may send nothing before it is reopened. The
	// default is 40 seconds, in which a server of any release sends two heartbeats or more.
	StreamTimeout time.Duration
	// OnRetry, if set, is called with each failure that will be retried, on the caller's goroutine.
	OnRetry func(error)
}

// A Client acts for one token. It is safe for concurrent use.
type Client struct {
	config   Config
	instance atomic.Int64 // where calls start, modulo the number of URLs
}

// Connect returns a client that has a token, which the server needs to recognise a retry.
func Connect(ctx context.Context, config Config) (*Client, error) {
	if err := checkURLs(config.URLs); err != nil {
		return nil, err
	}
	config.URLs = slices.Clone(config.URLs)
	config.HTTP = cmp.Or(config.HTTP, http.DefaultClient)
	config.Timeout = cmp.Or(config.Timeout, 15*time.Second)
	config.StreamTimeout = cmp.Or(config.StreamTimeout, 40*time.Second)
	c := &Client{config: config}
	if config.Token == "" {
		answer, err := call[wire.NewToken](ctx, c, post("/v1/tokens", nil))
		if err != nil {
			return nil, err
		}
		c.config.Token = answer.Token
	}
	return c, nil
}

func checkURLs(urls []string) error {
	if len(urls) == 0 {
		return errors.New("no server URL was given")
	}
	for _, text := range urls {
		if u, err := url.Parse(text); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return fmt.Errorf("%q is not an http:// or https:// URL", text)
		}
	}
	return nil
}

// Token returns the secret that the client acts for.
func (c *Client) Token() string { return c.config.Token }

// A request is the same on every attempt.
type request struct {
	method, path string
	header       http.Header
	body         any
}

// call sends a request until it is answered, or RetryFor has passed.
func call[T any](ctx context.Context, c *Client, r request) (answer T, err error) {
	for tries := c.newRetrier(); ; {
		data, err := c.fetch(ctx, tries.url(), r)
		if err == nil {
			if err := json.Unmarshal(data, &answer); err != nil {
				return answer, fmt.Errorf("reading the answer to %s %s: %w", r.method, r.path, err)
			}
			return answer, nil
		}
		if err := tries.wait(ctx, err); err != nil {
			return answer, err
		}
	}
}

func (c *Client) fetch(ctx context.Context, base string, r request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()
	body, err := c.open(ctx, base, r)
	if err != nil {
		return nil, err
	}
	defer func() { _ = body.Close() }()
	return io.ReadAll(body)
}

// open makes one attempt, and returns the body of a successful answer.
func (c *Client) open(ctx context.Context, base string, r request) (io.ReadCloser, error) {
	req, err := r.build(ctx, base, c.config.Token)
	if err != nil {
		return nil, err
	}
	response, err := c.config.HTTP.Do(req)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer func() { _ = response.Body.Close() }()
		return nil, readError(response)
	}
	return response.Body, nil
}

func (r request) build(ctx context.Context, base, token string) (*http.Request, error) {
	var body bytes.Buffer
	if r.body != nil {
		if err := json.NewEncoder(&body).Encode(r.body); err != nil {
			return nil, err
		}
	}
	req, err := http.NewRequestWithContext(ctx, r.method, strings.TrimRight(base, "/")+r.path, &body)
	if err != nil {
		return nil, err
	}
	if r.header != nil {
		req.Header = r.header.Clone()
	}
	if r.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	return req, nil
}
