package released

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
)

// An exchange is one line of a recording.
type exchange struct {
	Request request
	Answer  answer
	Random  bool `json:",omitempty"` // the answer shows a match whose seed the server drew
}

type request struct {
	Line    string            // "METHOD /path"
	Headers map[string]string `json:",omitempty"`
	Body    string            `json:",omitempty"`
	Padding int               `json:",omitempty"` // spaces after the body
}

type answer struct {
	Status  int
	Headers map[string]string
	Body    any // JSON, text, or a stream's first message
}

var promisedHeaders = []string{"Allow", "Content-Type", "ETag", "Idempotent-Replayed", "Location", "Retry-After", "WWW-Authenticate"}

func (r request) send(t *testing.T, url string) answer {
	t.Helper()
	method, path, _ := strings.Cut(r.Line, " ")
	out, err := http.NewRequestWithContext(t.Context(), method, url+path, strings.NewReader(r.Body+strings.Repeat(" ", r.Padding)))
	ok(t, err)
	for name, value := range r.Headers {
		out.Header.Set(name, value)
	}
	response, err := http.DefaultClient.Do(out)
	ok(t, err)
	defer func() { _ = response.Body.Close() }()

	a := answer{Status: response.StatusCode, Headers: map[string]string{}, Body: readBody(t, response)}
	for _, name := range promisedHeaders {
		if value := response.Header.Get(name); value != "" {
			a.Headers[name] = value
		}
	}
	return a
}

func readBody(t *testing.T, response *http.Response) (body any) {
	switch kind := response.Header.Get("Content-Type"); {
	case response.Request.Method == http.MethodHead:
	case kind == "text/event-stream":
		message := map[string]any{}
		for lines := bufio.NewScanner(response.Body); lines.Scan() && lines.Text() != ""; {
			name, value, _ := strings.Cut(lines.Text(), ": ")
			ok(t, json.Unmarshal([]byte(value), &body))
			message[name] = body
		}
		return message
	case strings.HasSuffix(kind, "json"):
		ok(t, json.NewDecoder(response.Body).Decode(&body))
	default:
		text, err := io.ReadAll(response.Body)
		ok(t, err)
		return string(text)
	}
	return body
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
