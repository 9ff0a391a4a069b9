package bench

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// warmUp is how long a new server gets to build the solver's tables.
const warmUp = 5 * time.Second

func connect(b *testing.B, server *testkit.Server) *client.Client {
	pool := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}
	c, err := client.Connect(b.Context(), client.Config{URLs: []string{server.URL}, HTTP: pool})
	ok(b, err)
	return c
}

func report(b *testing.B, figures map[string]float64) {
	b.ReportMetric(0, "ns/op") // the whole benchmark's time is of no interest
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}

func ok(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func run(b *testing.B, program string, args ...string) string {
	b.Helper()
	output, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		b.Fatalf("%s: %v\n%s", program, err, output)
	}
	return string(output)
}

// scan reads the values that follow a label in a program's output.
func scan(b *testing.B, output, label string, values ...any) {
	b.Helper()
	_, rest, _ := strings.Cut(output, label)
	if _, err := fmt.Sscan(rest, values...); err != nil {
		b.Fatalf("no %q: %v\n%s", label, err, output)
	}
}

// megabytes reads a server's resident memory: VmRSS for now, VmHWM for its peak.
func megabytes(b *testing.B, server *testkit.Server, field string) float64 {
	status, err := os.ReadFile(fmt.Sprint("/proc/", server.PID(), "/status"))
	ok(b, err)
	var kibibytes float64
	scan(b, string(status), field+":", &kibibytes)
	return kibibytes * 1024 / 1e6
}

func countRows(b *testing.B, db testkit.Database, from string) (rows int) {
	conn := db.SQL(b)
	defer func() { _ = conn.Close() }()
	ok(b, conn.QueryRowContext(b.Context(), `select count(*) from `+from).Scan(&rows))
	return rows
}

func percentile[T cmp.Ordered](values []T, p int) T {
	return slices.Sorted(slices.Values(values))[len(values)*p/100]
}

// inParallel does n jobs, 16 at a time.
func inParallel(b *testing.B, n int, job func(i int) error) { inParallelOf(b, 16, n, job) }

func inParallelOf(b *testing.B, atOnce, n int, job func(i int) error) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range atOnce {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n && !b.Failed(); i = int(next.Add(1)) - 1 {
				if err := job(i); err != nil {
					b.Error(err)
				}
			}
		})
	}
	workers.Wait()
	if b.Failed() {
		b.FailNow()
	}
}

// longMatches creates matches that last 1,800 wrong moves.
func longMatches(b *testing.B, c *client.Client, n int) []wire.Match {
	matches := make([]wire.Match, n)
	inParallel(b, n, func(i int) error {
		entry, err := c.Create(b.Context(), wire.CreateMatchRequest{Players: []string{"Alan", "Betty"}, Rules: &wire.RulesRequest{WinsNeeded: new(9)}})
		matches[i] = entry.Match
		return err
	})
	return matches
}
