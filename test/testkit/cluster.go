package testkit

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"digitduel/test/skip"
)

// A Cluster is a Postgres server made from the installed binaries.
type Cluster struct {
	// URL is that of the database "postgres", as a superuser.
	URL string

	bin, dir, addr string
	settings       []string
	server         *exec.Cmd
}

// StartCluster runs a Postgres with default settings, and so full durability, that
// a test has to itself and may crash.
func StartCluster(t testing.TB) *Cluster {
	t.Helper()
	c, err := newCluster(postgresBin(t))
	t.Cleanup(c.remove)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// postgresBin finds the directory of the binaries, which Debian keeps off PATH.
func postgresBin(t testing.TB) string {
	t.Helper()
	if path, err := exec.LookPath("initdb"); err == nil {
		path, err = filepath.EvalSymlinks(path)
		if err == nil {
			return filepath.Dir(path)
		}
	}
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if len(found) == 0 {
		skip.Missing(t, "Postgres is not installed (no initdb on PATH or in /usr/lib/postgresql)")
	}
	return filepath.Dir(slices.Max(found))
}

func newCluster(bin string, settings ...string) (c *Cluster, err error) {
	c = &Cluster{bin: bin, addr: freeAddr(), settings: settings}
	c.URL = "postgres://postgres@" + c.addr + "/postgres?sslmode=disable"
	c.dir, err = os.MkdirTemp("", "digitduel-pg-")
	if err != nil {
		return c, err
	}
	original.Do(func() { original.dir, original.err = initCluster(bin) })
	if original.err != nil {
		return c, original.err
	}
	data := filepath.Join(c.dir, "data")
	if err := errors.Join(os.CopyFS(data, os.DirFS(original.dir)), os.Chmod(data, 0o700), giveToPostgres(data)); err != nil {
		return c, err
	}
	return c, c.Start()
}

// original is the data directory that all of a package's clusters are copies of.
var original struct {
	sync.Once
	dir string
	err error
}

func initCluster(bin string) (dataDir string, err error) {
	c := &Cluster{bin: bin}
	c.dir, err = os.MkdirTemp("", "digitduel-pg-")
	if err != nil {
		return "", err
	}
	AtExit(c.remove)
	return filepath.Join(c.dir, "data"), c.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
}

// PostgresProgram returns the path of one of Postgres's programs.
func PostgresProgram(t testing.TB, name string) string {
	t.Helper()
	return filepath.Join(postgresBin(t), name)
}

func (c *Cluster) command(program string, args ...string) (*exec.Cmd, error) {
	cmd := exec.Command(filepath.Join(c.bin, program), args...)
	cmd.Dir = c.dir
	killWithTest(cmd)
	return cmd, dropRoot(cmd)
}

func (c *Cluster) run(program string, args ...string) error {
	cmd, err := c.command(program, args...)
	if err != nil {
		return err
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// Start runs the server, and returns when it takes queries.
func (c *Cluster) Start() error {
	host, port, _ := net.SplitHostPort(c.addr)
	server, err := c.command("postgres", append([]string{"-D", "data", "-h", host, "-p", port, "-k", ""}, c.settings...)...)
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(c.dir, "log"))
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }()
	server.Stderr = log
	if err := server.Start(); err != nil {
		return err
	}
	c.server = server
	for giveUp := time.Now().Add(time.Minute); time.Now().Before(giveUp); time.Sleep(20 * time.Millisecond) {
		err = execute(c.URL, "select")
		if err == nil {
			return nil
		}
	}
	said, _ := os.ReadFile(log.Name())
	return fmt.Errorf("postgres did not start: %w\n%s", err, said)
}

// Crash stops the server in immediate mode: with no checkpoint, so that the next
// start has to recover from the WAL.
func (c *Cluster) Crash() error {
	if c.server == nil {
		return nil
	}
	// Wait here, not in pg_ctl, which would poll for a child that only we can reap.
	if err := c.run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "--no-wait"); err != nil {
		return errors.Join(err, c.server.Process.Kill())
	}
	_ = c.server.Wait()
	c.server = nil
	return nil
}

// RestartAsStandby leaves the server with its data, but in recovery and with no primary.
func (c *Cluster) RestartAsStandby() error {
	if err := errors.Join(c.Crash(), os.WriteFile(filepath.Join(c.dir, "data", "standby.signal"), nil, 0o644)); err != nil {
		return err
	}
	return c.Start()
}

func (c *Cluster) remove() {
	_ = c.Crash()
	_ = os.RemoveAll(c.dir)
}

func execute(url, statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close(ctx) }()
	_, err = conn.Exec(ctx, statement)
	return err
}
