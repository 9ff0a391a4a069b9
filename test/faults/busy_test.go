package faults

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

var host = game.Caller{Owner: rules.Owner{1}}

// startInstance runs an instance on the real clock, and returns a check that it has had no outage since.
func startInstance(t *testing.T, db store.Store) (_ *app.App, wantNoOutage func()) {
	instance := app.Start(app.Config{Store: db, Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(instance.Stop)
	var began time.Time
	testkit.Eventually(t, "the instance is up", func() (known bool) {
		began, known = instance.Uptime.UpSince()
		return known
	})
	return instance, func() {
		t.Helper()
		if since, known := instance.Uptime.UpSince(); !known || !since.Equal(began) {
			t.Errorf("there was an outage: up since %v, not %v; ready: %v", since, began, instance.Uptime.Ready())
		}
	}
}

// createMatches makes matches with a clock, or with none for 0 seconds.
func createMatches(t *testing.T, service *game.Service, n, seconds int) []*game.Match {
	setup := game.Setup{Players: twoPlayers.Players, Options: rules.Defaults()}
	setup.Options.TurnSeconds = seconds
	matches := make([]*game.Match, n)
	var group errgroup.Group
	group.SetLimit(200)
	for i := range matches {
		group.Go(func() error {
			created, err := service.Create(t.Context(), host, setup)
			matches[i] = created.Match
			return err
		})
	}
	must(t, group.Wait())
	return matches
}

// slowDeletions makes deleting a match take a while. SQLite cannot sleep, so it computes for
// about 10 ms, which under the race detector is far less work.
func slowDeletions(t *testing.T, db testkit.Database) {
	if db.URL != "" {
		db.Exec(t, `create function slow() returns trigger language plpgsql as 'begin perform pg_sleep(0.05); return old; end';
			create trigger slow before delete on matches for each row execute function slow()`)
		return
	}
	const sample = 500_000
	work := func(size time.Duration) string { return fmt.Sprintf(`select length(hex(randomblob(%d)))`, size) }
	began := time.Now()
	db.Exec(t, work(sample))
	db.Exec(t, `create trigger slow before delete on matches begin `+work(sample*10*time.Millisecond/time.Since(began))+`; end`)
}

func TestSlowBeingBusyIsNoOutage(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		opened := db.Open(t)
		slowDeletions(t, db)
		instance, wantNoOutage := startInstance(t, opened)
		matches := createMatches(t, instance.Game, 1001, 0)

		// The store is called directly, so that the queues are longer than a heartbeat may wait.
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		var calls sync.WaitGroup
		for _, m := range matches[1:] {
			calls.Go(func() { _, _ = opened.Delete(ctx, game.MatchVersion{ID: m.ID, Version: m.Version}, time.Now()) })
			calls.Go(func() {
				for ctx.Err() == nil {
					_, _ = opened.List(ctx, game.MatchFilter{Owner: host.Owner, Before: uuid.Max, Limit: 50})
				}
			})
		}
		time.Sleep(time.Second)
		if _, err := instance.Game.Skip(t.Context(), matches[0].ID, host, game.Guard{}); err != nil {
			t.Errorf("a move failed: %v", err)
		}
		calls.Wait()
		wantNoOutage()
	})
}

// slowCommits has Postgres take a given time for each change.
const slowCommits = `
create function slow() returns trigger language plpgsql as
    'begin perform pg_sleep(%f * (select count(distinct match_id) from added)); return null; end';
create trigger slow after insert on events referencing new table as added for each statement execute function slow()`

// The short form has fewer matches on a slower store, and waits for one timeout in each. The
// long one waits until all have ended.
func TestSlowABacklogOfDeadlinesIsNoOutage(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	matches, perSecond := 2000, 250.0
	backlog := `select count(*) from matches m where not exists (select from events where match_id = m.id and type = 'move')`
	if skip.Long() {
		matches, perSecond, backlog = 7000, 500, `select count(*) from matches where status = 'active'`
	}
	db := testkit.Postgres(t)
	instance, wantNoOutage := startInstance(t, db.Open(t))
	createMatches(t, instance.Game, matches, 5)
	db.Exec(t, fmt.Sprintf(slowCommits, 1/perSecond))

	began, latest := time.Now(), 0
	for count(t, db, backlog) > 0 {
		if time.Since(began) > 5*time.Minute {
			t.Fatal("the backlog does not drain")
		}
		latest = max(latest, count(t, db, `select coalesce(extract(epoch from now() - min(due_at)), 0)::int from matches`))
		time.Sleep(500 * time.Millisecond)
	}
	t.Logf("%d timeouts in %v, up to %d seconds late", count(t, db, `select count(*) from events where type = 'move'`), time.Since(began), latest)
	if restarts := count(t, db, `select count(*) from events where type = 'clock_restarted'`); restarts > 0 {
		t.Errorf("%d clocks restarted", restarts)
	}
	wantNoOutage()
}
