package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// A connection of its own for each request keeps one from meeting a server that has since been killed.
var oneOff = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// send makes one request, which must get an answer.
func send(t *testing.T, server *testkit.Server, line, token, body string) testkit.Answer {
	t.Helper()
	answer, err := testkit.Caller{URL: server.URL, Token: token, HTTP: oneOff}.Send(t.Context(), line, body)
	ok(t, err)
	return answer
}

// call makes one request that must succeed.
func call[T any](t *testing.T, server *testkit.Server, line, token, body string) (value T) {
	t.Helper()
	ok(t, send(t, server, line, token, body).Decode(&value))
	return value
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

const sample = `{"players":["Alan","Betty"],"seed":"` + testkit.SampleSeed + `"}`

func TestTheSampleMatchReplays(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		server := testkit.StartServer(t, db.Env()...)
		playTheSample(t, server, func(int) bool { return false })
		playTheSample(t, server, func(move int) bool { return move%8 == 1 })
	})
}

func TestSlowTheSampleMatchSurvivesAKillBeforeEachMove(t *testing.T) {
	skip.UnlessSlow(t, "a restart before each move")
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		playTheSample(t, testkit.StartServer(t, db.Env()...), func(int) bool { return true })
	})
}

func playTheSample(t *testing.T, server *testkit.Server, killBefore func(move int) bool) {
	entry := call[wire.Entry](t, server, "POST /v1/matches", "", sample)
	m, path := entry.Match, "/v1/matches/"+entry.Match.ID.String()
	for move, turn := range testkit.SampleMatch(t) {
		if killBefore(move) {
			server.Kill()
			server.Start()
			equal(t, call[wire.Match](t, server, "GET "+path, entry.Token, ""), m)
		}
		route, body := "/expressions", fmt.Sprintf(`{"expression":%q}`, turn.Plays)
		if turn.Plays == "" {
			route, body = "/skips", ""
		}
		result, player := call[wire.MoveResult](t, server, "POST "+path+route, entry.Token, body), m.Players[*m.TurnSeat]
		equal(t, testkit.Turn{
			Game: m.Game, Round: m.Round, Target: *m.Target, Player: player.Name, Hand: player.Hand, SkipCard: player.HasSkipCard,
			Plays: turn.Plays, Verdict: string(result.Move.Verdict),
		}, turn)
		m = result.Match
	}
	equal(t, []any{*m.FinishReason, m.Winners, m.Players[0].Wins, m.Players[1].Wins}, []any{"won", []int{0}, 3, 1})
}

func TestTheFirstLogLineNamesTheStoreAndTheURL(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		server := testkit.StartServer(t, db.Env()...)
		var first struct{ URL, Store string }
		ok(t, json.NewDecoder(strings.NewReader(server.Log())).Decode(&first))
		equal(t, first.URL, server.URL)
		equal(t, strings.Fields(first.Store)[0], map[bool]string{true: "SQLite", false: "Postgres"}[db.URL == ""])
	})
}

func TestSIGTERMClosesStreamsAndLetsRequestsFinish(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t)
	id := call[wire.Entry](t, server, "POST /v1/matches", "", sample).Match.ID
	stream := send(t, server, fmt.Sprint("GET /v1/matches/", id, "/stream"), "", "").Stream

	// "100 Continue" shows that the handler is waiting for the body.
	conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
	ok(t, err)
	defer func() { _ = conn.Close() }()
	_, _ = fmt.Fprintf(conn, "POST /v1/matches HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(sample))
	answers := bufio.NewReader(conn)
	status := func() int {
		response, err := http.ReadResponse(answers, nil)
		ok(t, err)
		ok(t, response.Body.Close())
		return response.StatusCode
	}
	equal(t, status(), 100)

	exit := make(chan int)
	go func() { exit <- server.Stop() }()
	for err == nil {
		_, err = stream.Line()
	}
	equal(t, errors.Is(err, io.EOF), true)
	_, _ = io.WriteString(conn, sample)
	equal(t, status(), 201)
	equal(t, <-exit, 0)
}

// run returns the exit code and output of a server that exits by itself.
func run(t *testing.T, flag string, env ...string) (int, string) {
	cmd := testkit.Command(t, "server", env...)
	cmd.Args = append(cmd.Args, flag)
	output, _ := cmd.CombinedOutput()
	return cmd.ProcessState.ExitCode(), string(output)
}

func TestABadDatabaseURLStopsTheServerAndHidesThePassword(t *testing.T) {
	t.Parallel()
	stopped := testkit.StartServer(t)
	stopped.Kill()
	nowhere := strings.TrimPrefix(stopped.URL, "http://")
	refuses := func(t *testing.T, url, cause string) {
		dir := t.TempDir()
		code, said := run(t, "-addr=127.0.0.1:0", "DATABASE_URL="+url, "DATABASE_WAIT=300ms", "DATA_DIR="+dir)
		files, _ := os.ReadDir(dir)
		if code != 1 || !strings.Contains(said, cause) || strings.Contains(said, "hunter") || len(files) > 0 {
			t.Errorf("%s: exit code %d, files %v, and:\n%s", url, code, files, said)
		}
	}
	for url, cause := range map[string]string{
		"postgres://u:hunter2@" + nowhere + "/db":              "cannot use Postgres at " + nowhere + "/db",
		"postgres://u@" + nowhere + "/db?password=hunter2":     "refused",
		"postgres://u:x@hunter2@" + nowhere + "/db":            "percent-encoded",
		"postgres://127.0.0.1:1/hunter2@" + nowhere + "/db":    "percent-encoded",
		"postgres://u:hunter%zz@" + nowhere + "/db":            "percent-encoded",
		"postgres://u:hunter2@" + nowhere + "/db?sslmode=oops": "sslmode is invalid",
		"mysql://u:hunter2@" + nowhere + "/db":                 "postgres://",
	} {
		refuses(t, url, cause)
	}
	t.Run("no such database", func(t *testing.T) {
		u, err := url.Parse(testkit.Postgres(t).URL)
		ok(t, err)
		u.Path = "/nope"
		if !strings.Contains(u.User.String(), ":") {
			u.User = url.UserPassword(u.User.Username(), "hunter2")
		}
		refuses(t, u.String(), "does not exist")
	})
}

func TestVersionHelpAndHealthCheck(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t)
	addr := "ADDR=" + strings.TrimPrefix(server.URL, "http://")
	says := func(flag string, wantCode int, want string) {
		t.Helper()
		if code, said := run(t, flag, addr); code != wantCode || !strings.Contains(said, want) {
			t.Errorf("%s: exit code %d, and: %s", flag, code, said)
		}
	}
	says("-version", 0, "digitduel dev")
	says("-help", 0, "DATABASE_URL")
	says("-rate-limit=x", 2, "RATE_LIMIT")
	says("-healthcheck", 0, "")
	says("-data-dir="+t.TempDir(), 1, "address already in use")
	server.Kill()
	says("-healthcheck", 1, "refused")
}

func TestRetentionRunsByItself(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t, "RETENTION=1ms")
	entry := call[wire.Entry](t, server, "POST /v1/matches", "", sample)
	call[wire.Update](t, server, fmt.Sprint("POST /v1/matches/", entry.Match.ID, "/cancel"), entry.Token, "")
	testkit.Eventually(t, "the match is deleted", func() bool {
		return len(call[wire.MatchPage](t, server, "GET /v1/matches", entry.Token, "").Matches) == 0
	})
}
