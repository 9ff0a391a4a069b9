package faults

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/load"
	"digitduel/test/audit"
	"digitduel/test/crowd"
	"digitduel/test/testkit"
)

const seed = 1

// A faultRun causes faults in servers while a crowd plays on them.
type faultRun struct {
	t       *testing.T
	size    size
	db      testkit.Database
	servers []*testkit.Server
	crowd   *crowd.Crowd
	rand    *rand.Rand
	began   time.Time

	// A client of the load tool may play too. It changes instance with every request, and
	// checks each answer against the rules as it comes.
	tool     *load.Run
	stopTool chan struct{}
	toolErr  chan error

	shares int // of the moves, that have been waited for
	faults audit.Counts
}

// startCrowd starts an instance for each way to reach the database.
func startCrowd(t *testing.T, config crowd.Config, db testkit.Database, ways ...testkit.Database) *faultRun {
	r := &faultRun{t: t, db: db, rand: rand.New(rand.NewPCG(seed, 0)), faults: audit.Counts{}}
	config.Seed = seed
	config.Operator, _ = game.NewToken()
	for _, way := range ways {
		server := testkit.StartServer(t, append(way.Env(), "RATE_LIMIT=0", "LOG_LEVEL=warn", "OPERATOR_TOKEN="+config.Operator)...)
		r.servers, config.URLs = append(r.servers, server), append(config.URLs, server.URL)
	}
	r.crowd, r.began = crowd.Start(t.Context(), config), time.Now()
	return r
}

// startRun is startCrowd with the load tool.
func startRun(t *testing.T, size size, db testkit.Database, ways ...testkit.Database) *faultRun {
	r := startCrowd(t, size.crowd, db, ways...)
	r.size, r.stopTool, r.toolErr = size, make(chan struct{}), make(chan error, 1)
	config := load.Config{Clients: 1, Seed: seed, RetryFor: time.Minute, Pause: size.toolPause}
	for _, server := range r.servers {
		config.URLs = append(config.URLs, server.URL)
	}
	var err error
	r.tool, err = load.Connect(t.Context(), config)
	must(t, err)
	go func() { r.toolErr <- r.tool.Play(t.Context(), r.stopTool) }()
	return r
}

func (r *faultRun) moves() int { return int(r.crowd.LastingMoves.Load()) }

func (r *faultRun) repeat(round func(n int)) {
	for n := 0; n < r.size.rounds || r.moves() < r.size.moves; n++ {
		round(n)
		r.t.Logf("round %d: %d moves and %d faults after %.0f s", n+1, r.crowd.Moves(), total(r.faults), time.Since(r.began).Seconds())
	}
}

func total(counts audit.Counts) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

func (r *faultRun) await(what string, happened func() bool) {
	r.t.Helper()
	testkit.Eventually(r.t, what, func() bool {
		must(r.t, r.crowd.Err())
		if len(r.toolErr) > 0 {
			must(r.t, <-r.toolErr)
		}
		return happened()
	})
}

func (r *faultRun) awaitPlay() {
	var goals []int64
	for _, instance := range r.crowd.Instances {
		goals = append(goals, instance.Moves.Load()+20)
	}
	for i, instance := range r.crowd.Instances {
		r.await("each instance serves moves", func() bool { return instance.Moves.Load() >= goals[i] })
	}
}

// awaitShareOfMoves spreads the series of kills evenly over the run's moves.
func (r *faultRun) awaitShareOfMoves() {
	r.shares++
	goal := min(r.size.moves, r.size.moves*r.shares/(r.size.rounds*r.size.series))
	for r.moves() < goal {
		r.awaitPlay()
	}
}

// awaitEveryScenario waits until each has been completed more often than before.
func (r *faultRun) awaitEveryScenario(before audit.Counts) {
	wanted := r.crowd.Completed()
	for name := range wanted {
		wanted[name] = before[name] + 1
	}
	r.crowd.PlayOnly(wanted)
	defer r.crowd.PlayOnly(nil)
	for name, times := range wanted {
		r.await(name+" is completed", func() bool { return r.crowd.Completed()[name] >= times })
	}
}

// stop ends the play of the load tool and of the crowd.
func (r *faultRun) stop() {
	r.awaitPlay()
	close(r.stopTool)
	must(r.t, <-r.toolErr)
	must(r.t, r.tool.Audit(r.t.Context()))
	r.awaitEveryScenario(nil)
	r.stopCrowd()
}

// stopCrowd ends play, lets the results count and the deletions finish, and ends the servers.
func (r *faultRun) stopCrowd() {
	must(r.t, r.crowd.Stop())
	r.await("every result has counted", func() bool { return count(r.t, r.db, `select count(*) from results`) == 0 })
	r.await("the deleted rooms are gone", func() bool { return !audit.RoomsRemain(r.t, r.db, r.crowd.Ledger) })
	must(r.t, r.crowd.ReadTables())
	for _, server := range r.servers {
		server.Stop()
		if _, rest, found := strings.Cut(server.Log(), "panic"); found {
			r.t.Errorf("a server logged: panic%.4000s", rest)
		}
	}
}

func playedByTool(m *game.Match) bool { return strings.HasPrefix(m.Seed, "load-") }

// audit checks the database of a run that has stopped. The report also has the crowd's counts.
func (r *faultRun) audit() audit.Report {
	t, played := r.t, time.Now()
	report := audit.Run(t, r.db, r.crowd.Ledger, playedByTool)
	maps.Copy(report.Counts, r.crowd.Seen())
	t.Logf("%.0f s of play, %d requests failed, %d answers replayed; the audit took %.0f s\nFaults:\n%sScenarios:\n%sThe audit:\n%s",
		played.Sub(r.began).Seconds(), r.crowd.Failures(), r.crowd.Replays.Load(), time.Since(played).Seconds(), r.faults, r.crowd.Completed(), report)
	if len(report.Failures) > 0 {
		t.Error("the faults did damage")
	}
	if report.Moves+report.DeletedMoves != r.crowd.Moves() || report.Moves < r.size.moves {
		t.Errorf("%d moves are stored and %d were deleted, of %d that were acknowledged; want at least %d stored",
			report.Moves, report.DeletedMoves, r.crowd.Moves(), r.size.moves)
	}
	return report
}

// finish audits the run, and checks that it exercised all that it should.
func (r *faultRun) finish() {
	r.stop()
	t, report, tool := r.t, r.audit(), r.tool.Report()
	t.Logf("The load tool:\n%s", tool)
	if len(tool.Discrepancies) > 0 || tool.Moves == 0 {
		t.Error("the load tool found damage, or made no move")
	}
	if faults := total(r.faults); faults == 0 || r.crowd.Failures() < max(1, faults/2) {
		t.Error("the faults missed the clients")
	}
	// Where a fault falls is up to the scheduler, so a short run may see no replay.
	if r.size.long && r.crowd.Replays.Load() == 0 {
		t.Error("no fault fell between a commit and its answer")
	}
	wanted := inEveryRun
	if r.size.long {
		wanted = slices.Concat(inLongRuns, wanted)
	}
	for _, kind := range wanted {
		if report.Counts[kind] == 0 {
			t.Errorf("the run had no %q", kind)
		}
	}
}

var inEveryRun = []string{
	"match: casual", "match: from a lobby", "match: race", "match: race with bots", "match: turns with bots",
	"result: rated", "result: daily", "result: room", "result: group", "ending: won", "ending: cancelled",
	"event: PlayerJoined", "event: PlayerLeft", "event: PlayerResigned", "event: RematchOffered", "event: PauseStarted",
	"removal: from a lobby", "removal: from play", "move: timed_out", "move: a bot's, after thinking",
	"deleted: matches", "deleted: rated matches", "deleted: rated users", "deleted: daily winners", "deleted: rooms", "deleted: members",
	"checked: streamed moves", "checked: hosts' tables", "checked: groups' results",
	"stream: a match's, resumed", "stream: a token's, resumed", "stream: a room's, resumed",
	"stream: a match's, ended by a deletion", "stream: a room's, ended by a deletion",
}

// These depend on chance, or take long.
var inLongRuns = []string{"event: ClockRestarted", "ending: resigned", "checked: members' draws", "removal: by a deletion"}
