package bench

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/test/testkit"
)

const senders, limitMB = 1000, 120

// BenchmarkBadBodies sends each route that reads a body 1,000 bad ones at once,
// of each costly shape in turn, and reads the server's peak memory. It runs with
// no limits on an address, as if each came from another.
func BenchmarkBadBodies(b *testing.B) {
	match, room, group := "/v1/matches/{id}", "/v1/rooms/{id}", "/v1/groups/{id}"
	for route, opening := range map[string]string{ // the opening leads to a list, or else a string, that the route reads
		"POST /v1/matches": `{"players":[`, "POST /v1/lobbies/000000/players": `{"name":`, "POST /v1/decks/score": `{"cards":[`,
		"POST /v1/expressions/check": `{"digits":[`, "POST /v1/expressions/solve": `{"digits":[`,
		"POST " + match + "/expressions": `{"expression":`, "POST " + match + "/skips": `{"seat":`, "POST " + match + "/resignations": `{"seat":`,
		"POST " + match + "/start": `{"x":`, "POST " + match + "/cancel": `{"x":`, "POST " + match + "/rematch": `{"x":`,
		"DELETE " + match + "/players/{id}": `{"x":`,

		"PUT /v1/me": `{"name":`, "PUT /v1/queue": `{"x":`, "DELETE /v1/queue": `{"x":`, "POST /v1/daily": `{"x":`,
		"POST /v1/rooms": `{"name":`, "POST /v1/rooms/join": `{"name":"A","code":`, "PATCH " + room: `{"locked":`, "PATCH " + room + "/members/{id}": `{"name":`,
		"PUT " + room + "/queue": `{"x":`, "DELETE " + room + "/queue": `{"x":`, "POST " + room + "/start": `{"x":`, "POST " + room + "/finish": `{"x":`,

		"POST /v1/me/tokens": `{"label":`, "POST /v1/sign-ins": `{"code":`, "POST /v1/groups": `{"name":`, "PATCH " + group: `{"name":`,
		"PUT " + group + "/members/{id}": `{"name":`, "POST " + group + "/matches": `{"members":[`,
	} {
		b.Run(strings.NewReplacer("/v1/", "", "/{id}", "", "/", "-").Replace(route), func(b *testing.B) {
			line := strings.ReplaceAll(route, "{id}", uuid.NewString())
			server := testkit.StartServer(b, "RATE_LIMIT=0")
			time.Sleep(warmUp)
			idle := megabytes(b, server, "VmRSS")
			caller := server.Caller("dd_" + strings.Repeat("a", 43))
			caller.HTTP = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: senders}}
			defer caller.HTTP.CloseIdleConnections()
			var busy int64
			for _, body := range badBodies(opening) {
				busy += sendAtOnce(b, caller, line, []byte(body))
			}
			peak := megabytes(b, server, "VmHWM")
			report(b, map[string]float64{"idle-MB": idle, "peak-MB": peak, "503s": float64(busy)})
			if peak >= limitMB {
				b.Errorf("the peak is %.0f MB, and must be under %d", peak, limitMB)
			}
		})
	}
}

func badBodies(opening string) []string {
	closing := "}"
	if strings.HasSuffix(opening, "[") {
		closing = "]}"
	}
	var names strings.Builder
	for i := range 6000 {
		fmt.Fprintf(&names, `"%d":0,`, i)
	}
	bodies := []string{strings.Repeat("x\n", 32768), "{" + names.String() + `"":0}`}
	for _, size := range []int{1000, 65000} { // the smaller never wait for a slot
		for _, value := range []string{
			strings.Repeat("1,", size/2) + "1", strings.Repeat(`"",`, size/3) + `""`, `"` + strings.Repeat("ﷺ", size/3) + `\u0000"`,
			strings.Repeat("[", size), strings.Repeat("[", min(size/2, 9000)) + strings.Repeat("]", min(size/2, 9000)),
		} {
			bodies = append(bodies, opening+value+closing)
		}
	}
	return bodies
}

// sendAtOnce returns how many waited too long for a slot, which depends on the machine.
func sendAtOnce(b *testing.B, caller testkit.Caller, line string, body []byte) int64 {
	var busy atomic.Int64
	start := make(chan struct{})
	var running sync.WaitGroup
	for range senders {
		request, err := caller.Request(b.Context(), line, body)
		ok(b, err)
		running.Go(func() {
			<-start
			switch answer, err := caller.Do(request); {
			case err != nil:
				b.Error(err)
			case answer.Status == http.StatusServiceUnavailable:
				busy.Add(1)
			case answer.Status/100 != 4:
				b.Errorf("%.40q got %s", body, answer)
			}
		})
	}
	close(start)
	running.Wait()
	if b.Failed() {
		b.FailNow()
	}
	return busy.Load()
}
