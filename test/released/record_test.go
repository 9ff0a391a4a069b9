package released

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"digitduel/test/testkit"
)

var (
	release = flag.String("release", "", "the `FOLDER` to record in")
	program = flag.String("server", "", "the `PATH` of the released server")
)

var scripts = map[string][]func(*recorder){
	"conversation.jsonl": {
		(*recorder).playAtOneScreen, (*recorder).meetInALobby, (*recorder).race, (*recorder).moderate,
		(*recorder).followAToken, (*recorder).readAndDelete, (*recorder).useTools, (*recorder).sendBadRequests,
	},
	"arena.jsonl": {
		(*recorder).keepTime, (*recorder).raceTheClock, (*recorder).keepUsers, (*recorder).playRated, (*recorder).playTheDaily, (*recorder).runARoom,
	},
	"limits.jsonl":  {(*recorder).passTheLimits},
	"streams.jsonl": {(*recorder).openTooManyStreams},
}

// recordRelease takes more than a minute, since the released server has the real clock.
func recordRelease(t *testing.T) {
	for name, steps := range scripts {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRecorder(t, testkit.StartProgram(t, *program, settings[name]...))
			for _, step := range steps {
				step(r)
			}
			r.save(name)
		})
	}
	testkit.OnEmptyStores(t, recordKeys)
	ok(t, os.WriteFile(filepath.Join(*release, "names.txt"), []byte(strings.Join(names(t, *program, testkit.EmptyPostgres(t)), "\n")+"\n"), 0o644))
}

// recordKeys dumps a database that has keys, and records what repeats of their requests get.
func recordKeys(t *testing.T, db testkit.Database) {
	server := testkit.StartProgram(t, *program, append(db.Env(), withOperator)...)
	first, again := newRecorder(t, server), newRecorder(t, server)
	first.keepTime()
	again.keepTime()
	for _, repeat := range first.storeKeys() {
		if repeat.Line == "POST /v1/daily" {
			again.add(200, repeat)
		} else {
			again.add(201, repeat)
		}
	}
	again.repeatKeys(first.exchanges)
	again.save(db.Kind() + ".jsonl")
	server.Stop()
	db.Dump(t, *release)
}

type recorder struct {
	*testing.T
	session       session
	random, timed bool
	exchanges     []exchange
}

func newRecorder(t *testing.T, server *testkit.Server) *recorder {
	return &recorder{T: t, session: session{t: t, url: server.URL}}
}

// keepTime makes the recording one that is replayed by its own clock.
func (r *recorder) keepTime() { r.timed = true }

// newRequest takes headers as pairs of a name and a value.
func newRequest(line, token, body string, headers ...string) request {
	out := request{Line: line, Body: body, Headers: map[string]string{}}
	if token != "" {
		out.Headers["Authorization"] = "Bearer " + token
	}
	for i := 0; i < len(headers); i += 2 {
		out.Headers[headers[i]] = headers[i+1]
	}
	return out
}

// ask records a request that must get this status.
func (r *recorder) ask(status int, line, token, body string, headers ...string) reply {
	r.Helper()
	return r.add(status, newRequest(line, token, body, headers...))
}

func (r *recorder) add(status int, out request) reply {
	r.Helper()
	got := r.record(exchange{Request: out})
	if got.Status != status {
		r.Fatalf("%s %s: got %d, want %d: %v", out.Line, out.Body, got.Status, status, got.Body)
	}
	return got
}

// jobTime is enough for the released server's jobs to do what has come due.
const jobTime = 600 * time.Millisecond

// await records what a request gets after a wait. The request must be safe to repeat.
func (r *recorder) await(wait time.Duration, line, token string) reply {
	r.Helper()
	time.Sleep(wait + jobTime)
	return r.record(exchange{Request: newRequest(line, token, ""), Awaited: true})
}

func (r *recorder) record(e exchange) reply {
	r.Helper()
	if r.timed {
		time.Sleep(2 * time.Millisecond) // a tie in time would leave the order of two tickets open
		e.At = time.Now().UTC().Truncate(time.Millisecond)
	}
	var err error
	e.Answer, err = r.session.send(e.Request)
	ok(r.T, err)
	e.Random = r.random
	r.exchanges = append(r.exchanges, e)
	return reply{e.Answer, r.T}
}

// peek sends a request that changes nothing, and leaves it out of the recording.
func (r *recorder) peek(line, token, body string) reply {
	r.Helper()
	got, err := r.session.send(newRequest(line, token, body))
	ok(r.T, err)
	return reply{got, r.T}
}

// askForStatus is for a route whose body changes with each release.
func (r *recorder) askForStatus(line string) {
	r.ask(200, line, "", "")
	r.exchanges[len(r.exchanges)-1].Answer = answer{Status: 200}
}

func (r *recorder) save(name string) {
	file, err := os.OpenFile(filepath.Join(*release, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	ok(r.T, err)
	for _, e := range r.exchanges {
		ok(r.T, json.NewEncoder(file).Encode(e))
	}
	ok(r.T, file.Close())
}

// A reply is an answer as a script reads it.
type reply struct {
	answer
	t *testing.T
}

// field returns the value at a path such as "match.players.0.id", as JSON unless it is a string.
func (r reply) field(path string) string {
	value := r.Body
	for name := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(name); err == nil {
			value = value.([]any)[i]
		} else {
			value = value.(map[string]any)[name]
		}
	}
	if text, isText := value.(string); isText {
		return text
	}
	text, _ := json.Marshal(value)
	return string(text)
}

// has stops the recording if an answer is not the one that the script is there for.
func (r reply) has(path, want string) reply {
	r.t.Helper()
	if got := r.field(path); got != want {
		r.t.Fatalf("%s is %s, not %s: %v", path, got, want, r.Body)
	}
	return r
}

func (r reply) matchPath() string { return "/v1/matches/" + r.field("match.id") }

func (r reply) roomPath() string { return "/v1/rooms/" + r.field("room.id") }
