package client_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/test/flaky"
)

// A network answers in memory, so that synctest's clock can stand in for real waits.
type network func(*http.Request) (*http.Response, error)

func (n network) RoundTrip(r *http.Request) (*http.Response, error) { return n(r) }

func (n network) connect(t *testing.T, config client.Config) *client.Client {
	t.Helper()
	config.HTTP, config.Token = &http.Client{Transport: n}, "dd_test"
	if config.URLs == nil {
		config.URLs = []string{"http://a"}
	}
	return must(client.Connect(t.Context(), config))(t)
}

func answer(status int, retryAfter string) (*http.Response, error) {
	w := httptest.NewRecorder()
	w.Header().Set("Retry-After", retryAfter)
	w.WriteHeader(status)
	_, err := w.WriteString("{}")
	return w.Result(), err
}

func TestLostAnswersChangeNothingTwice(t *testing.T) {
	t.Parallel()
	const matches, changes = 4, 4
	proxy := flaky.Start(t, serve(t), flaky.FirstOfEachChange())
	c := connect(t, proxy.URL)
	var players sync.WaitGroup
	for range matches {
		match := create(t, c)
		players.Go(func() {
			skipped, skipErr := c.Skip(t.Context(), match)
			_, playErr := c.Play(t.Context(), skipped.Match, "0")
			_, resignErr := c.Resign(t.Context(), match.ID, 0)
			log, logErr := c.Log(t.Context(), match.ID)
			if err := errors.Join(skipErr, playErr, resignErr, logErr); err != nil || countMoves(log) != 2 {
				t.Errorf("%d moves, want 2; error %v", countMoves(log), err)
			}
		})
	}
	players.Wait()
	if proxy.Lost() != matches*changes {
		t.Errorf("%d answers were lost, want %d", proxy.Lost(), matches*changes)
	}
}

func TestRetryAfterIsHonouredUpToACap(t *testing.T) {
	for header, least := range map[string]time.Duration{"3": 3 * time.Second, "86400": 10 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			c := network(func(*http.Request) (*http.Response, error) {
				if time.Since(start) == 0 {
					return answer(http.StatusTooManyRequests, header)
				}
				return answer(http.StatusOK, "")
			}).connect(t, client.Config{RetryFor: time.Hour})
			must(c.Match(t.Context(), uuid.New()))(t)
			if waited := time.Since(start); waited < least || waited > least*3/2 {
				t.Errorf("waited %v for Retry-After: %s", waited, header)
			}
		})
	}
}

func TestRetriesEndAfterRetryFor(t *testing.T) {
	for _, retryFor := range []time.Duration{0, time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			start, attempts := time.Now(), 0
			c := network(func(*http.Request) (*http.Response, error) {
				attempts++
				return answer(http.StatusBadGateway, "")
			}).connect(t, client.Config{RetryFor: retryFor})
			_, err := c.Match(t.Context(), uuid.New())
			if err == nil || !strings.Contains(err.Error(), "502") || time.Since(start) != retryFor || (attempts > 1) != (retryFor > 0) {
				t.Errorf("retryFor %v: got %v after %d attempts in %v", retryFor, err, attempts, time.Since(start))
			}
		})
	}
}

func TestHungCallIsRetriedUntilTheContextEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		attempts := 0
		c := network(func(r *http.Request) (*http.Response, error) {
			attempts++
			<-r.Context().Done()
			return nil, r.Context().Err()
		}).connect(t, client.Config{RetryFor: time.Hour, Timeout: time.Minute})
		ctx, cancel := context.WithTimeout(t.Context(), 150*time.Second)
		defer cancel()
		if _, err := c.Match(ctx, uuid.New()); !errors.Is(err, context.DeadlineExceeded) || attempts != 3 {
			t.Errorf("got %v after %d attempts", err, attempts)
		}
	})
}

func TestInstancesAreTriedInTurn(t *testing.T) {
	for roundRobin, want := range map[bool][]string{
		false: {"down", "b", "b", "b"},
		true:  {"b", "c", "down", "b"},
	} {
		var tried []string
		c := network(func(r *http.Request) (*http.Response, error) {
			tried = append(tried, r.URL.Host)
			if r.URL.Host == "down" {
				return nil, errors.New("connection refused")
			}
			return answer(http.StatusOK, "")
		}).connect(t, client.Config{URLs: []string{"http://down", "http://b", "http://c"}, RoundRobin: roundRobin, RetryFor: retryFor})
		for range 3 {
			must(c.Match(t.Context(), uuid.New()))(t)
		}
		if !slices.Equal(tried, want) {
			t.Errorf("roundRobin %v: tried %v, want %v", roundRobin, tried, want)
		}
	}
}
