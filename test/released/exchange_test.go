package released

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// An exchange is one line of a recording.
type exchange struct {
	Request request
	Answer  answer
	Random  bool `json:",omitempty"` // the answer shows a match whose seed the server drew

	// These are for the recordings in which time matters.
	At      time.Time `json:",omitzero"`  // when the request was sent
	Awaited bool      `json:",omitempty"` // the answer came about in the background, so a replay asks until it has it
	DaySeed string    `json:",omitempty"` // the seed that the server drew for the daily challenge
}

type request struct {
	Line    string            // "METHOD /path", or nextMessage
	Headers map[string]string `json:",omitempty"`
	Body    string            `json:",omitempty"`
	Padding int               `json:",omitempty"` // spaces after the body
}

// nextMessage is a line that sends nothing, and reads on in the stream that was opened last.
const nextMessage = "NEXT"

type answer struct {
	Status  int
	Headers map[string]string
	Body    any // JSON, text, or a stream's message
}

var promisedHeaders = []string{"Allow", "Content-Disposition", "Content-Type", "ETag", "Idempotent-Replayed", "Location", "Retry-After", "WWW-Authenticate"}

func readRecording(t *testing.T, path string) (exchanges []exchange) {
	t.Helper()
	for line := range bytes.Lines(testkit.ReadFile(t, path)) {
		var e exchange
		ok(t, json.Unmarshal(line, &e))
		exchanges = append(exchanges, e)
	}
	return exchanges
}

// A session sends requests to one server. Its streams stay open until the test ends.
type session struct {
	t      *testing.T
	url    string
	stream *testkit.Stream
}

func (s *session) send(r request) (answer, error) {
	if r.Line == nextMessage {
		message, err := readMessage(s.stream)
		return answer{Status: http.StatusOK, Body: message}, err
	}
	var headers []string
	for name, value := range r.Headers {
		headers = append(headers, name, value)
	}
	ctx, cancel := context.WithTimeout(s.t.Context(), 2*time.Minute) // ends a wait for a message that never comes
	s.t.Cleanup(cancel)
	got, err := testkit.Caller{URL: s.url}.Send(ctx, r.Line, r.Body+strings.Repeat(" ", r.Padding), headers...)
	if err != nil {
		return answer{}, err
	}
	a := answer{Status: got.Status, Headers: map[string]string{}}
	for _, name := range promisedHeaders {
		if value := got.Header.Get(name); value != "" {
			a.Headers[name] = value
		}
	}
	switch {
	case got.Request.Method == http.MethodHead:
	case got.Stream != nil:
		s.stream = got.Stream
		a.Body, err = readMessage(s.stream)
	case strings.HasSuffix(a.Headers["Content-Type"], "json"):
		err = json.Unmarshal(got.Body, &a.Body)
	default:
		a.Body = string(got.Body)
	}
	return a, err
}

func readMessage(stream *testkit.Stream) (map[string]any, error) {
	fields, err := stream.Next()
	message := map[string]any{}
	for name, text := range fields {
		var value any
		err = errors.Join(err, json.Unmarshal([]byte(text), &value))
		message[name] = value
	}
	return message, err
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
