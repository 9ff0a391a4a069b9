package released

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

var (
	release = flag.String("release", "", "the `FOLDER` to record in")
	program = flag.String("server", "", "the `PATH` of the released server")
)

func TestRecord(t *testing.T) {
	if *release == "" {
		t.Skip("it needs -release and -server")
	}
	r := &recorder{T: t, url: testkit.StartProgram(t, *program).URL}
	r.playAtOneScreen()
	r.meetInALobby()
	r.readAndDelete()
	r.useTools()
	r.sendBadRequests()
	r.save("conversation.jsonl")

	r = &recorder{T: t, url: testkit.StartProgram(t, *program, tightLimits...).URL}
	r.ask(503, "GET "+noMatch+"/stream", "", "")
	r.ask(429, "POST /v1/tokens", "", "")
	r.save("limits.jsonl")

	testkit.OnEmptyStores(t, recordKeys)
	ok(t, os.WriteFile(filepath.Join(*release, "names.txt"), []byte(strings.Join(names(t, *program), "\n")+"\n"), 0o644))
}

// recordKeys dumps a database that has keys, and records what a repeat of each
// keyed request gets, and what another request with its key gets.
func recordKeys(t *testing.T, db testkit.Database) {
	server := testkit.StartProgram(t, *program, db.Env()...)
	first, again := &recorder{T: t, url: server.URL}, &recorder{T: t, url: server.URL}
	first.storeKeys()
	for _, e := range first.exchanges {
		if e.Request.Headers[key] == "" {
			continue
		}
		if again.add(e.Answer.Status, e.Request).Headers["Idempotent-Replayed"] != "true" {
			t.Fatalf("%v was not replayed", e.Request)
		}
		other := e.Request
		if other.Body = `{"players":["Some","Others"]}`; other.Line != "POST /v1/matches" {
			other.Line, other.Body = other.Line[:strings.LastIndex(other.Line, "/")]+"/expressions", `{"expression":"9*9*9"}`
		}
		again.add(422, other)
	}
	again.save(db.Kind() + ".jsonl")
	server.Stop()
	db.Dump(t, *release)
}

type recorder struct {
	*testing.T
	url       string
	random    bool
	exchanges []exchange
}

// ask sends a request that must get this status. Headers are pairs of a name and a value.
func (r *recorder) ask(status int, line, token, body string, headers ...string) answer {
	r.Helper()
	out := request{Line: line, Body: body, Headers: map[string]string{}}
	if token != "" {
		out.Headers["Authorization"] = "Bearer " + token
	}
	for i := 0; i < len(headers); i += 2 {
		out.Headers[headers[i]] = headers[i+1]
	}
	return r.add(status, out)
}

func (r *recorder) add(status int, out request) answer {
	r.Helper()
	got := out.send(r.T, r.url)
	if got.Status != status {
		r.Fatalf("%s %s: got %d, want %d: %v", out.Line, out.Body, got.Status, status, got.Body)
	}
	r.exchanges = append(r.exchanges, exchange{out, got, r.random})
	return got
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

// field returns the value at a path such as "match.players.0.id", as JSON unless it is a string.
func (a answer) field(path string) string {
	value := a.Body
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

func (a answer) matchPath() string { return "/v1/matches/" + a.field("match.id") }
