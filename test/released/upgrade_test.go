package released

import (
	"testing"
	"time"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// The kills come later and later, so some fall within the migration, until one is too late.
func TestSlowAnUpgradeThatIsKilledLosesNothing(t *testing.T) {
	skip.UnlessSlow(t, "kills during an upgrade")
	t.Parallel()
	testkit.OnEmptyStores(t, func(t *testing.T, db testkit.Database) {
		matches, events := db.RestoreGrown(t, 2000)
		kills := 0
		for after := 10 * time.Millisecond; !db.Upgraded(t); after += after / 3 {
			if after > time.Minute {
				t.Fatal("the upgrade never finishes")
			}
			db.KillDuringStart(t, after)
			kills++
		}
		server := testkit.StartServer(t, db.Env()...)
		if nowMatches, nowEvents := db.Count(t); nowMatches != matches || nowEvents < events || kills < 2 {
			t.Errorf("after %d kills there are %d of %d matches and %d of %d events", kills, nowMatches, matches, nowEvents, events)
		}
		var unfilled int
		ok(t, db.SQL(t).QueryRow(`select count(*) from matches m
			where options ->> 'wins_needed' is null or not exists (select 1 from participants where match_id = m.id)`).Scan(&unfilled))
		if unfilled > 0 {
			t.Errorf("%d matches were not upgraded:\n%s", unfilled, server.Log())
		}
	})
}
