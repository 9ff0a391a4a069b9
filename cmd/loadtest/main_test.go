package main

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// start runs the command. Expect waits for it, and checks its exit code and that its output matches.
func start(t *testing.T, args ...string) (_ *os.Process, expect func(code int, pattern string)) {
	t.Helper()
	var output bytes.Buffer
	cmd := testkit.Command(t, "loadtest")
	cmd.Args, cmd.Stdout, cmd.Stderr = append(cmd.Args, args...), &output, &output
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	return cmd.Process, func(code int, pattern string) {
		t.Helper()
		err := cmd.Wait()
		if cmd.ProcessState.ExitCode() != code || !regexp.MustCompile(pattern).Match(output.Bytes()) {
			t.Errorf("%v: want exit code %d and %q, got %v:\n%s", args, code, pattern, err, &output)
		}
	}
}

func expect(t *testing.T, code int, pattern string, args ...string) {
	t.Helper()
	_, expect := start(t, args...)
	expect(code, pattern)
}

func TestPlaysAgainstTwoInstancesUntilInterrupted(t *testing.T) {
	if runtime.GOOS == "windows" {
		skip.Because(t, "Windows has no SIGINT")
	}
	env := append(testkit.Postgres(t).Env(), "RATE_LIMIT=0")
	a, b := testkit.StartServer(t, env...), testkit.StartServer(t, env...)
	tool, expect := start(t, "-server", a.URL+","+b.URL, "-clients", "4", "-duration", "2m")
	for _, server := range []*testkit.Server{a, b} {
		testkit.Eventually(t, server.URL+" gets moves", func() bool { return strings.Count(server.Log(), "/expressions") >= 100 })
	}
	if err := tool.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	expect(0, `^[1-9]\d* moves .* moves a second, p50 .*, p99 .*\n.*\n0 lost, 0 doubled, 0 gaps, 0 wrong\n$`)
}

func TestFailsWhenMovesAreDoubled(t *testing.T) {
	target, _ := url.Parse(testkit.StartServer(t, "RATE_LIMIT=0").URL)
	server := httputil.NewSingleHostReverseProxy(target)
	doubler := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Header.Del("Idempotency-Key")
		for _, w := range []http.ResponseWriter{httptest.NewRecorder(), w} {
			r.Body = io.NopCloser(bytes.NewReader(body))
			server.ServeHTTP(w, r)
		}
	}))
	defer doubler.Close()
	expect(t, 1, `(?s) [1-9]\d* doubled,.*do not add up`, "-server", doubler.URL, "-clients", "2", "-duration", "500ms")
}

func TestSaysWhenRateLimited(t *testing.T) {
	server := testkit.StartServer(t, "RATE_LIMIT=20")
	for range 2 { // in play, and then from the first request
		expect(t, 1, "rate limiting .* RATE_LIMIT=0", "-server", server.URL, "-clients", "2", "-duration", "1m")
	}
}

func TestSaysWhichServerIsMissing(t *testing.T) {
	up, down := testkit.StartServer(t), testkit.StartServer(t)
	down.Kill()
	expect(t, 1, "no Digit Duel server answers at "+down.URL, "-server", up.URL, "-server", down.URL, "-clients", "1")
}

func TestFlags(t *testing.T) {
	expect(t, 0, `-server URL\n.*default http://127.0.0.1:8080`, "-help")
	for _, args := range [][]string{{"-clients", "0"}, {"-duration", "0s"}, {"-fast"}, {"now"}} {
		if _, err := readFlags(args); err == nil {
			t.Errorf("%v was accepted", args)
		}
	}
}
