package released

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var tightLimits = []string{"MAX_STREAMS=0", "RATE_LIMIT=1"}

func forEachRelease(t *testing.T, test func(t *testing.T, folder string)) {
	contracts, _ := filepath.Glob("*/openapi.yaml")
	if len(contracts) == 0 {
		t.Fatal("there is no release")
	}
	for _, contract := range contracts {
		t.Run(filepath.Dir(contract), func(t *testing.T) { test(t, filepath.Dir(contract)) })
	}
}

func TestAnswersContainTheReleasedOnes(t *testing.T) {
	forEachRelease(t, func(t *testing.T, folder string) {
		testkit.OnEmptyStores(t, func(t *testing.T, db testkit.Database) {
			replay(t, testkit.StartServer(t, db.Env()...), filepath.Join(folder, "conversation.jsonl"), comparison{})
		})
		replay(t, testkit.StartServer(t, tightLimits...), filepath.Join(folder, "limits.jsonl"), comparison{})
	})
}

func TestReleasedKeysStillReplay(t *testing.T) {
	forEachRelease(t, func(t *testing.T, folder string) {
		testkit.OnEmptyStores(t, func(t *testing.T, db testkit.Database) {
			db.Restore(t, folder)
			replay(t, testkit.StartServer(t, db.Env()...), filepath.Join(folder, db.Kind()+".jsonl"), comparison{sameData: true})
		})
	})
}

func TestReleasedFlagsSettingsAndMetricsRemain(t *testing.T) {
	today := names(t, testkit.Build(t, "server"))
	forEachRelease(t, func(t *testing.T, folder string) {
		released := testkit.ReadFile(t, filepath.Join(folder, "names.txt"))
		for name := range strings.FieldsSeq(string(released)) {
			if !slices.Contains(today, name) {
				t.Errorf("%s is gone", name)
			}
		}
	})
}

var namePattern = regexp.MustCompile(`(?m)^  (-[a-z-]+)(?:, ([A-Z_]+))?$|^# TYPE (digitduel_\w+)`)

// names lists a server's flags, settings and metrics.
func names(t *testing.T, program string) (found []string) {
	help, err := testkit.Program(program, nil, "-help").Output()
	ok(t, err)
	url := testkit.StartProgram(t, program, "DATABASE_URL="+testkit.Postgres(t).URL).URL
	asAlan := map[string]string{"Authorization": "Bearer " + alan}
	match := request{Line: "POST /v1/matches", Headers: asAlan, Body: oneScreen}.send(t, url).matchPath()
	request{Line: "POST " + match + "/skips", Headers: asAlan}.send(t, url) // some series start with their first use
	for _, groups := range namePattern.FindAllStringSubmatch(string(help)+request{Line: "GET /metrics"}.send(t, url).Body.(string), -1) {
		found = append(found, strings.Fields(strings.Join(groups[1:], " "))...)
	}
	return found
}

func replay(t *testing.T, server *testkit.Server, recording string, c comparison) {
	lines := testkit.ReadFile(t, recording)
	c.today = map[string]string{}
	for i, line := range bytes.Split(bytes.TrimSpace(lines), []byte("\n")) {
		var e exchange
		ok(t, json.Unmarshal(line, &e))
		e.Request.Line = c.translate(e.Request.Line)
		for name, value := range e.Request.Headers {
			e.Request.Headers[name] = c.translate(value)
		}
		if faults := c.missing(e, e.Request.send(t, server.URL)); faults != nil {
			t.Fatalf("%s:%d: %s %s\n%s", recording, i+1, e.Request.Line, e.Request.Body, strings.Join(faults, "\n"))
		}
	}
}
