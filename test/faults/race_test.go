package faults

import (
	"debug/buildinfo"
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func needRaceDetector(t *testing.T) {
	if !testkit.RaceDetector() {
		skip.Because(t, "the check for data races (go test -race)")
	}
	t.Parallel()
}

func TestTheRaceDetectorIsBuiltIntoTheServer(t *testing.T) {
	needRaceDetector(t)
	info, err := buildinfo.ReadFile(testkit.Build(t, "server"))
	must(t, err)
	if !slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Errorf("the server was built with %v", info.Settings)
	}
}

// A forgivingTest keeps its errors instead of failing.
type forgivingTest struct {
	testing.TB
	errors string
}

func (t *forgivingTest) Errorf(format string, args ...any) { t.errors += fmt.Sprintf(format, args...) }

func TestTheRaceDetectorFailsAServersTest(t *testing.T) {
	needRaceDetector(t)
	program := filepath.Join(t.TempDir(), "racy.exe")
	if output, err := exec.Command("go", "build", "-race", "-buildvcs=false", "-o", program, "./testdata/racy").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	forgiving := &forgivingTest{TB: t}
	t.Cleanup(func() { // it runs after the server's, which has the check
		if !strings.Contains(forgiving.errors, "has a data race") {
			t.Errorf("the race was not reported; the errors were %q", forgiving.errors)
		}
	})
	testkit.StartProgram(forgiving, program)
}
