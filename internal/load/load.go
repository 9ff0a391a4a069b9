// Package load plays real matches against a server, and verifies it. Each answer is
// checked against the rules, and an audit at the end compares what the server has
// kept with what it acknowledged.
package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"digitduel/internal/client"
)

// ErrRateLimited ends a run, whose figures would only measure the limit.
var ErrRateLimited = errors.New("the server is rate limiting this address; start it with RATE_LIMIT=0")

// Config describes a run.
type Config struct {
	URLs    []string // of instances of one service
	Clients int
	Seed    uint64 // decides each client's matches and moves

	// RetryFor is how long a failing call is retried before the run is given up.
	RetryFor time.Duration

	// Pause follows each move, for a run that checks a server and does not measure it.
	Pause time.Duration
}

// A Run is a number of clients, each playing one match after another. Only its
// Progress may be called while Play or Audit is under way.
type Run struct {
	players   []*player
	transport *countingTransport
	http      *http.Client
	counts    counts
	pause     time.Duration
	played    time.Duration
	abort     context.CancelCauseFunc // stops all the players
}

// Connect checks that every instance answers, and gets each client its token.
func Connect(ctx context.Context, config Config) (*Run, error) {
	r := &Run{transport: newCountingTransport(config.Clients), pause: config.Pause}
	r.http = &http.Client{Transport: r.transport}
	for _, url := range config.URLs {
		if err := r.probe(ctx, url); err != nil {
			return nil, err
		}
	}
	for i := range config.Clients {
		p := &player{run: r, rand: rand.New(rand.NewPCG(config.Seed, uint64(i)))}
		r.players = append(r.players, p)
	}
	return r, r.forEachPlayer(ctx, func(p *player, ctx context.Context) (err error) {
		p.client, err = client.Connect(ctx, client.Config{
			URLs: config.URLs, RoundRobin: true, HTTP: r.http, RetryFor: config.RetryFor, OnRetry: p.onRetry,
		})
		return err
	})
}

// probe makes one attempt only, so that a wrong URL is reported at once.
func (r *Run) probe(ctx context.Context, url string) error {
	_, err := client.Connect(ctx, client.Config{URLs: []string{url}, HTTP: r.http})
	switch {
	case status(err) == http.StatusTooManyRequests:
		return ErrRateLimited
	case err != nil:
		return fmt.Errorf("no Digit Duel server answers at %s: %w", url, err)
	}
	return nil
}

// Play plays until stop is closed. Calls that are then under way are completed, so
// unless there is an error, the outcome of every move is known.
func (r *Run) Play(ctx context.Context, stop <-chan struct{}) error {
	began := time.Now()
	defer func() { r.played += time.Since(began) }()
	return r.forEachPlayer(ctx, func(p *player, ctx context.Context) error { return p.play(ctx, stop) })
}

// Audit reads every match back, after a Play that returned no error.
func (r *Run) Audit(ctx context.Context) error {
	return r.forEachPlayer(ctx, (*player).audit)
}

// forEachPlayer runs a job for all the players at once, until one of them fails.
func (r *Run) forEachPlayer(ctx context.Context, job func(*player, context.Context) error) error {
	ctx, r.abort = context.WithCancelCause(ctx)
	defer r.abort(nil)
	var players sync.WaitGroup
	for _, p := range r.players {
		players.Go(func() {
			if err := job(p, ctx); err != nil {
				r.abort(err)
			}
		})
	}
	players.Wait()
	return context.Cause(ctx)
}

// status is that of the answer behind an error, or 0 if there was none.
func status(err error) int {
	if answer, ok := errors.AsType[*client.Error](err); ok {
		return answer.Status
	}
	return 0
}
