// Package flaky gives tests a loopback proxy that loses answers, as a bad network does.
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
	"testing"
)

// A Proxy stands between a client and a server.
type Proxy struct {
	// URL is where the client should connect.
	URL string

	mu   sync.Mutex
	lose func(*http.Request) bool
	lost int
}

// Start forwards requests to server until the test ends. Those for which lose
// reports true reach the server too, but their answers break off after the headers.
// Calls of lose do not overlap.
func Start(t testing.TB, server string, lose func(*http.Request) bool) *Proxy {
	t.Helper()
	target, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{lose: lose}
	front := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:        func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ModifyResponse: p.tamper,
		FlushInterval:  -1,
		ErrorLog:       log.New(io.Discard, "", 0),
	})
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

// Lost is how many answers have been lost.
func (p *Proxy) Lost() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.lost
}

func (p *Proxy) tamper(answer *http.Response) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lose(answer.Request) {
		p.lost++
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
