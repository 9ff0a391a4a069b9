package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// startInTerminal runs the program with a pseudo-terminal for its input.
func startInTerminal(t *testing.T, server string, args ...string) *session {
	t.Helper()
	return newSession(t, server, args...).runInTerminal()
}

func (s *session) runInTerminal() *session {
	t := s.t
	t.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		skip.Missing(t, "there are no pseudo-terminals: "+err.Error())
	}
	t.Cleanup(func() { _ = keyboard.Close() })
	check(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	check(t, err)
	terminal, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	check(t, err)
	defer func() { _ = terminal.Close() }()

	s.cmd.Stdin = terminal
	s.run(keyboard)
	return s
}

func TestTypingOutOfTurnIsNotPlayed(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	alan := startInTerminal(t, url, "-host", "1", "-seed", testkit.SampleSeed).send("Alan\n\n4\n")
	betty := start(t, url, "-join", alan.joinCode()).send("Betty\n")
	alan.expect("Waiting for Betty...")
	alan.send("7\n7+").expect("It is not your turn.")
	betty.send("5+1\n")
	alan.expect("Enter expression: ")
	alan.send("6\n")
	betty.expect("Alan plays 6\nCorrect!")

	alan.expect("Waiting for Betty...")
	alan.send("\x04").exits(0) // Ctrl-D
	betty.expect("Alan has resigned")
}

func TestCommandsInATerminal(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	alan := startInTerminal(t, url, "-host", "1", "-seed", testkit.SampleSeed)
	alan.send("A\n").expect("Enter player: Enter player: ") // shorter than a byte order mark
	betty := start(t, url, "-join", alan.send("\n4\n").joinCode()).send("Betty\n")
	alan.expect(commandsNotice, "Waiting for Betty...")
	alan.send("help\n").expect("quit  leaves the match")
	alan.send("skip\n").expect("It is not your turn.")
	if output := alan.send("quit\n").exits(0); strings.Count(output, commandsNotice) != 1 {
		t.Error("the commands were announced more than once")
	}
	betty.expect("A has resigned")
}

func TestRivalsMoveLeavesTheTypingAlone(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	betty := hostRace(t, url, wire.RulesRequest{})
	alan := startInTerminal(t, url, "-join", *betty.match.JoinCode).send("Alan\n")
	alan.expect("Enter expression: ")
	alan.send("7+6")
	betty.play("6")
	alan.send("-7\n").expect("Betty plays 6\n", "Alan plays 7+6-7\nCorrect!", "Round 2")
	if prompts := strings.Count(alan.text()[:alan.read], "Enter expression:"); prompts != 1 {
		t.Errorf("round 1 had %d prompts", prompts)
	}
}

func TestTypingDoesNotReachTheNextDeal(t *testing.T) {
	t.Parallel()
	server := serve(t)
	betty := hostRace(t, server.URL, wire.RulesRequest{PauseSeconds: new(3)})
	alan := startInTerminal(t, server.URL, "-join", *betty.match.JoinCode).send("Alan\n")
	server.deal(alan)
	alan.expect("Enter expression: ")
	alan.send("7+6")
	betty.play(sampleRaceWin)
	alan.expect("Betty wins this game", "Game 2 starts in ")
	alan.send("-7\n5\n5+").expect(tooLateNotice, "The next game has not started.")
	server.pass(arenaPause)
	alan.expect("Game 2\n", "Enter expression: ")
	alan.send("\n").expect("Skipped ")
	if strings.Contains(alan.text(), "Incorrect!") {
		t.Error("some of the typing was played")
	}
}

func TestQuitLeavesTheQueue(t *testing.T) {
	t.Parallel()
	s := newSession(t, serve(t).URL, "-rated").at(t.TempDir()).runInTerminal().send("Alan\n")
	s.expect("Searching")
	s.send("5+1\n").expect("Still searching.")
	s.send("quit\n").exits(0)
	s.expect("You have left the queue.")
}
