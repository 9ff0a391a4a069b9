package api

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-chi/chi/v5/middleware"

	"digitduel/internal/arena/room"
	"digitduel/internal/game/rules"
)

func TestLongAnswersArePacedForEachAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := &api{Config: Config{RateLimit: usualRateLimit, Timeouts: DefaultTimeouts}}
		a.reads = a.newPace(readSlots)
		long := strings.Repeat("x", 3e6)
		h := a.reads.limit(func(c *call) error { return c.reply(http.StatusOK, long) })

		var mu sync.Mutex
		var callers sync.WaitGroup
		got, began := map[string]int{}, time.Now()
		for _, address := range append(strings.Fields(strings.Repeat("192.0.2.1 ", 18)), "192.0.2.2") {
			r := httptest.NewRequest(http.MethodGet, "/", nil)
			r.RemoteAddr = address + ":1"
			callers.Go(func() {
				middleware.ClientIPFromRemoteAddr(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					refused := errors.Is(h(&call{api: a, w: w, r: r}), errNoReadSlot)
					mu.Lock()
					defer mu.Unlock()
					got[fmt.Sprint(address, " ", time.Since(began).Round(time.Second), refused)]++
				})).ServeHTTP(&httptest.ResponseRecorder{}, r)
			})
		}
		callers.Wait()
		want := map[string]int{
			"192.0.2.1 0s false": 4, "192.0.2.1 3s false": 4, "192.0.2.1 6s false": 4, "192.0.2.1 9s false": 4, "192.0.2.1 10s true": 2,
			"192.0.2.2 0s false": 1,
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("got %v", got)
		}
	})
}

func TestARoomsStreamWaitsLongerAfterALargerMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &room.Room{Name: strings.Repeat("<", 32), Members: make([]room.Member, room.MaxMembers)}
		for i := range r.Members {
			r.Members[i] = room.Member{Name: r.Name, Owner: rules.Owner{1, byte(i)}, MatchID: [16]byte{1}}
		}
		texts := newMemberTexts()
		send := func(leaders int) (bytes int, gap time.Duration) {
			s := roomSource{texts: texts, viewer: r.Members[199].Owner, leaders: leaders}
			bytes = s.message(r).data.(encoded).size()
			return bytes, time.Until(s.notBefore)
		}
		for leaders := range 21 {
			if bytes, gap := send(leaders); gap < minRoomGap || float64(bytes)/gap.Seconds() >= 5000 {
				t.Errorf("with %d leaders, %d bytes come every %s", leaders, bytes, gap)
			}
		}
		if _, gap := send(room.MaxMembers); gap != time.Second {
			t.Errorf("the whole room comes every %s", gap)
		}
		if first, again := texts.of(r), texts.of(r); &first[0] != &again[0] || texts.states.Len() != 1 {
			t.Error("the members were encoded again")
		}
	})
}
