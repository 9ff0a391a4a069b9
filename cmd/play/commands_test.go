package main

import (
	"strings"
	"testing"

	"digitduel/test/testkit"
)

func TestReadCommand(t *testing.T) {
	for line, want := range map[string]command{
		"help": helpCommand, "?": helpCommand, "??": helpCommand, "？": helpCommand, "Help!": helpCommand, "--help": helpCommand,
		"HINT": hintCommand, "hint?": hintCommand, "ｓｋｉｐ": skipCommand, "/quit": quitCommand, "exit": quitCommand,
		"": noCommand, "5+1": noCommand, "5?": noCommand, "-": noCommand, "x": noCommand, "skip 5": noCommand,
	} {
		if got := readCommand(line); got != want {
			t.Errorf("readCommand(%q) = %d, want %d", line, got, want)
		}
	}
}

func TestQuestionsCostNothing(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed).send(sampleSetup)
	const sameTurn = "Betty's hand: [5,2,1,1]\nEnter expression:"
	s.send("help\n").expect("quit  leaves the match", sameTurn)
	s.send("?\n").expect("quit  leaves the match", sameTurn)
	s.send("hint\n").expect("Hint: use [1,1,2,5].", sameTurn)
	s.send("hint\n").expect("Hint: ")
	expression, _, _ := strings.Cut(s.text()[s.read:], "\n")
	s.send(expression + "\n").expect("Correct!\nBetty's hand: []\nBetty wins this game in 1 round!!")
	s.send("hint\n").expect("Hint: use [") // A new turn starts with the digits again.
	if output := s.finish(); strings.Contains(output, commandsNotice) {
		t.Error("a pipe was told of the commands")
	}
}

func TestHintWithNothingToPlay(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed).send("Alan\nBetty\n\n1\nhint\n")
	s.expect("Betty's hand: [5]", "Hint: nothing in this hand makes 6, so skip.", "Betty's hand: [5]")
}

func TestSkipCommandIsASkip(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed).send(sampleSetup + "skip\n")
	s.expect("Enter expression: skip\nSkipped and 2 digits added to hand\n")
}

func TestCommandsAreStillNames(t *testing.T) {
	t.Parallel()
	s := start(t, serve(t).URL, "-seed", testkit.SampleSeed).send("Quit\nSkip\n\n4\n")
	s.expect("Skip's hand: [5,2,1,1]")
}

func TestHintAndQuitOnline(t *testing.T) {
	t.Parallel()
	alan, betty := startOnlineMatch(t, serve(t).URL)
	betty.send("hint\n").expect("There are no hints", "Betty's hand: [5,2,1,1]")
	if !strings.HasSuffix(betty.send("quit\n").exits(0), "Enter expression: quit\nYou have left the match. Goodbye.\n") {
		t.Error("quit did not end with a goodbye")
	}
	alan.expect("Betty has resigned\nAlan is the overall winner!!")
}
