package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// buildReleased compiles the released terminal game from git's history.
func buildReleased(t *testing.T, commit string) string {
	t.Helper()
	git := exec.Command(testkit.Need(t, "git"), "archive", "--format=zip", commit, "go.mod", "go.sum", "cmd/play", "internal")
	git.Dir = testkit.Root()
	archive, err := git.Output()
	if err != nil {
		skip.Because(t, "this checkout's history does not reach "+commit)
	}
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	check(t, err)
	dir := t.TempDir()
	check(t, os.CopyFS(dir, files))
	program := filepath.Join(dir, "play.exe") // Windows needs the ending, and others ignore it.
	compile := exec.Command("go", "build", "-buildvcs=false", "-o", program, "./cmd/play")
	compile.Dir = dir
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("building %s: %v\n%s", commit, err, output)
	}
	return program
}

func TestTheSecondReleasedGamePlaysRatedAndDaily(t *testing.T) {
	t.Parallel()
	program := buildReleased(t, "235ed92")
	for name, play := range map[string]func(*testing.T, string){"rated": checkRated, "daily": checkDaily} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			play(t, program)
		})
	}
}

// This has the real clock, since the first release prints nothing of a pause that a test could wait for.
func TestReleasedGamePlaysARace(t *testing.T) {
	t.Parallel()
	program, server := buildReleased(t, "e36cfb9"), gameServer{testkit.StartInstance(t, testkit.SQLite(t), nil), t}
	for _, pause := range []int{0, 1} {
		t.Run(fmt.Sprintf("pause_seconds %d", pause), func(t *testing.T) {
			t.Parallel()
			betty := hostRace(t, server.URL, wire.RulesRequest{PauseSeconds: &pause})
			alan := sessionOf(t, testkit.Program(program, nil, "-server", server.URL, "-join", *betty.match.JoinCode))
			alan.runWithPipe().send("Alan\n").expect("Alan's hand: [5,7,7,6]\nEnter expression:")

			// Betty wins the first game during Alan's prompt, and moves first in the second.
			betty.play(sampleRaceWin)
			alan.expect("Betty wins this game", "Game 2\n", "Enter expression:")
			betty.play("")
			alan.expect("Betty's hand: ", "Enter expression:")
			alan.send("\n").expect("Round 2: ")

			alan.playBest(server, func() { betty.play("") })
			alan.exits(0)
			alan.expect("Overall game score: Betty 1, Alan 3\nAlan is the overall winner!!\n")
			if match := betty.refresh(); !slices.Equal(match.Winners, []int{1}) {
				t.Errorf("the server has %+v", match)
			}
		})
	}
}
