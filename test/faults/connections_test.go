package faults

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/test/skip"
	"digitduel/test/testkit"
)

var readiness = request{path: "/readyz"}

// keepReading has many clients read the match until stop is called, which counts those not served.
func (s *site) keepReading() (stop func() (failed int64)) {
	ctx, cancel := context.WithCancel(s.t.Context())
	var readers sync.WaitGroup
	var failed atomic.Int64
	for i := range 32 {
		path := s.path + []string{"", "/events"}[i%2] // reads of the log are not grouped, and so fill the pool
		readers.Go(func() {
			for ctx.Err() == nil {
				if s.send(request{path: path}).Status != http.StatusOK {
					failed.Add(1)
				}
			}
		})
	}
	return func() int64 {
		cancel()
		readers.Wait()
		return failed.Load()
	}
}

func count(t *testing.T, db testkit.Database, query string) (n int) {
	t.Helper()
	conn := db.SQL(t)
	must(t, conn.QueryRowContext(t.Context(), query).Scan(&n))
	must(t, conn.Close())
	return n
}

// connections counts the server's connections that meet a condition.
func connections(t *testing.T, db testkit.Database, condition string) int {
	t.Helper()
	return count(t, db, `select count(*) from pg_stat_activity
		where datname = current_database() and application_name = 'digitduel' and `+condition)
}

func TestSlowMutedConnectionsAreReplaced(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	for _, pool := range []string{"busy", "just used", "idle"} {
		t.Run(pool, func(t *testing.T) {
			t.Parallel()
			db := testkit.Postgres(t)
			proxy := startProxy(t, db.URL)
			s := startSite(t, proxy.url)
			stop := s.keepReading()
			defer stop()
			testkit.Eventually(t, "the pool has filled", func() bool { return connections(t, db, "true") >= 9 })
			if pool != "busy" {
				stop()
			}
			if pool == "idle" {
				time.Sleep(1500 * time.Millisecond)
			}
			proxy.mute()
			muted := time.Now()

			// A request may be lost with its connection, but not one after another on each of them.
			var all sync.WaitGroup
			for _, r := range []request{s.move(), {path: s.path}} {
				all.Go(func() {
					for range 2 {
						if s.send(r).Status == http.StatusOK {
							return
						}
					}
					t.Errorf("%s failed twice", r.path)
				})
			}
			all.Wait()
			s.retry(readiness)
			testkit.Eventually(t, "the server listens again", func() bool {
				return connections(t, db, fmt.Sprintf(`query like 'listen%%' and query_start > '%s'`, muted.Add(time.Second).Format(time.RFC3339Nano))) > 0
			})
			t.Logf("moves, reads, /readyz and LISTEN were back after %v", time.Since(muted))
			s.wantStored(1, 1)
		})
	}
}

func TestSlowReadsLeaveWritesTheirConnections(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	cluster := testkit.StartCluster(t)
	admin := testkit.Database{URL: cluster.URL}
	admin.Exec(t, `create role player login connection limit 6; grant create on schema public to player`)
	s := startSite(t, strings.Replace(cluster.URL, "postgres@", "player@", 1))

	stop := s.keepReading()
	must(t, cluster.Crash())
	must(t, cluster.Start())
	s.retry(readiness)
	stop()

	stop = s.keepReading()
	for range 20 {
		match, err := s.player.Create(t.Context(), twoPlayers)
		must(t, err)
		path := "/v1/matches/" + match.Match.ID.String()
		for _, r := range []request{{path + "/skips", "{}"}, readiness} {
			if a := s.send(r); a.Status != http.StatusOK {
				t.Errorf("%s: %s", r.path, a)
			}
		}
	}
	if failed := stop(); failed > 0 {
		t.Errorf("%d reads failed instead of waiting their turn", failed)
	}
	testkit.Eventually(t, "the server listens again", func() bool { return connections(t, admin, `query like 'listen%'`) > 0 })
}

func TestSlowWithNoConnectionAllowedTheServerIsNotReady(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	cluster := testkit.StartCluster(t)
	admin := testkit.Database{URL: cluster.URL}
	admin.Exec(t, `create role player login; grant create on schema public to player`)
	startSite(t, strings.Replace(cluster.URL, "postgres@", "player@", 1)).checkOutage(func() (end func()) {
		admin.Exec(t, `alter role player connection limit 0`)
		admin.Exec(t, `select pg_terminate_backend(pid, 10000) from pg_stat_activity where usename = 'player'`)
		return func() { admin.Exec(t, `alter role player connection limit -1`) }
	})
}

func TestSlowARetryIsNotAnsweredBeforeTheStandbyHasTheMove(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	db := testkit.Database{URL: testkit.StartCluster(t).URL}
	s := startSite(t, db.URL)
	requireStandby := func(name string) {
		db.Exec(t, `alter system set synchronous_standby_names = '`+name+`'`)
		db.Exec(t, `select pg_reload_conf()`)
	}
	// Sleeping in the commit lets it be made with no heartbeat stuck ahead of it.
	db.Exec(t, `create function slow() returns trigger language plpgsql as 'begin perform pg_sleep(1.5); return new; end';
		create trigger slow before insert on events for each row when (new.idempotency_key is not null) execute function slow()`)
	answered := s.begin(s.move())
	testkit.Eventually(t, "the commit has begun", func() bool { return connections(t, db, `wait_event = 'PgSleep'`) > 0 })
	requireStandby("absent")
	if a := <-answered; !unavailable(a) {
		t.Fatalf("the move got %s, want 503", a)
	}
	testkit.Eventually(t, "the move is on the primary", func() bool { return count(t, db, `select count(*) from events where type = 'move'`) == 1 })
	s.wantUnavailable(s.move(), readiness)

	requireStandby("")
	if a := s.retry(s.move()); !a.Replayed() {
		t.Errorf("the move was not replayed: %s", a)
	}
	s.wantStored(1, 1)
}
