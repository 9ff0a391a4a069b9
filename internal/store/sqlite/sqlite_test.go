package sqlite_test

import (
	"os"
	"path/filepath"
	"testing"

	"digitduel/internal/store/sqlite"
	"digitduel/internal/store/storetest"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func TestConformance(t *testing.T) {
	storetest.Run(t, testkit.SQLite)
	storetest.RunUpgrades(t, testkit.EmptySQLite)
}

func TestTheDirectoryMayHaveAnyName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my données #1 100%41")
	testkit.Database{Dir: dir}.Open(t)
	if _, err := os.Stat(filepath.Join(dir, sqlite.FileName)); err != nil {
		t.Error(err)
	}
}
