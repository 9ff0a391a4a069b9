package api_test

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"time"

	"digitduel/internal/wire"
)

// A reader reads a stream as a client would.
type reader struct {
	*instance
	header http.Header
	lines  *bufio.Reader
	close  func()
}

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
	response, err := http.DefaultClient.Do(in.request("GET "+path, token, "", headers...).WithContext(ctx))
	if err != nil || response.StatusCode != http.StatusOK {
		in.Fatalf("opening the stream: %v %v", response, err)
	}
	return &reader{in, response.Header, bufio.NewReader(response.Body), func() { _ = response.Body.Close() }}
}

func (r *reader) line() string {
	r.Helper()
	line, err := r.lines.ReadString('\n')
	if err != nil {
		r.Fatalf("reading the stream: %v", err)
	}
	return strings.TrimSuffix(line, "\n")
}

func (r *reader) next() (m message) {
	r.Helper()
	for {
		switch field, value, _ := strings.Cut(r.line(), ": "); field {
		case "":
		case "id":
			m.id, _ = strconv.Atoi(value)
		case "data":
			equal(r, checkSchema("Update", []byte(value)), nil)
			equal(r, json.Unmarshal([]byte(value), &m.Update), nil)
			equal(r, r.line(), "")
			return m
		default:
			r.Fatalf("the stream has a field %q", field)
		}
	}
}

// nextState reads a message of a token's or a room's stream, which have no ids.
func nextState[T any](r *reader) (news T) {
	r.Helper()
	for {
		if field, value, _ := strings.Cut(r.line(), ": "); field == "data" {
			equal(r, checkSchema(reflect.TypeFor[T]().Name(), []byte(value)), nil)
			equal(r, json.Unmarshal([]byte(value), &news), nil)
			return news
		} else if field != "" {
			r.Fatalf("the stream has a field %q", field)
		}
	}
}

// until returns the events up to a seq, which must not have been read yet.
func (r *reader) until(seq int) wire.Events {
	r.Helper()
	var events wire.Events
	for {
		m := r.next()
		if events = append(events, m.Events...); m.id >= seq {
			return events
		}
	}
}

// ends checks that the server closes the stream cleanly.
func (r *reader) ends() {
	r.Helper()
	if _, err := io.Copy(io.Discard, r.lines); err != nil {
		r.Errorf("the stream did not end cleanly: %v", err)
	}
}
