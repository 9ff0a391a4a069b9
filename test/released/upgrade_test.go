package released

import (
	"testing"
	"time"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestSlowAnUpgradeThatIsKilledLosesNothing(t *testing.T) {
	skip.UnlessSlow(t, "kills during an upgrade")
	t.Parallel()
	for _, format := range []string{"1", "2"} {
		t.Run("format "+format, func(t *testing.T) {
			t.Parallel()
			testkit.OnEmptyStores(t, func(t *testing.T, db testkit.Database) { killUpgrade(t, db, format) })
		})
	}
}

// The kills come later and later, so some fall within a migration, until one is too late.
func killUpgrade(t *testing.T, db testkit.Database, format string) {
	count := func(from string) (n int) {
		ok(t, db.SQL(t).QueryRow(`select count(*) from `+from).Scan(&n))
		return n
	}
	matches, events := db.RestoreGrown(t, format, 2000)
	hands, cards, kills := count("hands"), count("skip_cards"), 0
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
	if count("hands") < hands || count("skip_cards") < cards {
		t.Errorf("there are %d of %d hands and %d of %d Skip cards", count("hands"), hands, count("skip_cards"), cards)
	}
	if unfilled := count(`matches m where options ->> 'wins_needed' is null or play ->> 'game' is null or revision < version
		or not exists (select 1 from participants where match_id = m.id)`); unfilled > 0 {
		t.Errorf("%d matches were not upgraded:\n%s", unfilled, server.Log())
	}
}
