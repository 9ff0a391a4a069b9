package testkit

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
)

func TestARequestWhoseAnswerIsLostIsNotRepeatedUnseen(t *testing.T) {
	for _, body := range []any{nil, "{}"} {
		var requests atomic.Int64
		server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			if key := r.Header.Get(KeyHeader); key != "k" {
				t.Errorf("the key is %q", key)
			}
			if requests.Add(1) == 2 { // the first to use a connection again
				panic(http.ErrAbortHandler)
			}
		}))
		defer server.Close()
		caller := Caller{URL: server.URL}
		_, first := caller.Send(t.Context(), "DELETE /", body, KeyHeader, "k")
		_, second := caller.Send(t.Context(), "DELETE /", body, KeyHeader, "k")
		if first != nil || second == nil || requests.Load() != 2 {
			t.Errorf("with the body %v, %d requests were made, and the errors are %v and %v", body, requests.Load(), first, second)
		}
	}
}
