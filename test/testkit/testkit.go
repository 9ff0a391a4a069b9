// Package testkit gives tests real parts to run against: a throwaway Postgres,
// and the server as a process that can be killed.
package testkit

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
	"time"

	"digitduel/test/skip"
)

var atExit struct {
	sync.Mutex
	jobs []func()
}

// parallelTests is well above the number of cores, since most tests wait more than they compute.
const parallelTests = "8"

// Main runs a package's tests, says which it skipped, and removes what they shared.
func Main(m *testing.M) {
	_ = flag.Set("test.parallel", parallelTests) // -parallel, which is parsed later, overrides it
	code := m.Run()
	skip.Report()
	for i := len(atExit.jobs) - 1; i >= 0; i-- {
		atExit.jobs[i]()
	}
	os.Exit(code)
}

// AtExit has Main run a job after the last test, to end something that the package's tests share.
func AtExit(job func()) {
	atExit.Lock()
	defer atExit.Unlock()
	atExit.jobs = append(atExit.jobs, job)
}

// Need returns the path of a program that a test cannot do without.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		skip.Missing(t, program+" is not installed")
	}
	return path
}

// Root is the directory of go.mod.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Eventually waits for something that must happen. Its limit is there to end a
// broken test, not to measure speed.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// freeAddr returns a loopback address that nothing listens on. Its port is below
// those that the system hands out, so no outgoing connection takes it while its
// server is down for a restart.
func freeAddr() string {
	for {
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", 10000+rand.IntN(22000)))
		if err == nil {
			defer func() { _ = listener.Close() }()
			return listener.Addr().String()
		}
	}
}
