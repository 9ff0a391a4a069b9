package client_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestFollowResumesAfterRestarts(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t, testkit.SQLite(t).Env()...)
	c := connect(t, server.URL)
	match := create(t, c)
	var seen wire.Events
	for update, err := range c.Follow(t.Context(), match.ID, 0) {
		seen = append(seen, must(update, err)(t).Events...)
		if countMoves(seen) >= 2 {
			break
		}
		server.Kill()
		server.Start()
		match = must(c.Skip(t.Context(), match))(t).Match
	}
	if log := must(c.Log(t.Context(), match.ID))(t); !reflect.DeepEqual(seen, log) {
		t.Errorf("the stream brought\n%v\nbut the log is\n%v", seen, log)
	}
}

func TestFollowEndsWithOneError(t *testing.T) {
	t.Parallel()
	c := connect(t, serve(t))
	var codes []string
	for _, err := range c.Follow(t.Context(), uuid.New(), 0) {
		codes = append(codes, client.Code(err))
	}
	if !slices.Equal(codes, []string{"not_found"}) {
		t.Errorf("an unknown match gave %q", codes)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range c.Follow(ctx, create(t, c).ID, 0) {
		errs = append(errs, err)
		cancel()
	}
	if !slices.Equal(errs, []error{nil, context.Canceled}) {
		t.Errorf("cancelling gave %v", errs)
	}
}

// brokenStream sends one message and a minute of heartbeats, and then breaks off mid-message.
func brokenStream(ctx context.Context) io.ReadCloser {
	body, w := io.Pipe()
	go func() {
		_, _ = fmt.Fprint(w, "id: 7\r\ndata: {\"events\":[]}\r\n\r\n")
		for range 4 {
			select {
			case <-time.After(15 * time.Second):
				_, _ = fmt.Fprint(w, ": still here\n\n")
			case <-ctx.Done():
			}
		}
		_, _ = fmt.Fprint(w, "id: 8\ndata: {")
		<-ctx.Done()
		_ = w.CloseWithError(context.Cause(ctx))
	}()
	return body
}

func TestFollowReopensASilentStream(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		var connections []string
		c := network(func(r *http.Request) (*http.Response, error) {
			connections = append(connections, fmt.Sprint(r.Header.Get("Last-Event-ID"), " at ", time.Since(start).Round(time.Second)))
			return &http.Response{StatusCode: http.StatusOK, Body: brokenStream(r.Context())}, nil
		}).connect(t, client.Config{RetryFor: time.Second})
		for update, err := range c.Follow(t.Context(), uuid.New(), 3) {
			must(update, err)(t)
			if len(connections) == 3 {
				break
			}
		}
		if want := []string{"3 at 0s", "7 at 1m40s", "7 at 3m20s"}; !slices.Equal(connections, want) {
			t.Errorf("connected after %q, want %q", connections, want)
		}
	})
}
