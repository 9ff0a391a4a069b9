package load

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A fixture is a real match with three moves, into which a test puts a fault.
type fixture struct {
	*player
	record *matchRecord
	match  wire.Match
}

func newFixture(t *testing.T, server *testkit.Server) *fixture {
	t.Helper()
	run, err := Connect(t.Context(), Config{URLs: []string{server.URL}, Clients: 1})
	must(t, err)
	s := &fixture{player: run.players[0]}
	plan := plan{people: []string{"Alan", "Betty"}, options: rules.Defaults(), seed: "demo-58158"}
	entry, err := s.client.Create(t.Context(), plan.request())
	must(t, err)
	s.match, s.record = entry.Match, &matchRecord{id: entry.Match.ID, plan: plan}
	s.records = []*matchRecord{s.record}
	for _, expression := range []string{"5+1", "", "7*8"} {
		result, err := s.move(t.Context(), s.record, s.match.Version, expression)
		must(t, err)
		s.match = result.Match
	}
	return s
}

// playUnrecorded makes a move and leaves it out of the record.
func (s *fixture) playUnrecorded(t *testing.T, expression string) {
	_, err := s.client.Play(t.Context(), s.match, expression)
	must(t, err)
}

func TestAuditComparesWithWhatWasAcknowledged(t *testing.T) {
	server := testkit.StartServer(t, "RATE_LIMIT=0")
	for _, c := range []struct {
		name     string
		addFault func(*testing.T, *fixture)
		want     []Kind
	}{
		{"nothing wrong", func(*testing.T, *fixture) {}, nil},
		{"lost move", func(_ *testing.T, s *fixture) {
			s.record.moves = append(s.record.moves, move{s.match.Version + 1, "2+2"})
		}, []Kind{Lost}},
		{"lost move, its place taken by a like one", func(_ *testing.T, s *fixture) {
			s.record.moves = append(s.record.moves, s.record.moves[2])
		}, []Kind{Lost}},
		{"lost match", func(_ *testing.T, s *fixture) { s.records = append(s.records, &matchRecord{id: uuid.New()}) }, []Kind{Lost}},
		{"doubled move", func(t *testing.T, s *fixture) { s.playUnrecorded(t, "7*8") }, []Kind{Doubled}},
		{"doubled match", func(t *testing.T, s *fixture) {
			_, err := s.client.Create(t.Context(), s.record.plan.request())
			must(t, err)
		}, []Kind{Doubled}},
		{"move never sent", func(t *testing.T, s *fixture) { s.playUnrecorded(t, "9*9") }, []Kind{Wrong}},
		{"another seed", func(_ *testing.T, s *fixture) { s.record.plan.seed = "other" }, []Kind{Wrong}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newFixture(t, server)
			c.addFault(t, s)
			must(t, s.run.Audit(t.Context()))
			report := s.run.Report()
			if !slices.EqualFunc(report.Discrepancies, c.want, func(d Discrepancy, k Kind) bool { return d.Kind == k }) {
				t.Errorf("want %v, got:\n%s", c.want, report)
			}
		})
	}
}

func TestReplayComparesWithTheRules(t *testing.T) {
	s := newFixture(t, testkit.StartServer(t))
	log, err := s.client.Log(t.Context(), s.record.id)
	must(t, err)
	const first = 3 // the place of the first move
	withMove := func(change func(*wire.MoveEvent)) wire.Events {
		e := log[first].(wire.MoveEvent)
		change(&e)
		return slices.Replace(slices.Clone(log), first, first+1, wire.Event(e))
	}
	undealt := s.match
	undealt.Version = 1
	wrongHand := s.match
	wrongHand.Players = slices.Clone(s.match.Players)
	wrongHand.Players[0].Hand = []int{9}

	for _, c := range []struct {
		name  string
		log   wire.Events
		match wire.Match
		want  Kind
	}{
		{"gap", slices.Delete(slices.Clone(log), first, first+1), s.match, Gap},
		{"repeated event", slices.Insert(slices.Clone(log), first, log[first]), s.match, Gap},
		{"log cut short", log[:len(log)-1], s.match, Gap},
		{"no deal", log[:1], undealt, Gap},
		{"wrong hand in a move", withMove(func(e *wire.MoveEvent) { e.Hand = []int{1, 2} }), s.match, Wrong},
		{"wrong verdict", withMove(func(e *wire.MoveEvent) { e.Verdict = wire.VerdictWrongResult }), s.match, Wrong},
		{"a timeout", withMove(func(e *wire.MoveEvent) { e.Verdict = wire.VerdictTimedOut }), s.match, Wrong},
		{"wrong hand in the match", log, wrongHand, Wrong},
	} {
		if d := check(s.record.plan.replay(), c.log, c.match); d == nil || d.Kind != c.want {
			t.Errorf("%s: want %s, got %+v", c.name, c.want, d)
		}
	}
}

func TestMixHasEveryVerdict(t *testing.T) {
	r, seen := rand.New(rand.NewPCG(1, 1)), map[expr.Verdict]bool{}
	for range 500 {
		plan := newPlan(r)
		dealt, _, err := rules.Apply(plan.replay().State(), rules.Seeded(plan.seed), rules.Deal{})
		must(t, err)
		_, events, err := rules.Apply(dealt, rules.Seeded(plan.seed), rules.Play{Expression: choose(r, dealt)})
		must(t, err)
		seen[events[0].(rules.Move).Verdict] = true
	}
	for _, verdict := range []expr.Verdict{expr.Correct, expr.WrongResult, expr.NotInHand, expr.DivisionByZero, expr.SyntaxError, rules.Skipped} {
		if !seen[verdict] {
			t.Errorf("no move was %s", verdict)
		}
	}
}
