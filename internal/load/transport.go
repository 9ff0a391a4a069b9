package load

import (
	"net/http"
	"sync/atomic"
)

// A countingTransport counts replayed answers, which the client does not report.
type countingTransport struct {
	next    http.RoundTripper
	replays atomic.Int64
}

func newCountingTransport(clients int) *countingTransport {
	return &countingTransport{next: &http.Transport{MaxIdleConnsPerHost: clients}}
}

// RoundTrip implements http.RoundTripper.
func (t *countingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	// Without GetBody, net/http repeats nothing by itself, so every retry is counted.
	once := *request
	once.GetBody = nil
	answer, err := t.next.RoundTrip(&once)
	if err == nil && answer.Header.Get("Idempotent-Replayed") == "true" {
		t.replays.Add(1)
	}
	return answer, err
}
