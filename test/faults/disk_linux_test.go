package faults

import (
	"crypto/rand"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"digitduel/internal/uptime"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// smallDisk mounts a disk that Postgres's user owns, and returns a way to fill it.
func smallDisk(t *testing.T) (dir string, fill func() (free func())) {
	dir, err := os.MkdirTemp("", "digitduel-disk-") // t.TempDir is closed to other users
	must(t, err)
	t.Cleanup(func() { _ = os.Remove(dir) })
	if err := unix.Mount("tmpfs", dir, "tmpfs", 0, "size=24m,uid=65534,mode=700"); err != nil {
		skip.Because(t, "a full disk needs the right to mount a tmpfs: "+err.Error())
	}
	t.Cleanup(func() { _ = unix.Unmount(dir, unix.MNT_DETACH) })
	filler := filepath.Join(dir, "filler")
	return dir, func() func() {
		if err := os.WriteFile(filler, make([]byte, 24<<20), 0o600); !errors.Is(err, unix.ENOSPC) {
			t.Fatalf("filling the disk: %v", err)
		}
		return func() { must(t, os.Remove(filler)) }
	}
}

func TestSlowAFullDiskUnderPostgres(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	dir, fill := smallDisk(t)
	db := testkit.Database{URL: testkit.StartCluster(t).URL}
	// The WAL stays where there is room, since Postgres stops when that is full.
	db.Exec(t, `create tablespace small location '`+dir+`'`)
	db.Exec(t, `alter database postgres set default_tablespace = small`)
	startSiteOn(t, db).checkDiskFault(fill)
}

func TestAFullDiskUnderSQLite(t *testing.T) {
	t.Parallel()
	dir, fill := smallDisk(t)
	startSiteOn(t, testkit.Database{Dir: dir}).checkDiskFault(fill)
}

// A disk with open files cannot be remounted read-only, but a limit on their size fails writes as well.
func TestADiskThatTakesNoWritesUnderSQLite(t *testing.T) {
	t.Parallel()
	s := startSiteOn(t, testkit.SQLite(t))
	s.checkDiskFault(func() func() {
		var old unix.Rlimit
		must(t, unix.Prlimit(s.server.PID(), unix.RLIMIT_FSIZE, nil, &old))
		must(t, unix.Prlimit(s.server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Max: old.Max}, nil))
		return func() { must(t, unix.Prlimit(s.server.PID(), unix.RLIMIT_FSIZE, &old, nil)) }
	})
}

// checkDiskFault checks that /readyz follows the disk, with no traffic once a write has failed.
func (s *site) checkDiskFault(fail func() (mend func())) {
	mend, matches := fail(), 1
	testkit.Eventually(s.t, "a write fails", func() bool {
		a := s.send(request{creation.path + "?" + rand.Text(), creation.body}) // so that each has its own key
		if a.Status == http.StatusCreated {
			matches++
		}
		return unavailable(a)
	})
	testkit.Eventually(s.t, "the server is not ready", func() bool { return unavailable(s.send(readiness)) })
	for range 6 {
		time.Sleep(uptime.Period)
		s.wantUnavailable(readiness)
	}
	mend()
	s.retry(readiness)
	if a := s.send(s.move()); a.Status != http.StatusOK {
		s.t.Errorf("the server is ready, but a move got %s", a)
	}
	s.wantStored(1, matches)
}
