package main

import (
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/test/flaky"
	"digitduel/test/testkit"
)

func startAt(t *testing.T, home, server, mode string) *session {
	t.Helper()
	return startProgramAt(t, testkit.Build(t, "play"), home, server, mode)
}

func startProgramAt(t *testing.T, program, home, server, mode string) *session {
	t.Helper()
	return sessionOf(t, testkit.Program(program, nil, "-server", server, mode)).at(home).runWithPipe()
}

// tokenFiles returns the files under home, and fails if others could read one.
func tokenFiles(t *testing.T, home string) (files []string) {
	t.Helper()
	check(t, filepath.Walk(home, func(path string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		files = append(files, path)
		if info.Mode().Perm() != 0o600 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return nil
	}))
	return files
}

func TestRatedMatch(t *testing.T) {
	t.Parallel()
	checkRated(t, testkit.Build(t, "play"))
}

func checkRated(t *testing.T, program string) {
	server, home := serve(t), t.TempDir()
	alan := startProgramAt(t, program, home, server.URL, "-rated").send("\nAlan\n")
	alan.expect("That name will not do", "Alan, your rating is 1500 (provisional).", "Searching")
	betty := startProgramAt(t, program, t.TempDir(), server.URL, "-rated").send("Betty\nhint\n")
	server.deal(alan)
	betty.expect("There are no hints in a rated match.")
	alan.playBest(server, func() {
		testkit.Eventually(t, "Betty has this round's prompt", func() bool {
			output := betty.text()
			return strings.Count(output, "Result ") == strings.Count(alan.text(), "Result ") && strings.HasSuffix(output, "Enter expression:")
		})
		betty.send("\n")
	})
	alan.exits(0)
	betty.exits(0)
	alan.expect("Alan is the overall winner!!\nRating change: +162. Your rating is now 1662 (provisional).\n")
	betty.expect("Rating change: -162. Your rating is now 1338 (provisional).\n")

	startProgramAt(t, program, home, strings.TrimPrefix(server.URL, "http://")+"/", "-rated").expect("Alan, your rating is 1662")
}

func TestCtrlCLeavesTheQueueOrLosesTheMatch(t *testing.T) {
	t.Parallel()
	server := serve(t)
	var queued atomic.Bool
	proxy := flaky.Start(t, server.URL, func(r *http.Request) bool {
		queued.CompareAndSwap(false, r.URL.Path == "/v1/queue")
		return false
	})
	alan := startAt(t, t.TempDir(), proxy.URL, "-rated").send("Alan\n")
	testkit.Eventually(t, "Alan has a ticket", queued.Load)
	check(t, alan.cmd.Process.Signal(os.Interrupt))
	alan.exits(130)
	alan.expect("You have left the queue.")

	// Alan's ticket would be the oldest, and so be paired first.
	server.pass(time.Second)
	betty := startAt(t, t.TempDir(), server.URL, "-rated").send("Betty\n")
	carl := startAt(t, t.TempDir(), server.URL, "-rated").send("Carl\n")
	carl.expect("Rated match: ")
	server.deal(carl)
	carl.expect("Enter expression:")
	check(t, carl.cmd.Process.Signal(os.Interrupt))
	carl.exits(130)
	carl.expect("Rating change: -162.")
	betty.expect("Carl has resigned", "Rating change: +162.")
}

func TestDailyChallenge(t *testing.T) {
	t.Parallel()
	checkDaily(t, testkit.Build(t, "play"))
}

func checkDaily(t *testing.T, program string) {
	server, home := serve(t), t.TempDir()
	first := startProgramAt(t, program, home, server.URL, "-daily").send("Alan\nhint\nquit\n")
	server.deal(first)
	first.exits(0)
	first.expect("There are no hints in a daily match.", "Run play -daily again to go on.")

	second := startProgramAt(t, program, home, server.URL, "-daily")
	second.playBest(server, func() {})
	second.exits(0)
	second.expect("Overall game score: Alan 5", "1. Alan: ", "Your rank: 1 of 1, with ", "Your streak: 1 day.")

	startProgramAt(t, program, home, server.URL, "-daily").expect("You have had today's attempt.\n1. Alan: ", "Your rank: 1 of 1")
}

func TestEachServerHasItsOwnToken(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	for range 2 {
		startAt(t, home, serve(t).URL, "-rated").send("Alan\n").expect("Enter player: Alan\n", "Searching")
	}
	files := tokenFiles(t, home)
	if len(files) != 2 || string(testkit.ReadFile(t, files[0])) == string(testkit.ReadFile(t, files[1])) {
		t.Errorf("the tokens are in %q", files)
	}
}

func TestEditedTokenFile(t *testing.T) {
	t.Parallel()
	server, home := serve(t).URL, t.TempDir()
	startAt(t, home, server, "-daily").send("Alan\n").expect("Alan, this is")
	path := tokenFiles(t, home)[0]
	token := strings.TrimSpace(string(testkit.ReadFile(t, path)))

	check(t, os.WriteFile(path, []byte("\uFEFF"+token+" \r\n\r\n"), 0o600))
	check(t, os.Chmod(path, 0o644))
	startAt(t, home, server, "-daily").expect("Alan, this is")
	tokenFiles(t, home)

	check(t, testkit.Caller{URL: server, Token: token}.Call(t.Context(), "DELETE /v1/me/tokens/current", nil, nil))
	for _, text := range []string{"", "short", "a\x00b", token} {
		check(t, os.WriteFile(path, []byte(text), 0o600))
		output := startAt(t, home, server, "-rated").exits(1)
		if !strings.Contains(output, path+" does not hold a token that is in force") || string(testkit.ReadFile(t, path)) != text {
			t.Errorf("%q was replaced, or not explained: %s", text, output)
		}
	}
}
