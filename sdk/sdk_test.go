package sdk_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/flaky"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestUnderFakeTimers(t *testing.T) {
	t.Parallel()
	testkit.NodeTests(t, "test/*.test.js", "src", "test")
}

// playThrough has two players of the library play at address. Each must have heard the server's whole log,
// once and in order, and that log must have exactly the moves that they were answered.
func playThrough(t *testing.T, server, address string) (moves int) {
	t.Helper()
	var report struct {
		ID      string
		Matches int
		Players []struct {
			Events, Verdicts []string
			Versions         []int
		}
	}
	if err := json.Unmarshal(testkit.Output(t, testkit.Node(t, "test/play.js", address)), &report); err != nil {
		t.Fatal(err)
	}
	var log struct {
		Events []struct {
			Seq, Seat     int
			Type, Verdict string
		}
	}
	if err := (testkit.Caller{URL: server}).Call(t.Context(), "GET /v1/matches/"+report.ID+"/events?limit=200", nil, &log); err != nil {
		t.Fatal(err)
	}
	var events []string
	var verdicts [2][]string
	for _, event := range log.Events {
		events = append(events, fmt.Sprint(event.Seq, " ", event.Type))
		if event.Type == "move" {
			verdicts[event.Seat] = append(verdicts[event.Seat], event.Verdict)
		}
	}
	if report.Matches != 1 || len(report.Players) != 2 || !slices.Contains(verdicts[0], string(wire.VerdictCorrect)) {
		t.Fatalf("the players report %+v, and the server has %v", report, events)
	}
	for seat, player := range report.Players {
		if !slices.Equal(player.Events, events) || !slices.Equal(player.Verdicts, verdicts[seat]) || !slices.IsSorted(player.Versions) {
			t.Errorf("seat %d got %+v, but the server has %v and %v", seat, player, events, verdicts[seat])
		}
	}
	return len(verdicts[0]) + len(verdicts[1])
}

func isStream(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/stream") }

func isMove(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/expressions") }

func TestAMatchThroughLostAnswers(t *testing.T) {
	t.Parallel()
	server, change, streams := testkit.SharedInstance(t), flaky.FirstOfEachChange(), 0
	proxy := flaky.Start(t, server, func(r *http.Request) bool {
		if isStream(r) {
			streams++
			return streams <= 2
		}
		return change(r)
	})
	if moves := playThrough(t, server, proxy.URL); proxy.Lost() < moves+2 {
		t.Errorf("only %d answers were lost, with %d moves", proxy.Lost(), moves)
	}
}

func TestAMatchThroughStreamsThatGoSilent(t *testing.T) {
	t.Parallel()
	server, cuts := testkit.SharedInstance(t), 0
	var proxy *flaky.Proxy
	proxy = flaky.Start(t, server, func(r *http.Request) bool {
		if isMove(r) && cuts == 0 {
			cuts++
			proxy.SilenceStreams()
		}
		return false
	})
	playThrough(t, server, proxy.URL)
}

func TestAMatchThroughARestart(t *testing.T) {
	t.Parallel()
	server, moves := testkit.StartServer(t), 0
	// The server dies between storing a move and its answer getting through.
	proxy := flaky.Start(t, server.URL, func(r *http.Request) bool {
		if !isMove(r) {
			return false
		}
		moves++
		if moves == 2 {
			server.Kill()
			server.Start()
		}
		return moves == 2
	})
	playThrough(t, server.URL, proxy.URL)
	if proxy.Lost() != 1 {
		t.Errorf("the server was restarted %d times", proxy.Lost())
	}
}

func TestARoomAndAnInbox(t *testing.T) {
	t.Parallel()
	got := string(testkit.Output(t, testkit.Node(t, "test/room.js", testkit.SharedInstance(t))))
	if want := "true Pupil 1 match_finished 0 true\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
