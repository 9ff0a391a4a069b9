package web_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/test/skip"
)

func TestSlowTheBadgeFollowsOneStreamThatAHiddenTabGivesUp(t *testing.T) {
	skip.UnlessSlow(t, longCases)
	s := newSite(t)
	var streams atomic.Int32
	p := s.visitThrough(func(forward http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/stream") {
				streams.Add(1)
				defer streams.Add(-1)
			}
			forward.ServeHTTP(w, r)
		})
	}, "/")
	seeStreams := func(want int32) {
		t.Helper()
		for deadline := time.Now().Add(patience); streams.Load() != want; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%d streams are open, want %d", streams.Load(), want)
			}
		}
	}
	alan, betty := s.online("")
	alan.openIn(p).click("Matches")
	p.see(".matches", "Betty’s turn")
	p.seeCount(".badge", 0)
	betty.play(firstMove)
	p.see(".badge", "1 waiting for you")
	seeStreams(1)

	p.setHidden(true)
	seeStreams(0)
	betty.post("resignations", "")
	p.setHidden(false)
	p.see(".matches", "You win the match")
	p.seeCount(".badge", 0)
}
