// Package flaky gives tests a loopback proxy that loses requests and answers, as a bad network does.
package flaky

import (
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
)

// A Proxy stands between a client and a server. Calls of the functions that choose what it loses do not overlap.
type Proxy struct {
	// URL is where the client should connect, if Start made the Proxy.
	URL string

	forward http.Handler
	cuts    atomic.Int32

	mu                      sync.Mutex
	loseRequest, loseAnswer func(*http.Request) bool
	lost                    int
}

// New returns a handler that forwards requests to server, and loses nothing yet.
func New(t testing.TB, server string) *Proxy {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	p, transport := &Proxy{}, &http.Transport{MaxIdleConnsPerHost: 8}
	t.Cleanup(transport.CloseIdleConnections)
	p.forward = &httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:      transport,
		ModifyResponse: p.tamper,
		FlushInterval:  -1,
		ErrorLog:       log.New(io.Discard, "", 0),
		// A server that is down gives no answer, where a real proxy would give a 502.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	return p
}

// Start runs a Proxy that loses the chosen answers, until the test ends.
func Start(t testing.TB, server string, lose func(*http.Request) bool) *Proxy {
	t.Helper()
	p := New(t, server)
	p.LoseAnswers(lose)
	front := httptest.NewServer(p)
	t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	p.URL = front.URL
	return p
}

// FirstOfEachChange loses the first answer for every Idempotency-Key.
func FirstOfEachChange() func(*http.Request) bool {
	seen := map[string]bool{"": true}
	return func(r *http.Request) bool {
		key := r.Header.Get("Idempotency-Key")
		first := !seen[key]
		seen[key] = true
		return first
	}
}

// LoseRequests keeps the chosen requests from the server, and closes their connections.
func (p *Proxy) LoseRequests(lose func(*http.Request) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.loseRequest = lose
}

// LoseAnswers lets the chosen requests reach the server, but breaks their answers off after the headers.
func (p *Proxy) LoseAnswers(lose func(*http.Request) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.loseAnswer = lose
}

// Cut loses every request. Streams that are open stay open for good and carry nothing, as after a change of network.
func (p *Proxy) Cut() {
	p.LoseRequests(func(*http.Request) bool { return true })
	p.SilenceStreams()
}

// SilenceStreams does the same to the streams that are open, and loses no request.
func (p *Proxy) SilenceStreams() { p.cuts.Add(1) }

// Mend ends the losing of requests and answers.
func (p *Proxy) Mend() {
	p.LoseRequests(nil)
	p.LoseAnswers(nil)
}

// Lost is how many requests and answers have been lost.
func (p *Proxy) Lost() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.lost
}

func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	cuts := p.cuts.Load()
	if p.loses(&p.loseRequest, r) {
		panic(http.ErrAbortHandler)
	}
	p.forward.ServeHTTP(cuttable{w, func() bool { return p.cuts.Load() > cuts }}, r)
}

func (p *Proxy) loses(choose *func(*http.Request) bool, r *http.Request) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if *choose == nil || !(*choose)(r) {
		return false
	}
	p.lost++
	return true
}

func (p *Proxy) tamper(answer *http.Response) error {
	if p.loses(&p.loseAnswer, answer.Request) {
		answer.Body = brokenBody{answer.Body}
	}
	return nil
}

// A brokenBody gives one byte and then fails. With no answer at all, Go's transport
// would repeat the request by itself, and the client under test would see nothing.
type brokenBody struct{ io.ReadCloser }

func (b brokenBody) Read(p []byte) (int, error) {
	n, _ := b.ReadCloser.Read(p[:1])
	return n, errors.New("the answer was lost")
}

// A cuttable drops what is written to an event stream once the network has been cut.
type cuttable struct {
	http.ResponseWriter
	wasCut func() bool
}

func (c cuttable) Unwrap() http.ResponseWriter { return c.ResponseWriter }

func (c cuttable) Write(data []byte) (int, error) {
	if c.wasCut() && c.Header().Get("Content-Type") == "text/event-stream" {
		return len(data), nil
	}
	return c.ResponseWriter.Write(data)
}
