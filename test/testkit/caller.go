package testkit

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"digitduel/internal/wire"
)

// KeyHeader is the header that makes a request safe to repeat.
const KeyHeader = "Idempotency-Key"

// A Caller is the tests' one way to make an HTTP request. Unlike package client it never
// retries, so a test sees every failure.
type Caller struct {
	URL   string
	Token string       // or empty for none
	HTTP  *http.Client // or nil for one that all callers share
}

// The timeout for headers is there to end a broken test, not to measure speed.
var sharedHTTP = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256, ResponseHeaderTimeout: 2 * time.Minute}}

// An Answer is what came back for a request.
type Answer struct {
	Request *http.Request
	Status  int
	Header  http.Header
	Body    []byte
	Took    time.Duration

	// Stream takes the place of Body for an event stream. It is open until it is closed or the request's context ends.
	Stream *Stream
}

// Request builds a request from a line such as "PUT /v1/queue". A body that is a string or a
// []byte is sent as it is, and any other but nil as JSON. Headers are pairs of a name and a value.
func (c Caller) Request(ctx context.Context, line string, body any, headers ...string) (*http.Request, error) {
	var content []byte
	var err error
	switch body := body.(type) {
	case nil:
	case string:
		content = []byte(body)
	case []byte:
		content = body
	default:
		content, err = json.Marshal(body)
		if err != nil {
			return nil, err
		}
	}
	method, path, _ := strings.Cut(line, " ")
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	// net/http repeats a request by itself if it finds a key under the usual spelling, which would hide a failure.
	request.Header[strings.ToLower(KeyHeader)] = request.Header[KeyHeader]
	delete(request.Header, KeyHeader)
	return request, nil
}

// Do sends a request. There is an error only if no whole answer came.
func (c Caller) Do(request *http.Request) (Answer, error) {
	began := time.Now()
	response, err := cmp.Or(c.HTTP, sharedHTTP).Do(request)
	if err != nil {
		return Answer{}, err
	}
	a := Answer{Request: request, Status: response.StatusCode, Header: response.Header}
	if a.Header.Get("Content-Type") == "text/event-stream" {
		a.Stream = newStream(response.Body)
	} else {
		a.Body, err = io.ReadAll(response.Body)
		_ = response.Body.Close()
	}
	a.Took = time.Since(began)
	return a, err
}

// Send is Request and then Do.
func (c Caller) Send(ctx context.Context, line string, body any, headers ...string) (Answer, error) {
	request, err := c.Request(ctx, line, body, headers...)
	if err != nil {
		return Answer{}, err
	}
	return c.Do(request)
}

// Call sends a request that should succeed, and decodes its answer. A POST with a token gets a new key.
func (c Caller) Call(ctx context.Context, line string, body, answer any) error {
	var headers []string
	if c.Token != "" && strings.HasPrefix(line, http.MethodPost) {
		headers = []string{KeyHeader, rand.Text()}
	}
	a, err := c.Send(ctx, line, body, headers...)
	if err != nil {
		return err
	}
	return a.Decode(answer)
}

// Follow passes the data of a stream's messages to each, until that returns false or the stream ends.
func (c Caller) Follow(ctx context.Context, path string, each func(data []byte) bool) error {
	a, err := c.Send(ctx, "GET "+path, nil)
	if err != nil {
		return err
	}
	if a.Stream == nil {
		return cmp.Or(a.Decode(nil), fmt.Errorf("%s is not a stream", path))
	}
	defer a.Stream.Close()
	for {
		message, err := a.Stream.Next()
		if err != nil || !each([]byte(message["data"])) {
			return err
		}
	}
}

// A Refusal is an answer that is no success.
type Refusal struct{ wire.Problem }

func (r Refusal) Error() string { return fmt.Sprintf("%d %s: %s", r.Status, r.Code, r.Detail) }

// Problem is the body of an error, or else zero.
func (a Answer) Problem() (problem wire.Problem) {
	if a.Status >= http.StatusBadRequest {
		_ = json.Unmarshal(a.Body, &problem)
	}
	return problem
}

// Decode reads the JSON of a success into value, unless that is nil. For any other answer it returns a Refusal.
func (a Answer) Decode(value any) error {
	if a.Status >= http.StatusMultipleChoices {
		refused := Refusal{a.Problem()}
		refused.Status, refused.Detail = a.Status, cmp.Or(refused.Detail, string(a.Body))
		return fmt.Errorf("%s %s: %w", a.Request.Method, a.Request.URL.Path, refused)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(a.Body, value)
}

// Replayed reports whether the answer is that of an earlier request with the same key.
func (a Answer) Replayed() bool { return a.Header.Get("Idempotent-Replayed") == "true" }

// String is for a test's messages.
func (a Answer) String() string { return fmt.Sprintf("%d %s", a.Status, a.Body) }
