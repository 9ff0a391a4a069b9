package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func runImport(t *testing.T, from, to testkit.Database) (output string, succeeded bool) {
	cmd := testkit.Command(t, "server", "DATABASE_URL="+to.URL)
	cmd.Args = append(cmd.Args, "-import-sqlite", from.Dir)
	printed, err := cmd.CombinedOutput()
	return string(printed), err == nil
}

func contents(t *testing.T, dir string) map[string][]byte {
	entries, err := os.ReadDir(dir)
	ok(t, err)
	files := map[string][]byte{}
	for _, entry := range entries {
		files[entry.Name()] = testkit.ReadFile(t, filepath.Join(dir, entry.Name()))
	}
	return files
}

func count(t *testing.T, db testkit.Database, table string) (rows int) {
	ok(t, db.SQL(t).QueryRow(`select count(*) from `+table).Scan(&rows))
	return rows
}

func TestAnImportTakesAllOrNothingAndLeavesItsSource(t *testing.T) {
	t.Parallel()
	from, to := testkit.EmptySQLite(t), testkit.EmptyPostgres(t)
	refused := func(cause string) {
		t.Helper()
		if output, succeeded := runImport(t, from, to); succeeded || !strings.Contains(output, cause) {
			t.Errorf("want a failure with %q, got:\n%s", cause, output)
		}
	}
	refused("no database to import")

	old := testkit.StartServer(t, from.Env()...)
	player, err := client.Connect(t.Context(), client.Config{URLs: []string{old.URL}})
	ok(t, err)
	entry, err := player.Create(t.Context(), wire.CreateMatchRequest{Players: []string{`a\N"\`, "李雷"}, Seed: new(`\.`)})
	ok(t, err)
	refused("stop its server first")
	equal(t, count(t, to, "matches"), 0)

	old.Kill() // which leaves the match in the write-ahead log
	before := contents(t, from.Dir)
	early := testkit.StartServer(t, to.Env()...)
	refused("stop its servers first")
	early.Kill()
	to.Exec(t, `alter table participants add constraint in_the_way check (false)`)
	refused("copying participants")
	equal(t, count(t, to, "matches"), 0)
	to.Exec(t, `alter table participants drop constraint in_the_way`)

	if output, succeeded := runImport(t, from, to); !succeeded || !regexp.MustCompile(`events +3 rows`).MatchString(output) {
		t.Fatal(output)
	}
	refused("not empty")
	equal(t, contents(t, from.Dir), before)

	server := testkit.StartServer(t, "DATABASE_URL="+to.URL, "DATA_DIR="+from.Dir)
	equal(t, strings.Contains(server.Log(), "-import-sqlite"), true)
	withoutSQLite := testkit.StartServer(t, "DATABASE_URL="+to.URL)
	withoutSQLite.Kill()
	equal(t, strings.Contains(withoutSQLite.Log(), "-import-sqlite"), false)
	player, err = client.Connect(t.Context(), client.Config{URLs: []string{server.URL}, Token: player.Token()})
	ok(t, err)
	match, err := player.Match(t.Context(), entry.Match.ID)
	ok(t, err)
	equal(t, match, entry.Match)
}

func TestAnImportNoticesAnIdleServerOfTheFirstRelease(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		skip.Because(t, "locks are not looked at on Windows")
	}
	from := testkit.EmptySQLite(t)
	from.Restore(t, filepath.Join(testkit.Root(), "test/released/stored/1"))
	_, err := from.SQL(t).Exec(`pragma journal_mode = wal; select * from matches`) // and stays open, with no heartbeat
	ok(t, err)
	if output, succeeded := runImport(t, from, testkit.EmptyPostgres(t)); succeeded || !strings.Contains(output, "stop its server first") {
		t.Error(output)
	}
}

func TestARefusedImportDoesNotUpgradeItsTarget(t *testing.T) {
	t.Parallel()
	from, to := testkit.EmptySQLite(t), testkit.EmptyPostgres(t)
	from.Open(t).Close()
	to.Restore(t, filepath.Join(testkit.Root(), "test/released/stored/1"))
	if output, succeeded := runImport(t, from, to); succeeded || !strings.Contains(output, "not empty") {
		t.Error(output)
	}
	equal(t, to.Upgraded(t), false)
}
