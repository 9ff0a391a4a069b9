package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"digitduel/test/testkit"
)

// startInTerminal runs the program with a pseudo-terminal for its input.
func startInTerminal(t *testing.T, server string, args ...string) *session {
	t.Helper()
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		testkit.Missing(t, "there are no pseudo-terminals: "+err.Error())
	}
	t.Cleanup(func() { _ = keyboard.Close() })
	check(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetUint32(int(keyboard.Fd()), unix.TIOCGPTN)
	check(t, err)
	terminal, err := os.OpenFile(fmt.Sprintf("/dev/pts/%d", number), os.O_RDWR|unix.O_NOCTTY, 0)
	check(t, err)
	defer func() { _ = terminal.Close() }()

	s := newSession(t, server, args...)
	s.cmd.Stdin = terminal
	s.run(keyboard)
	return s
}

func TestTypingOutOfTurnIsNotPlayed(t *testing.T) {
	url := testkit.StartServer(t).URL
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
	url := testkit.StartServer(t).URL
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
