package faults

import (
	"math/rand/v2"
	"testing"
	"time"

	"digitduel/internal/load"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFaultsOnPostgres(t *testing.T) {
	cluster := testkit.StartCluster(t)
	env := []string{"DATABASE_URL=" + cluster.URL, "RATE_LIMIT=0", "LOG_LEVEL=warn"}
	a, b := testkit.StartServer(t, env...), testkit.StartServer(t, env...)
	s := startFaultRun(t, a, b)
	s.inject(
		func() { s.kill(a) },
		func() { s.kill(b) },
		func() { s.kill(a, b) },
		func() { s.crash(cluster) },
		func() { s.crash(cluster, a) },
	)
}

func TestFaultsOnSQLite(t *testing.T) {
	server := testkit.StartServer(t, "RATE_LIMIT=0", "LOG_LEVEL=warn")
	s := startFaultRun(t, server)
	s.inject(func() { s.kill(server) })
}

const (
	seed    = 1
	clients = 16
)

// A faultRun causes faults in servers while clients play on them.
type faultRun struct {
	t              *testing.T
	run            *load.Run
	rand           *rand.Rand
	kills, crashes int
}

func startFaultRun(t *testing.T, servers ...*testkit.Server) *faultRun {
	config := load.Config{Clients: clients, Seed: seed, RetryFor: time.Minute}
	for _, server := range servers {
		config.URLs = append(config.URLs, server.URL)
	}
	run, err := load.Connect(t.Context(), config)
	must(t, err)
	return &faultRun{t: t, run: run, rand: rand.New(rand.NewPCG(seed, 0))}
}

// inject causes each fault in turn, and then audits the stored matches.
func (s *faultRun) inject(faults ...func()) {
	stop, played := make(chan struct{}), make(chan error, 1)
	go func() { played <- s.run.Play(s.t.Context(), stop) }()
	for n, began := 0, time.Now(); n < len(faults) || time.Since(began) < duration(); n++ {
		s.awaitPlay(played)
		// Wait a random time, or the fault would always fall between two commits.
		time.Sleep(time.Duration(s.rand.IntN(150)) * time.Millisecond)
		faults[n%len(faults)]()
	}
	s.awaitPlay(played)
	close(stop)
	must(s.t, <-played)
	must(s.t, s.run.Audit(s.t.Context()))

	report := s.run.Report()
	s.t.Logf("%d kills, %d crashes of Postgres\n%s", s.kills, s.crashes, report)
	if len(report.Discrepancies) > 0 {
		s.t.Error("the faults did damage")
	}
	if s.kills == 0 || report.Retries < s.kills/2 {
		s.t.Error("the faults missed the clients")
	}
	// Where a fault falls is up to the scheduler, so a short run may see no replay.
	if testkit.Long() && report.Replays == 0 {
		s.t.Error("no fault fell between a commit and its answer")
	}
}

func duration() time.Duration {
	if testkit.Long() {
		return 2 * time.Minute
	}
	return 10 * time.Second
}

// awaitPlay waits for moves rather than for time, so that however slow the
// machine, each fault meets traffic and the servers are seen to recover.
func (s *faultRun) awaitPlay(played <-chan error) {
	goal := s.run.Progress().Moves + 50 + s.rand.IntN(200)
	testkit.Eventually(s.t, "play goes on", func() bool {
		if len(played) > 0 {
			s.t.Fatalf("play ended: %v\n%s", <-played, s.run.Report())
		}
		return s.run.Progress().Moves >= goal
	})
}

// kill ends servers with SIGKILL, and starts them again.
func (s *faultRun) kill(servers ...*testkit.Server) {
	for _, server := range servers {
		server.Kill()
		s.kills++
	}
	for _, server := range servers {
		server.Start()
	}
}

// crash stops Postgres in immediate mode until a client has noticed. The servers
// given are killed while they recover.
func (s *faultRun) crash(cluster *testkit.Cluster, servers ...*testkit.Server) {
	retries := s.run.Progress().Retries
	must(s.t, cluster.Crash())
	s.crashes++
	testkit.Eventually(s.t, "a client notices the crash", func() bool { return s.run.Progress().Retries > retries })
	must(s.t, cluster.Start())
	s.kill(servers...)
}
