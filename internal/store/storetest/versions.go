package storetest

import (
	"fmt"
	"path/filepath"
	"testing"

	"digitduel/internal/store"
	"digitduel/test/testkit"
)

const oldVersions = `select version_id from goose_db_version order by id`

// RunUpgrades has the tests that begin with no tables. Most are of goose's default table, in which
// the first release kept its version, and other programs keep theirs.
func RunUpgrades(t *testing.T, empty func(testing.TB) testkit.Database) {
	for name, test := range map[string]func(*fixture){
		"another program at version 1 is left alone":        func(f *fixture) { besideAnotherProgram(f, 1) },
		"another program at a high version is left alone":   func(f *fixture) { besideAnotherProgram(f, 20240101) },
		"the first release is shut out of an upgrade":       firstReleaseIsShutOut,
		"a table shared with the first release is not ours": sharedTableIsLeftAlone,
		"an upgrade that stops halfway finishes next time":  stoppedUpgradeFinishes,
		"instances that start together migrate once":        instancesStartTogether,
		"format 1's hands and cards are in the views":       func(f *fixture) { viewsHaveTheRowsOfTheTables(f, "1") },
		"format 2's hands and cards are in the views":       func(f *fixture) { viewsHaveTheRowsOfTheTables(f, "2") },
		"a removal of the last release is still one":        removalsSurviveTheUpgrade,
		"a member of the last release keeps their matches":  membersKeepTheirMatches,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := empty(t)
			test(&fixture{T: t, db: db, sql: db.SQL(t)})
		})
	}
}

func besideAnotherProgram(f *fixture, version int) {
	f.db.Exec(f.T, fmt.Sprintf(`create table goose_db_version (id integer, version_id bigint, is_applied boolean, tstamp timestamp);
		insert into goose_db_version values (1, 0, true, current_timestamp), (2, %d, true, current_timestamp)`, version))
	f.db.Open(f.T)
	f.Store = f.db.Open(f.T)
	f.holds(f.newMatch())
	f.equal(f.column(oldVersions), []string{"0", fmt.Sprint(version)})
}

// restoreFirstRelease fills the database, and returns a check that it has been upgraded with nothing lost.
func (f *fixture) restoreFirstRelease() (upgrade func()) {
	f.db.Restore(f.T, filepath.Join(testkit.Root(), "test", "released", "stored", "1"))
	matches := f.column(`select id from matches order by id`)
	return func() {
		f.db.Open(f.T)
		f.Store = f.db.Open(f.T)
		f.equal(f.column(`select id from matches order by id`), matches)
		f.holds(f.newMatch())
	}
}

func firstReleaseIsShutOut(f *fixture) {
	f.restoreFirstRelease()()
	f.equal(f.column(oldVersions), []string{"0", "1", "2"})
}

func sharedTableIsLeftAlone(f *fixture) {
	upgrade := f.restoreFirstRelease()
	f.db.Exec(f.T, `insert into goose_db_version (version_id, is_applied) values (20240101, true)`)
	upgrade()
	f.equal(f.column(oldVersions), []string{"0", "1", "20240101"})
}

func stoppedUpgradeFinishes(f *fixture) {
	upgrade := f.restoreFirstRelease()
	f.db.Exec(f.T, `create table uptime (in_the_way integer)`) // of migration 2, after most of its work
	if _, err := store.Open(f.Context(), f.db.Config()); err == nil {
		f.Fatal("the upgrade did not stop")
	}
	f.equal(f.column(oldVersions), []string{"0", "1"}) // so the first release can still be used
	f.db.Exec(f.T, `drop table uptime`)
	upgrade()
	f.equal(f.column(oldVersions), []string{"0", "1", "2"})
}
