package testkit

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// StartListener runs an installed program until the test ends. It gives command a free loopback port,
// waits until the program listens there, and returns that address.
func StartListener(t testing.TB, command func(port string) *exec.Cmd) string {
	t.Helper()
	addr := freeAddr()
	_, port, _ := net.SplitHostPort(addr)
	StartTool(t, command(port))
	Eventually(t, "a program listens on "+addr, func() bool {
		conn, err := net.Dial("tcp", addr)
		return err == nil && conn.Close() == nil
	})
	return addr
}

// StartTool runs an installed program until the test ends, and logs its errors if the test fails.
func StartTool(t testing.TB, cmd *exec.Cmd) {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = log
	killWithTest(cmd)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if cmd.Process.Signal(syscall.SIGTERM) != nil {
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait()
		_ = log.Close()
		if text, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("%s logged:\n%s", cmd.Path, text)
		}
	})
}
