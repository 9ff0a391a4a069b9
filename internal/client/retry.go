package client

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"time"
)

const (
	firstPause    = 25 * time.Millisecond
	longestPause  = time.Second
	maxRetryAfter = 10 * time.Second
)

// A retrier chooses the instance and the time for each attempt at one call.
type retrier struct {
	client   *Client
	instance int64
	backoff  time.Duration // zero until something fails
	deadline time.Time
}

func (c *Client) newRetrier() *retrier {
	if c.config.RoundRobin {
		return &retrier{client: c, instance: c.instance.Add(1)}
	}
	return &retrier{client: c, instance: c.instance.Load()}
}

func (r *retrier) url() string {
	urls := r.client.config.URLs
	return urls[r.instance%int64(len(urls))]
}

// reset starts the backoff and RetryFor afresh, for a stream that works again.
func (r *retrier) reset() { r.backoff = 0 }

// wait returns nil when it is time for the next attempt, or else the error to give up with.
func (r *retrier) wait(ctx context.Context, failure error) error {
	config := &r.client.config
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if r.backoff == 0 {
		r.deadline = time.Now().Add(config.RetryFor)
	}
	left := time.Until(r.deadline)
	if left <= 0 || !temporary(failure) {
		return failure
	}
	if config.OnRetry != nil {
		config.OnRetry(failure)
	}
	r.nextInstance()
	r.backoff = min(max(2*r.backoff, firstPause), longestPause)
	return sleep(ctx, min(pause(r.backoff, failure), left))
}

// nextInstance switches later calls too, so that they do not try the failed instance first.
func (r *retrier) nextInstance() {
	if !r.client.config.RoundRobin {
		r.client.instance.CompareAndSwap(r.instance, r.instance+1)
	}
	r.instance++
}

// temporary reports whether the same request may succeed later.
func temporary(err error) bool {
	refusal, answered := errors.AsType[*Error](err)
	return !answered || refusal.Status >= http.StatusInternalServerError ||
		refusal.Status == http.StatusTooManyRequests || refusal.Status == http.StatusRequestTimeout
}

// pause has jitter, so that clients that failed together do not come back together.
func pause(backoff time.Duration, failure error) time.Duration {
	least := backoff
	if refusal, ok := errors.AsType[*Error](failure); ok {
		least = max(least, min(refusal.RetryAfter, maxRetryAfter))
	}
	return least + rand.N(least/2)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
