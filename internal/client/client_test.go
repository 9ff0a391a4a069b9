package client_test

import (
	"errors"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// retryFor is there to end a broken test, not to measure speed.
const retryFor = time.Minute

func TestMain(m *testing.M) { testkit.Main(m) }

// must stops a test at an error that it is not about.
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// serve returns the URL of a server whose clock stands still.
func serve(t *testing.T) string {
	t.Helper()
	return testkit.StartInstance(t, testkit.SQLite(t), &testkit.Clock{}).URL
}

func connect(t *testing.T, urls ...string) *client.Client {
	t.Helper()
	return must(client.Connect(t.Context(), client.Config{URLs: urls, RetryFor: retryFor}))(t)
}

func create(t *testing.T, c *client.Client) wire.Match {
	t.Helper()
	return must(c.Create(t.Context(), wire.CreateMatchRequest{Players: []string{"Alan", "Betty"}}))(t).Match
}

func countMoves(log wire.Events) (n int) {
	for _, event := range log {
		if _, ok := event.(wire.MoveEvent); ok {
			n++
		}
	}
	return n
}

func TestSolveAndPlayToTheEnd(t *testing.T) {
	t.Parallel()
	c := connect(t, serve(t)+"/")
	match := create(t, c)
	for match.Status == wire.StatusActive {
		question := wire.SolveRequest{Digits: match.Players[*match.TurnSeat].Hand, Target: *match.Target}
		best := must(c.Solve(t.Context(), question))(t)
		if best.Expression == nil {
			match = must(c.Skip(t.Context(), match))(t).Match
			continue
		}
		result := must(c.Play(t.Context(), match, *best.Expression))(t)
		if result.Move.Verdict != wire.VerdictCorrect {
			t.Fatalf("the best play got %s: %s", result.Move.Verdict, result.Move.Message)
		}
		match = result.Match
	}
	if stored := must(c.Match(t.Context(), match.ID))(t); len(stored.Winners) != 1 || stored.Version != match.Version {
		t.Errorf("stored %+v after %+v", stored, match)
	}
}

func TestJoinAndResign(t *testing.T) {
	t.Parallel()
	url := serve(t)
	host, guest := connect(t, url), connect(t, url)
	lobby := must(host.Create(t.Context(), wire.CreateMatchRequest{Players: []string{"Alan"}, OpenSeats: new(1)}))(t).Match
	joined := must(guest.Join(t.Context(), *lobby.JoinCode, "Betty"))(t).Match
	if !slices.Equal(joined.YourSeats, []int{1}) {
		t.Fatalf("the guest has seats %v", joined.YourSeats)
	}

	sameGuest := must(client.Connect(t.Context(), client.Config{URLs: []string{url}, Token: guest.Token()}))(t)
	if end := must(sameGuest.Resign(t.Context(), lobby.ID, 1))(t).Match; !slices.Equal(end.Winners, []int{0}) {
		t.Errorf("the winners are %v", end.Winners)
	}
}

func TestLogReadsEveryPage(t *testing.T) {
	t.Parallel()
	c := connect(t, serve(t))
	match, skips := create(t, c), 0
	for ; match.Version <= 200; skips++ {
		match = must(c.Skip(t.Context(), match))(t).Match
	}
	if log := must(c.Log(t.Context(), match.ID))(t); len(log) != match.Version || countMoves(log) != skips {
		t.Errorf("%d events with %d moves, want %d with %d", len(log), countMoves(log), match.Version, skips)
	}
}

func TestMovesCarryTheVersion(t *testing.T) {
	t.Parallel()
	c := connect(t, serve(t))
	old := create(t, c)
	must(c.Skip(t.Context(), old))(t)
	_, skipErr := c.Skip(t.Context(), old)
	_, playErr := c.Play(t.Context(), old, "1")
	if client.Code(skipErr) != "stale_version" || client.Code(playErr) != "stale_version" {
		t.Errorf("moves on an old state got %v and %v", skipErr, playErr)
	}
	refused, _ := errors.AsType[*client.Error](skipErr)
	if refused == nil || refused.Reason != "stale_version" || string(refused.Arguments) != `{"version":4,"given":3}` {
		t.Errorf("the refusal is %#v", refused)
	}
}

func TestRefusalHoldsTheProblemAndIsFinal(t *testing.T) {
	t.Parallel()
	c := must(client.Connect(t.Context(), client.Config{
		URLs: []string{serve(t)}, RetryFor: retryFor,
		OnRetry: func(err error) { t.Fatalf("retried after %v", err) },
	}))(t)
	_, err := c.Match(t.Context(), uuid.New())
	refusal, ok := errors.AsType[*client.Error](err)
	if !ok || refusal.Status != http.StatusNotFound || refusal.Code != "not_found" || refusal.RequestID == "" {
		t.Errorf("got %#v", err)
	}
}

func TestBadURLsAreRefusedAtOnce(t *testing.T) {
	for _, urls := range [][]string{nil, {""}, {"ftp://127.0.0.1"}, {"http://"}} {
		retried := func(err error) { t.Fatalf("%q was retried after %v", urls, err) }
		if _, err := client.Connect(t.Context(), client.Config{URLs: urls, RetryFor: retryFor, OnRetry: retried}); err == nil {
			t.Errorf("%q was accepted", urls)
		}
	}
}

func TestRaceMovesCarryTheRoundAndSeat(t *testing.T) {
	t.Parallel()
	c := connect(t, serve(t))
	request := wire.CreateMatchRequest{Players: []string{"Alan", "Betty"}, Rules: &wire.RulesRequest{Race: new(true)}}
	old := must(c.Create(t.Context(), request))(t).Match
	must(c.Skip(t.Context(), old))(t)
	if _, err := c.Skip(t.Context(), old); client.Code(err) != "not_your_turn" {
		t.Errorf("a second move for one seat got %v", err)
	}
	old.TurnSeat = new(1 - *old.TurnSeat)
	must(c.Play(t.Context(), old, "0"))(t)
	if _, err := c.Play(t.Context(), old, "0"); client.Code(err) != "stale_round" {
		t.Errorf("a move for the last round got %v", err)
	}
}

func TestTokensStreamBringsThePairing(t *testing.T) {
	t.Parallel()
	url := serve(t)
	alan, betty := connect(t, url), connect(t, url)
	for _, c := range []*client.Client{alan, betty} {
		must(c.SetName(t.Context(), "Sam"))(t)
		must(c.EnterQueue(t.Context()))(t)
	}
	for news, err := range alan.FollowMine(t.Context()) {
		match := must(news, err)(t).Match
		if place := must(betty.LeaveQueue(t.Context()))(t); place.Status != "paired" || place.Match.ID != match.ID {
			t.Errorf("Alan heard of %s, but Betty got %+v", match.ID, place)
		}
		break
	}
}
