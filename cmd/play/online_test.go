package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// startOnlineMatch starts the sample match online, and returns at Betty's first prompt.
func startOnlineMatch(t *testing.T, server string) (alan, betty *session) {
	t.Helper()
	alan = start(t, server, "-host", "1", "-seed", testkit.SampleSeed).send("Alan\n\n4\n")
	betty = start(t, server, "-join", strings.ToLower(alan.joinCode()))
	betty.send("alan\n").expect("That name will not do")
	betty.send("Betty\n").expect("Enter expression:")
	alan.expect("Betty has joined", "Waiting for Betty...")
	return alan, betty
}

func TestOnlineMatchThroughARestart(t *testing.T) {
	t.Parallel()
	server := testkit.StartServer(t, testkit.SQLite(t).Env()...)
	alan, betty := startOnlineMatch(t, server.URL)
	players, turns := map[string]*session{"Alan": alan, "Betty": betty}, testkit.SampleMatch(t)
	for i, turn := range turns {
		s := players[turn.Player]
		if i == 1 {
			s.expect("Enter expression:")
			server.Kill()
			s.send(turn.Plays + "\n").expect("The server is not answering")
			server.Start()
		} else {
			s.send(turn.Plays + "\n")
		}
	}
	for name, s := range players {
		output := s.exits(0)
		told := strings.Count(output, "Correct!\n") + strings.Count(output, "Incorrect! ") + strings.Count(output, "Skipped ")
		if !strings.HasSuffix(output, sampleEnding) || told != len(turns) {
			t.Errorf("%s was told %d moves of %d, or the wrong ending", name, told, len(turns))
		}
	}
}

func TestOpponentLeavesDuringThePrompt(t *testing.T) {
	t.Parallel()
	alan, betty := startOnlineMatch(t, serve(t).URL)
	check(t, alan.cmd.Process.Signal(os.Interrupt))
	alan.exits(130)
	if !strings.HasSuffix(betty.exits(0), "Enter expression:\nAlan has resigned\nBetty is the overall winner!!\n") {
		t.Error("Betty was not told that she has won")
	}
}

func TestHostLeavesTheLobby(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	host := start(t, url, "-host", "2").send("Alan\n\n4\n")
	code := host.joinCode()
	guest := start(t, url, "-join", code).send("Betty\n")
	guest.expect("Waiting for 1 more to join...")
	host.expect("Betty has joined")
	check(t, host.cmd.Process.Signal(os.Interrupt))
	guest.exits(0)
	guest.expect("no winner (cancelled)")

	late := start(t, url, "-join", code)
	if strings.Contains(late.exits(1), "Enter player:") {
		t.Error("it asked for a name before refusing the code")
	}
	late.expect("The match under that code has ended.")
}

func TestLoopbackInvitationSaysSo(t *testing.T) {
	t.Parallel()
	host := start(t, serve(t).URL, "-host", "1").send("Alan\n\n4\n")
	host.expect("Others join with: ", "works only on this machine", "-addr :8080")
	for server, want := range map[string]bool{
		"http://localhost:8080": true, "http://[::1]:8080": true, "http://192.168.1.2:8080": false, "https://example.com": false,
	} {
		if isLoopback(server) != want {
			t.Errorf("isLoopback(%q) is not %v", server, want)
		}
	}
}

func TestTurnRunsOutDuringThePrompt(t *testing.T) {
	t.Parallel()
	server := serve(t)
	s := start(t, server.URL, "-clock", "5", "-seed", testkit.SampleSeed).send(sampleSetup)
	s.expect("Enter expression:")
	server.pass(5 * time.Second)
	s.expect("Betty ran out of time\nSkipped and 2 digits added to hand\n", "Alan's hand: [5,7,7,6]\nSeconds left: ", "Enter expression:")
	s.finish()
}

func TestOpponentCannotControlTheTerminal(t *testing.T) {
	t.Parallel()
	alan, betty := startOnlineMatch(t, serve(t).URL)
	betty.send("5\r+\u202E1\n")
	alan.expect("Betty plays 5 +1\n")
}
