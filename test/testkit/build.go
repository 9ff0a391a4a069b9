package testkit

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

var programs sync.Map // of *shared, by command

// Build returns the path of one of the commands under cmd/. All packages share one binary
// in bin/, which is linked again only after a change. It has the race detector if the test has.
func Build(t testing.TB, command string) string {
	t.Helper()
	program, _ := programs.LoadOrStore(command, &shared{})
	return program.(*shared).get(t, func() (string, error) { return build(command) })
}

// RaceDetector reports whether the tests run under the race detector.
func RaceDetector() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func build(command string) (string, error) {
	dir := filepath.Join(Root(), "bin", "test")
	if RaceDetector() {
		dir += "-race"
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(dir, command+".lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer func() { _ = lock.Close() }()

	path := filepath.Join(dir, command)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	compile := exec.Command("go", "build", fmt.Sprint("-race=", RaceDetector()), "-buildvcs=false", "-o", path, "./cmd/"+command)
	compile.Dir = Root()
	if output, err := compile.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", command, err, output)
	}
	return path, listSources()
}

// listSources makes the programs' sources inputs of the test. Otherwise go test, which knows
// only of the packages that a test imports, would give a cached result after they have changed.
func listSources() error {
	for _, dir := range []string{"api", "cmd", "internal", "migrations"} {
		if err := filepath.WalkDir(filepath.Join(Root(), dir), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			return err
		}
	}
	return nil
}
