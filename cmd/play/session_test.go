package main

import (
	"bytes"
	"io"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// A session is the real program, with the test at its keyboard.
type session struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard io.WriteCloser
	read     int // how much of the output expect has passed

	mu     sync.Mutex
	output bytes.Buffer
}

func newSession(t *testing.T, server string, args ...string) *session {
	return sessionOf(t, testkit.Program(testkit.Build(t, "play"), nil, append([]string{"-server", server}, args...)...))
}

func sessionOf(t *testing.T, cmd *exec.Cmd) *session {
	s := &session{t: t, cmd: cmd}
	s.cmd.Stdout, s.cmd.Stderr = s, s
	return s
}

// at gives the program a home directory, under which every system has its configuration.
func (s *session) at(home string) *session {
	s.cmd.Env = append(s.cmd.Env, "HOME="+home, "AppData="+home)
	return s
}

// start runs the program with a pipe for its input.
func start(t *testing.T, server string, args ...string) *session {
	t.Helper()
	return newSession(t, server, args...).runWithPipe()
}

func (s *session) runWithPipe() *session {
	s.t.Helper()
	keyboard, err := s.cmd.StdinPipe()
	check(s.t, err)
	s.run(keyboard)
	return s
}

func (s *session) run(keyboard io.WriteCloser) {
	s.t.Helper()
	s.keyboard = keyboard
	check(s.t, s.cmd.Start())
	s.t.Cleanup(func() {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		if s.t.Failed() {
			s.t.Logf("%v printed:\n%s", s.cmd.Args[1:], s.text())
		}
	})
}

func (s *session) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.Write(p)
}

func (s *session) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.output.String()
}

func (s *session) send(keys string) *session {
	s.t.Helper()
	_, err := io.WriteString(s.keyboard, keys)
	check(s.t, err)
	return s
}

// prints waits for a text after whatever was last expected, and leaves it to be expected.
func (s *session) prints(want string) {
	s.t.Helper()
	testkit.Eventually(s.t, "it prints "+want, func() bool { return strings.Contains(s.text()[s.read:], want) })
}

// expect waits for each text in turn, after whatever was last expected.
func (s *session) expect(texts ...string) {
	s.t.Helper()
	for _, want := range texts {
		s.prints(want)
		s.read += strings.Index(s.text()[s.read:], want) + len(want)
	}
}

// exits waits for the end with the input still open, and returns all the output.
func (s *session) exits(code int) string {
	s.t.Helper()
	if err := s.cmd.Wait(); s.cmd.ProcessState.ExitCode() != code {
		s.t.Fatalf("ended with %v, want exit code %d", err, code)
	}
	return s.text()
}

// finish ends the input, which must lead to a clean exit.
func (s *session) finish() string {
	s.t.Helper()
	check(s.t, s.keyboard.Close())
	return s.exits(0)
}

// joinCode waits for a host to print its code.
func (s *session) joinCode() string {
	s.t.Helper()
	s.expect("Join code: ")
	code := s.text()[s.read:]
	return code[:strings.Index(code, "\n")]
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
