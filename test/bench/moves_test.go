package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"digitduel/test/testkit"
)

const (
	clients = "32"
	seconds = "10"
	matches = 1000
)

// A result is one run's figures. The times are in milliseconds.
type result struct{ rate, p50, p99, megabytes float64 }

// BenchmarkMoves alternates pgbench and the server on one Postgres with default
// settings, three times, each on new tables, and compares the medians.
func BenchmarkMoves(b *testing.B) {
	wrk, cluster := testkit.Need(b, "wrk"), testkit.StartCluster(b)
	var floors, servers []result
	for run := 1; run <= 3; run++ {
		floors, servers = append(floors, floor(b, cluster)), append(servers, moves(b, cluster, wrk))
		f, s := floors[run-1], servers[run-1]
		b.Logf("run %d: floor %.0f/s; server %.0f/s (p50 %.1f ms, p99 %.1f ms, %.0f MB); ratio %.2f",
			run, f.rate, s.rate, s.p50, s.p99, s.megabytes, s.rate/f.rate)
	}
	f, s := median(floors), median(servers)
	report(b, map[string]float64{
		"floor-moves/s": f.rate, "moves/s": s.rate, "ratio": s.rate / f.rate, "p50-ms": s.p50, "p99-ms": s.p99, "peak-MB": s.megabytes,
	})
}

func median(results []result) result {
	slices.SortFunc(results, func(a, b result) int { return int(a.rate - b.rate) })
	return results[len(results)/2]
}

// emptyDatabase also takes a checkpoint, so that no run pays for the one before.
func emptyDatabase(b *testing.B, cluster *testkit.Cluster) testkit.Database {
	db := testkit.NewDatabase(b, cluster.URL)
	db.Exec(b, "checkpoint")
	return db
}

// truncate empties a run's tables, or autovacuum would work on them during the next.
func truncate(b *testing.B, db testkit.Database) {
	db.Exec(b, "drop schema public cascade")
}

func floor(b *testing.B, cluster *testkit.Cluster) (r result) {
	db := emptyDatabase(b, cluster)
	defer truncate(b, db)
	schema, err := os.ReadFile("testdata/floor-schema.sql")
	ok(b, err)
	db.Exec(b, string(schema))
	output := run(b, testkit.PostgresProgram(b, "pgbench"), "-n", "-M", "prepared", "-c", clients, "-j", "2", "-T", seconds, "-f", "testdata/floor-move.sql", db.URL)
	scan(b, output, "tps =", &r.rate)
	return r
}

func moves(b *testing.B, cluster *testkit.Cluster, wrk string) result {
	db := emptyDatabase(b, cluster)
	defer truncate(b, db)
	server := testkit.StartServer(b, "DATABASE_URL="+db.URL, "RATE_LIMIT=0")
	defer server.Kill()
	c := connect(b, server)
	var ids strings.Builder
	for _, match := range longMatches(b, c, matches) {
		fmt.Fprintln(&ids, match.ID)
	}
	file := filepath.Join(b.TempDir(), "matches")
	ok(b, os.WriteFile(file, []byte(ids.String()), 0o600))
	time.Sleep(warmUp)

	output := run(b, wrk, "-t2", "-c"+clients, "-d"+seconds+"s", "-s", "testdata/moves.lua", server.URL, "--", c.Token(), file)
	var answered, micros, failed, p50, p99, stored float64
	scan(b, output, "result:", &answered, &micros, &failed, &p50, &p99)
	ok(b, db.SQL(b).QueryRow(`select count(*) from events where type = 'move'`).Scan(&stored))
	if failed > 0 || stored < answered {
		b.Fatalf("%.0f moves were answered and %.0f stored; %.0f requests failed", answered, stored, failed)
	}
	return result{rate: answered / micros * 1e6, p50: p50 / 1000, p99: p99 / 1000, megabytes: megabytes(b, server, "VmHWM")}
}
