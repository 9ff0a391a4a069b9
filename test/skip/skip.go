// Package skip decides which tests are left out of a run, and says so at its end.
package skip

import (
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"
)

// slowPrefix begins the name of every slow test, so that they can be run without the others.
const slowPrefix = "TestSlow"

var (
	mu      sync.Mutex
	skipped = map[string]int{} // tests, by reason
)

// Because skips a test, and keeps the reason for Report.
func Because(t testing.TB, why string) {
	t.Helper()
	mu.Lock()
	skipped[why]++
	mu.Unlock()
	t.Skip(why)
}

// Missing skips a test that this machine cannot run. CI sets DIGITDUEL_REQUIRE_TOOLS=1,
// which makes that a failure.
func Missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("DIGITDUEL_REQUIRE_TOOLS") == "1" {
		t.Fatalf("%s, and DIGITDUEL_REQUIRE_TOOLS forbids skipping", why)
	}
	Because(t, why)
}

// UnlessSlow skips a test unless the slow ones were asked for. The kind says what makes it slow.
func UnlessSlow(t testing.TB, kind string) {
	t.Helper()
	if !strings.HasPrefix(t.Name(), slowPrefix) {
		t.Fatalf("a slow test's name must begin with %s, or make test-slow would not run it", slowPrefix)
	}
	if os.Getenv("DIGITDUEL_SLOW") != "1" && !Long() {
		Because(t, kind+" (make test-slow)")
	}
}

// Long reports whether the exhaustive form of the tests was asked for.
func Long() bool { return os.Getenv("DIGITDUEL_LONG") == "1" }

// UnlessLong skips a test that only the exhaustive form has.
func UnlessLong(t testing.TB, kind string) {
	t.Helper()
	if !Long() {
		Because(t, kind+" (make test-long)")
	}
}

// Report says what the package's tests have skipped, and why.
func Report() {
	build, _ := debug.ReadBuildInfo()
	pkg := strings.TrimSuffix(build.Path, ".test")
	mu.Lock()
	defer mu.Unlock()
	var lines strings.Builder
	for _, why := range slices.Sorted(maps.Keys(skipped)) {
		fmt.Fprintf(&lines, "skip\t%s\t%d: %s\n", pkg, skipped[why], why)
	}
	show(lines.String())
}
