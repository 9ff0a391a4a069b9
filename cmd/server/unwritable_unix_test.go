//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"digitduel/internal/store/sqlite"
	"digitduel/test/testkit"
)

func TestAServerThatCannotWriteItsDatabaseSaysWhoseItIs(t *testing.T) {
	t.Parallel()
	migrated := testkit.ReadFile(t, filepath.Join(testkit.SQLite(t).Dir, sqlite.FileName))
	for _, name := range []string{sqlite.FileName, sqlite.FileName + "-wal", sqlite.FileName + "-shm", "."} {
		cmd := testkit.Unprivileged(t, "server", "ADDR=127.0.0.1:0")
		dir, _ := filepath.EvalSymlinks(cmd.Dir)
		dir = filepath.Join(dir, "data")
		database, closed := filepath.Join(dir, sqlite.FileName), filepath.Join(dir, name)
		ok(t, os.Mkdir(dir, 0o777))
		ok(t, os.WriteFile(database, migrated, 0o666))
		if strings.Contains(name, "-") {
			ok(t, os.WriteFile(closed, nil, 0o666))
		}
		ok(t, os.Chmod(dir, 0o777))
		ok(t, os.Chmod(database, 0o666))
		ok(t, os.Chmod(closed, 0o555))

		var log strings.Builder
		cmd.Stderr = &log
		ok(t, cmd.Start())
		giveUp := time.AfterFunc(20*time.Second, func() { _ = cmd.Process.Kill() })
		_ = cmd.Wait()
		giveUp.Stop()
		ok(t, os.Chmod(dir, 0o777))
		_, owner, _ := strings.Cut(log.String(), closed+", which belongs to ")
		if cmd.ProcessState.ExitCode() != 1 || strings.Contains(log.String(), "serving") || !strings.Contains(owner, fmt.Sprint("uid ", os.Geteuid())) {
			t.Errorf("with %s closed, the server ends with %v:\n%s", name, cmd.ProcessState, &log)
		}
	}
}
