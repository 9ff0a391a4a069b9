package released

import (
	"fmt"
	"maps"
	"path"
	"testing"
	"time"

	"digitduel/internal/arena/daily"
	"digitduel/internal/job"
	"digitduel/test/testkit"
)

const withOperator = "OPERATOR_TOKEN=" + operator

// settings has those of the server that made each recording.
var settings = map[string][]string{
	"conversation.jsonl": {withOperator},
	"arena.jsonl":        {withOperator},
	"limits.jsonl":       {"MAX_STREAMS=0", "RATE_LIMIT=1"},
	"streams.jsonl":      {"MAX_STREAMS_PER_ADDRESS=1"},
}

// A replayer sends a recording's requests to today's server.
type replayer struct {
	session
	comparison
	prepare func(exchange) // is called before each request
}

// replay stops at the first line whose answer today's does not contain.
func replay(t *testing.T, db testkit.Database, recording string, c comparison) {
	exchanges := readRecording(t, recording)
	r := replayer{session: session{t: t}, comparison: c, prepare: func(exchange) {}}
	r.today = map[string]string{alan: alan, betty: betty, cy: cy, di: di}
	if began := exchanges[0].At; began.IsZero() {
		r.url = testkit.StartServer(t, append(db.Env(), settings[path.Base(recording)]...)...).URL
	} else {
		r.url, r.prepare = startAt(t, db, began)
	}
	for i, e := range exchanges {
		if faults := r.try(e, exceptions.of(recording, i+1)); faults != nil {
			t.Fatalf("%s:%d: %s %s\n%s", recording, i+1, r.translate(e.Request.Line), e.Request.Body, faults)
		}
	}
}

func (r *replayer) try(e exchange, excepted exceptionList) (faults []fault) {
	known := r.today
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(5 * time.Millisecond) {
		r.today = maps.Clone(known) // what a wrong answer taught is forgotten
		r.prepare(e)
		got, err := r.send(r.translateRequest(e.Request))
		if err != nil {
			return append(faults, fault{"the answer", fmt.Sprint("did not come: ", err)})
		}
		faults = excepted.excuse(r.missing(e, got))
		if faults == nil || !e.Awaited || time.Now().After(giveUp) {
			return faults
		}
	}
}

// startAt runs today's server in this process, on a clock that stands at the time of the line that is
// being replayed. So neither the date nor the machine's speed can change an answer.
func startAt(t *testing.T, db testkit.Database, began time.Time) (url string, prepare func(exchange)) {
	clock := &testkit.Clock{}
	clock.Advance(began.Sub(clock.Now()))
	server := testkit.StartInstance(t, db, clock)
	return server.URL, func(e exchange) {
		clock.Advance(e.At.Sub(clock.Now()))
		if e.DaySeed != "" {
			_, err := server.Store.DaySeed(t.Context(), daily.DayOf(e.At), e.DaySeed)
			ok(t, err)
		}
		if e.Awaited {
			for _, work := range []job.Func{server.App.Deadlines, server.App.Pairing, server.App.Results} {
				_ = work(t.Context()) // this only saves a wait, and the instance's own next pass logs a failure
			}
		}
	}
}
