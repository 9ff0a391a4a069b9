package testkit

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A Server is cmd/server as a process on a loopback port.
type Server struct {
	URL string

	t       testing.TB
	program string
	env     []string
	logFile string
	process *os.Process
	exited  chan struct{}
	code    int
}

// StartServer runs a server until the test ends. It has an empty SQLite database
// and default settings, except for those in env, such as "RATE_LIMIT=0".
func StartServer(t testing.TB, env ...string) *Server {
	t.Helper()
	return StartProgram(t, Build(t, "server"), env...)
}

// StartProgram is StartServer for a given binary, such as a released one.
func StartProgram(t testing.TB, program string, env ...string) *Server {
	t.Helper()
	addr, dir := freeAddr(), t.TempDir()
	s := &Server{
		URL: "http://" + addr, t: t, program: program, logFile: filepath.Join(dir, "log"),
		env: append([]string{"ADDR=" + addr, "DATA_DIR=" + dir}, env...),
	}
	t.Cleanup(func() {
		s.Kill()
		if strings.Contains(s.Log(), "DATA RACE") {
			t.Errorf("the server has a data race:\n%s", s.Log())
		}
	})
	s.Start()
	return s
}

// Command returns one of the commands under cmd/, with no environment but env, so
// that the developer's own settings stay out of the test.
func Command(t testing.TB, command string, env ...string) *exec.Cmd {
	t.Helper()
	return Program(Build(t, command), env)
}

// Unprivileged is Command for a user whom files' permissions bind. It runs in a new directory of that user's.
func Unprivileged(t testing.TB, command string, env ...string) *exec.Cmd {
	t.Helper()
	dir, err := os.MkdirTemp("", "digitduel-user-") // t.TempDir is closed to other users, and the checkout may be
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	built := Build(t, command)
	cmd := Program(filepath.Join(dir, filepath.Base(built)), env)
	cmd.Dir = dir
	if os.Link(built, cmd.Path) != nil {
		err = os.WriteFile(cmd.Path, ReadFile(t, built), 0o755)
	}
	if err := errors.Join(err, dropRoot(cmd)); err != nil {
		t.Fatal(err)
	}
	return cmd
}

// Program is Command for a given binary.
func Program(path string, env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Env = append([]string{"GORACE=atexit_sleep_ms=0"}, env...)
	killWithTest(cmd)
	return cmd
}

// Start runs the server again after Kill or Stop, on the same port and data.
func (s *Server) Start() {
	s.t.Helper()
	log, err := os.OpenFile(s.logFile, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = log.Close() }()
	cmd := Program(s.program, s.env)
	cmd.Stderr = log
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.process, s.exited = cmd.Process, make(chan struct{})
	go func() {
		_ = cmd.Wait()
		s.code = cmd.ProcessState.ExitCode()
		close(s.exited)
	}()
	Eventually(s.t, "the server answers", s.answers)
}

func (s *Server) answers() bool {
	select {
	case <-s.exited:
		s.t.Fatalf("the server exited with %d:\n%s", s.code, s.Log())
	default:
	}
	_, err := s.Caller("").Send(context.Background(), "GET /healthz", nil)
	return err == nil
}

// Caller sends requests to the server, with a token unless that is empty.
func (s *Server) Caller(token string) Caller { return Caller{URL: s.URL, Token: token} }

// Kill ends the server with SIGKILL.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Kill()
		<-s.exited
	}
}

// Stop asks the server to end with SIGTERM, and returns its exit code.
func (s *Server) Stop() int {
	s.t.Helper()
	if err := s.process.Signal(syscall.SIGTERM); err != nil {
		s.t.Fatal(err)
	}
	<-s.exited
	return s.code
}

// PID is the process's id.
func (s *Server) PID() int { return s.process.Pid }

// Log is all that the server has logged.
func (s *Server) Log() string {
	text, _ := os.ReadFile(s.logFile)
	return string(text)
}
