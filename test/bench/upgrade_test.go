package bench

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// BenchmarkUpgrade times the start of a server on 100,000 matches of format 1, and on
// SQLite also their import into Postgres, with the importer's peak memory.
func BenchmarkUpgrade(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		matches, events := db.RestoreGrown(b, "1", 100_000)
		figures := map[string]float64{"matches": float64(matches), "events": float64(events)}
		if db.URL == "" {
			importer := testkit.Command(b, "server", "DATABASE_URL="+testkit.StartCluster(b).URL)
			importer.Args = append(importer.Args, "-import-sqlite", db.Dir)
			began := time.Now()
			ok(b, importer.Start())
			done := make(chan error)
			go func() { done <- importer.Wait() }()
			for running := true; running; {
				select {
				case err := <-done:
					ok(b, err)
					running = false
				case <-time.After(100 * time.Millisecond):
					figures["import-MB"] = max(figures["import-MB"], peakMegabytes(importer.Process.Pid))
				}
			}
			figures["import-s"] = time.Since(began).Seconds()
		}
		testkit.Build(b, "server")
		began := time.Now()
		testkit.StartServer(b, db.Env()...)
		figures["upgrade-s"] = time.Since(began).Seconds()
		report(b, figures)
	})
}

// peakMegabytes is 0 for a process that has just ended.
func peakMegabytes(pid int) (kibibytes float64) {
	status, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/status"))
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}
