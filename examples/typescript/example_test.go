// Package typescript_test runs the TypeScript example against the real server.
package typescript_test

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/flaky"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// node runs a program with the example's packages, and returns its standard output.
func node(t *testing.T, args ...string) string {
	t.Helper()
	if _, err := os.Stat("node_modules"); err != nil {
		testkit.Missing(t, "npm ci has not been run in examples/typescript")
	}
	// The limit is there to end a broken test, not to measure speed.
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, testkit.Need(t, "node"), args...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("node %v: %v\n%s%s", args, err, output, &stderr)
	}
	return string(output)
}

// play returns the match's id, and what the example printed after it.
func play(t *testing.T, server string) (uuid.UUID, string) {
	t.Helper()
	first, output, _ := strings.Cut(node(t, "--import", "tsx", "src/main.ts", server, testkit.SampleSeed), "\n")
	id, err := uuid.Parse(strings.TrimPrefix(first, "Match "))
	if err != nil {
		t.Fatalf("the first line is %q: %v", first, err)
	}
	return id, output
}

func TestPlaysAMatch(t *testing.T) {
	server := testkit.StartServer(t)
	id, output := play(t, server.URL)
	c, err := client.Connect(t.Context(), client.Config{URLs: []string{server.URL}})
	if err != nil {
		t.Fatal(err)
	}
	match, err := c.Match(t.Context(), id)
	if err != nil || match.Status != wire.StatusFinished || len(match.Winners) != 1 {
		t.Fatalf("the server has %+v, %v", match, err)
	}
	if !strings.HasSuffix(output, "Won by "+match.Players[match.Winners[0]].Name+"\n") || strings.Count(output, "Score: ") != len(match.Games) {
		t.Errorf("the server has %+v, but the output is\n%s", match, output)
	}
}

func TestAddressNeedsNoScheme(t *testing.T) {
	if _, output := play(t, strings.TrimPrefix(testkit.StartServer(t).URL, "http://")); !strings.Contains(output, "Won by ") {
		t.Errorf("the output is\n%s", output)
	}
}

func TestLostAnswersChangeNothing(t *testing.T) {
	server := testkit.StartServer(t)
	_, want := play(t, server.URL)
	change, streams := flaky.FirstOfEachChange(), 0
	proxy := flaky.Start(t, server.URL, func(r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "/stream") {
			streams++
			return streams == 1
		}
		return change(r)
	})
	// One for creating the match, one for the stream, and one for each move.
	losses := 2 + strings.Count(want, "  Ada: ")
	if _, got := play(t, proxy.URL); got != want || proxy.Lost() != losses {
		t.Errorf("with %d of %d answers lost, got\n%s\nwant\n%s", proxy.Lost(), losses, got, want)
	}
}

func TestRestartChangesNothing(t *testing.T) {
	server := testkit.StartServer(t)
	_, want := play(t, server.URL)
	// The server dies between storing the first move and its answer getting through.
	restarted := false
	proxy := flaky.Start(t, server.URL, func(r *http.Request) bool {
		if restarted || !strings.HasSuffix(r.URL.Path, "/expressions") {
			return false
		}
		restarted = true
		server.Kill()
		server.Start()
		return true
	})
	if _, got := play(t, proxy.URL); got != want || proxy.Lost() != 1 {
		t.Errorf("after %d restarts, got\n%s\nwant\n%s", proxy.Lost(), got, want)
	}
}

func TestTypesAreCurrent(t *testing.T) {
	fresh := filepath.Join(t.TempDir(), "contract.d.ts")
	node(t, "node_modules/openapi-typescript/bin/cli.js", filepath.Join(testkit.Root(), "api", "openapi.yaml"),
		"--root-types", "--root-types-no-schema-prefix", "--output", fresh)
	want, wantErr := os.ReadFile(fresh)
	got, gotErr := os.ReadFile("src/contract.d.ts")
	if wantErr != nil || gotErr != nil || string(got) != string(want) {
		t.Errorf("src/contract.d.ts is out of date; run npm run generate (errors: %v, %v)", wantErr, gotErr)
	}
}
