package api_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// A reader reads a stream as a client would.
type reader struct {
	*instance
	header http.Header
	stream *testkit.Stream
}

func (r *reader) close() { r.stream.Close() }

type message struct {
	wire.Update
	id int
}

func (p player) follow(query string, headers ...string) *reader {
	p.Helper()
	return p.openStream(p.path+"/stream"+query, p.token, headers...)
}

func (in *instance) openStream(path, token string, headers ...string) *reader {
	in.Helper()
	ctx, cancel := context.WithTimeout(in.Context(), 2*time.Minute) // ends a test that would hang
	in.Cleanup(cancel)
	got, err := testkit.Caller{URL: in.url, Token: token}.Send(ctx, "GET "+path, nil, headers...)
	if err != nil || got.Status != http.StatusOK || got.Stream == nil {
		in.Fatalf("opening the stream: %v %v", got, err)
	}
	return &reader{in, got.Header, got.Stream}
}

func (r *reader) line() string {
	r.Helper()
	line, err := r.stream.Line()
	if err != nil {
		r.Fatalf("reading the stream: %v", err)
	}
	return line
}

// decodeNext reads a message, which must have just these fields. Its data must fit the schema that is named like T.
func decodeNext[T any](r *reader, data *T, fields ...string) map[string]string {
	r.Helper()
	got, err := r.stream.Next()
	if err != nil {
		r.Fatalf("reading the stream: %v", err)
	}
	if !slices.Equal(slices.Sorted(maps.Keys(got)), fields) {
		r.Fatalf("the stream has the message %q, want the fields %q", got, fields)
	}
	equal(r, checkSchema(reflect.TypeFor[T]().Name(), []byte(got["data"])), nil)
	equal(r, json.Unmarshal([]byte(got["data"]), data), nil)
	return got
}

func (r *reader) next() (m message) {
	r.Helper()
	m.id, _ = strconv.Atoi(decodeNext(r, &m.Update, "data", "id")["id"])
	return m
}

// nextState reads a message of a token's or a room's stream, which have no ids.
func nextState[T any](r *reader) (news T) {
	r.Helper()
	decodeNext(r, &news, "data")
	return news
}

// until returns the events up to a seq, which must not have been read yet.
func (r *reader) until(seq int) wire.Events {
	r.Helper()
	var events wire.Events
	for {
		m := r.next()
		events = append(events, m.Events...)
		if m.id >= seq {
			return events
		}
	}
}

// ends checks that the server closes the stream cleanly.
func (r *reader) ends() {
	r.Helper()
	var err error
	for err == nil {
		_, err = r.stream.Line()
	}
	if !errors.Is(err, io.EOF) {
		r.Errorf("the stream did not end cleanly: %v", err)
	}
}
