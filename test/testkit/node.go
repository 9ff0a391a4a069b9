package testkit

import (
	"bytes"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"digitduel/test/skip"
)

// Node returns a command of Node that can import the library and the other npm packages.
func Node(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	node := Need(t, "node")
	if _, err := os.Stat(filepath.Join(Root(), "node_modules", "digitduel")); err != nil {
		skip.Missing(t, "make node-deps has not been run")
	}
	dependOn(t, filepath.Join(Root(), "sdk", "src"))
	// The limit is there to end a broken test, not to measure speed.
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	return exec.CommandContext(ctx, node, args...)
}

// NodeTests runs the files that match a pattern with node --test. They import from the given directories.
func NodeTests(t testing.TB, pattern string, dirs ...string) {
	t.Helper()
	dependOn(t, dirs...)
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	Output(t, Node(t, append([]string{"--test"}, files...)...))
}

// dependOn lists directories, which makes them inputs of the test, so that go test does not cache a result past a change.
func dependOn(t testing.TB, dirs ...string) {
	t.Helper()
	for _, dir := range dirs {
		if err := filepath.WalkDir(dir, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}
}

// Output runs a command, which must succeed, and returns what it printed.
func Output(t testing.TB, cmd *exec.Cmd) []byte {
	t.Helper()
	var errors bytes.Buffer
	cmd.Stderr = &errors
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, output, &errors)
	}
	return output
}
