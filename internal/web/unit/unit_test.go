// Package unit_test runs the web client's unit tests, which need Node but no browser and no package.
package unit_test

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"testing"

	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestTheClientsLogic(t *testing.T) {
	node := testkit.Need(t, "node")
	// Listing the scripts makes them inputs of this test, so that go test does not cache a result past a change.
	for _, dir := range []string{".", "../assets"} {
		if err := filepath.WalkDir(dir, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob("*.test.js")
	if len(files) == 0 {
		t.Fatal("there is no unit test")
	}
	if output, err := exec.CommandContext(t.Context(), node, append([]string{"--test"}, files...)...).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
