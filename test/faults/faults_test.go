package faults

import (
	"testing"
	"time"

	"digitduel/test/crowd"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A size says how long a run is. It has rounds until it has both its rounds and its moves.
type size struct {
	rounds, moves int
	series        int // of kills, in each round
	crowd         crowd.Config
}

var shortRun = size{rounds: 1, moves: 1000, series: 2, crowd: crowd.Config{Fast: 6, Rest: 200 * time.Millisecond, Groups: 1}}

func sizeOr(t *testing.T, long size) size {
	if skip.Long() {
		return long
	}
	t.Parallel() // most of a short run is spent waiting for clocks
	return shortRun
}

// A long run's round has 42 faults. Most are in one instance, and those of the whole service come together,
// because clocks run out and bots move only if an instance stays up for some seconds.
func TestFaultsOnPostgres(t *testing.T) {
	size := sizeOr(t, size{rounds: 25, moves: 1_000_000, series: 4, crowd: crowd.Config{Fast: 128, Groups: 4}})
	cluster := testkit.StartCluster(t)
	proxies := []*proxy{startProxy(t, cluster.URL), startProxy(t, cluster.URL)}
	r := startRun(t, size, testkit.Database{URL: cluster.URL}, testkit.Database{URL: proxies[0].url}, testkit.Database{URL: proxies[1].url})
	r.repeat(func(round int) {
		one, other := round%2, 1-round%2
		for range size.series {
			r.awaitShareOfMoves()
			for range 4 {
				r.loseAnswer(proxies[one])
			}
			r.killInSeries(one)
		}
		r.mute(one, proxies[one])
		r.kill(other)
		r.kill(one, other)
		r.freeze(cluster)
		r.crash(cluster)
		r.crash(cluster, one)
	})
	r.finish()
}

// With one instance every kill is an outage, so each round ends with a time that has none.
func TestFaultsOnSQLite(t *testing.T) {
	size := sizeOr(t, size{rounds: 1, moves: 100_000, series: 20, crowd: crowd.Config{Fast: 64, Groups: 2}})
	db := testkit.Database{Dir: t.TempDir()}
	r := startRun(t, size, db, db)
	r.repeat(func(int) {
		for range size.series {
			r.awaitShareOfMoves()
			r.killInSeries(0)
		}
		r.awaitEveryScenario(r.crowd.Completed())
	})
	r.finish()
}
