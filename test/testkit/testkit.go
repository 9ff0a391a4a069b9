// Package testkit gives tests real parts to run against: a throwaway Postgres,
// and the server as a process that can be killed.
package testkit

import (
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
)

var atExit struct {
	sync.Mutex
	jobs []func()
}

// Main runs a package's tests, and then removes what they shared.
func Main(m *testing.M) {
	code := m.Run()
	for i := len(atExit.jobs) - 1; i >= 0; i-- {
		atExit.jobs[i]()
	}
	os.Exit(code)
}

func onExit(job func()) {
	atExit.Lock()
	defer atExit.Unlock()
	atExit.jobs = append(atExit.jobs, job)
}

// Missing skips a test that this machine cannot run. CI sets
// DIGITDUEL_REQUIRE_TOOLS=1, which makes that a failure.
func Missing(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("DIGITDUEL_REQUIRE_TOOLS") == "1" {
		t.Fatalf("%s, and DIGITDUEL_REQUIRE_TOOLS forbids skipping", why)
	}
	t.Skip(why)
}

// Need returns the path of a program that a test cannot do without.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Missing(t, program+" is not installed")
	}
	return path
}

// Long reports whether the slow, thorough form of the tests was asked for.
func Long() bool { return os.Getenv("DIGITDUEL_LONG") == "1" }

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

var programs sync.Map // by command: func() (string, error)

// Build compiles one of the commands under cmd/, once, and returns its path.
func Build(t testing.TB, command string) string {
	t.Helper()
	once, _ := programs.LoadOrStore(command, sync.OnceValues(func() (string, error) { return build(command) }))
	path, err := once.(func() (string, error))()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func build(command string) (string, error) {
	dir, err := os.MkdirTemp("", "digitduel-bin-")
	if err != nil {
		return "", err
	}
	onExit(func() { _ = os.RemoveAll(dir) })
	path := filepath.Join(dir, command)
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	compile := exec.Command("go", "build", "-o", path, "./cmd/"+command)
	compile.Dir = Root()
	if output, err := compile.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", command, err, output)
	}
	return path, nil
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
