package faults

import (
	"cmp"
	"flag"
	"testing"
	"time"

	"digitduel/test/crowd"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

var movesFlag = flag.Int("moves", 0, "give the TestFaultsOn tests their long form, with this many moves each")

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
	series        int // in each round
	cuts, kills   int // in each series; a cut loses an answer of Postgres
	crowd         crowd.Config
	toolPause     time.Duration
	long          bool
}

var (
	smallCrowd = crowd.Config{Fast: 6, Sets: 1, Rest: 500 * time.Millisecond}

	shortRun = size{rounds: 1, moves: 500, series: 1, cuts: 2, kills: 2, crowd: smallCrowd, toolPause: 30 * time.Millisecond}
	slowRun  = size{rounds: 1, moves: 1000, series: 2, cuts: 4, kills: 3, crowd: smallCrowd, toolPause: 30 * time.Millisecond}
)

// sizeOr returns the long size if that was asked for, with its rounds in proportion to its moves.
func sizeOr(t *testing.T, long size) size {
	if !skip.Long() && *movesFlag == 0 {
		t.Parallel() // most of a short run is spent waiting for clocks
		return shortRun
	}
	moves := cmp.Or(*movesFlag, long.moves)
	long.rounds, long.moves, long.long = max(1, long.rounds*moves/long.moves), moves, true
	return long
}

func TestFaultsOnPostgres(t *testing.T) {
	size := sizeOr(t, size{rounds: 25, moves: 1_000_000, series: 4, cuts: 4, kills: 5, crowd: crowd.Config{Fast: 128, Sets: 4}})
	runOnPostgres(t, size, size.long)
}

func TestSlowEveryFaultOnPostgres(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	size := slowRun
	size.crowd.Sets = 2 // for both kinds of room
	runOnPostgres(t, size, true)
}

// A long run's round has 42 faults. Most are in one instance, and those of the whole service come together,
// because clocks run out and bots move only if an instance stays up for some seconds. The faults that
// last until a request has run out of time come only with everyFault.
func runOnPostgres(t *testing.T, size size, everyFault bool) {
	cluster := testkit.StartCluster(t)
	proxies := []*proxy{startProxy(t, cluster.URL), startProxy(t, cluster.URL)}
	r := startRun(t, size, testkit.Database{URL: cluster.URL}, testkit.Database{URL: proxies[0].url}, testkit.Database{URL: proxies[1].url})
	r.repeat(func(round int) {
		one, other := round%2, 1-round%2
		for range size.series {
			r.awaitShareOfMoves()
			for range size.cuts {
				r.loseAnswer(proxies[one])
			}
			r.killInSeries(one)
		}
		if everyFault {
			r.mute(one, proxies[one])
			r.kill(other)
		}
		r.kill(one, other)
		if everyFault {
			r.freeze(cluster)
			r.crash(cluster)
		}
		r.crash(cluster, one)
	})
	r.finish()
}

func TestFaultsOnSQLite(t *testing.T) {
	runOnSQLite(t, sizeOr(t, size{rounds: 1, moves: 100_000, series: 20, kills: 5, crowd: crowd.Config{Fast: 64, Sets: 2}}))
}

// With one instance every kill is an outage, so each round ends with a time that has none.
func runOnSQLite(t *testing.T, size size) *faultRun {
	db := testkit.EmptySQLite(t)
	r := startRun(t, size, db, db)
	r.repeat(func(int) {
		for range size.series {
			r.awaitShareOfMoves()
			r.killInSeries(0)
		}
		r.awaitEveryScenario(r.crowd.Completed())
	})
	r.finish()
	return r
}
