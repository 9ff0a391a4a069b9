package game_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/refusal"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var ann = game.Caller{Owner: rules.Owner{1}}

func start(t *testing.T, db store.Store) *game.Service {
	return new(testkit.Clock).StartApp(t, db).Game
}

func create(t *testing.T, s *game.Service) uuid.UUID {
	t.Helper()
	return must(t)(s.Create(t.Context(), ann, game.Setup{Players: []string{"A", "B"}, Options: rules.Defaults()})).Match.ID
}

func must(t *testing.T) func(game.Outcome, error) game.Outcome {
	return func(o game.Outcome, err error) game.Outcome {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return o
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// A spy is a real store that a test can watch and hold up.
type spy struct {
	store.Store
	reads, eventsRead atomic.Int32
	commits           chan int // the size of each but a creation, before it is made
	gate              sync.RWMutex
}

func newSpy(db store.Store) *spy { return &spy{Store: db, commits: make(chan int, 1000)} }

func (s *spy) Read(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return s.count(s.Store.Read(ctx, queries))
}

func (s *spy) ReadToCommit(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	return s.count(s.Store.ReadToCommit(ctx, queries))
}

func (s *spy) count(found []game.Snapshot, err error) ([]game.Snapshot, error) {
	for _, snapshot := range found {
		s.reads.Add(1)
		s.eventsRead.Add(int32(len(snapshot.Events)))
	}
	return found, err
}

func (s *spy) Commit(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
	if !creates(changes) {
		s.commits <- len(changes)
		s.gate.RLock()
		defer s.gate.RUnlock()
	}
	return s.Store.Commit(ctx, changes)
}

func creates(changes []*game.Change) bool { return changes[0].Creates() }

func TestAMoveCostsAtMostOneReadAndOneWrite(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		first := start(t, db.Open(t))
		id := create(t, first)
		for range 100 {
			must(t)(first.Skip(t.Context(), id, ann, game.Guard{}))
		}
		store := newSpy(db.Open(t))
		second := start(t, store)
		for moves := 1; moves <= 3; moves++ {
			must(t)(second.Skip(t.Context(), id, game.Caller{Owner: ann.Owner, Key: fmt.Sprint(moves)}, game.Guard{}))
			equal(t, []int{int(store.reads.Load()), int(store.eventsRead.Load()), len(store.commits)}, []int{1, 0, moves})
		}
	})
}

func TestAMatchThatOthersChangeTooIsReadBeforeItIsWritten(t *testing.T) {
	t.Parallel()
	db := unheard{testkit.AnyDatabase(t)}
	counts := newSpy(db.Open(t))
	here, there := start(t, counts), start(t, db.Open(t))
	id := create(t, here)
	skip := func(instances ...*game.Service) []int {
		for _, s := range instances {
			must(t)(s.Skip(t.Context(), id, ann, game.Guard{}))
		}
		return []int{int(counts.reads.Load()), len(counts.commits)}
	}
	equal(t, skip(there, here), []int{1, 2}) // the first finds out by a commit that is refused
	equal(t, skip(there, here, there, here), []int{3, 4})
	equal(t, skip(here, here, here), []int{4, 7})
}

func TestWaitingMovesShareACommitButNotAFailure(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		store := newSpy(db.Open(t))
		s := start(t, store)
		var ids []uuid.UUID
		for range 9 {
			ids = append(ids, create(t, s))
		}
		stale, broken := ids[3], ids[6]
		must(t)(start(t, mute{db.Open(t)}).Skip(t.Context(), stale, ann, game.Guard{}))
		db.Exec(t, fmt.Sprintf(`insert into events (match_id, seq, at, type, data) values ('%s', 4, '2030-01-01', 'in the way', '{}')`, broken))

		store.gate.Lock()
		errs := make([]error, len(ids))
		var movers sync.WaitGroup
		for i, id := range ids {
			movers.Go(func() { _, errs[i] = s.Skip(t.Context(), id, ann, game.Guard{}) })
			if i == 0 {
				equal(t, <-store.commits, 1) // a lone move goes at once
			}
		}
		testkit.Eventually(t, "the others wait", func() bool { return s.WaitingWrites() == 8 })
		store.gate.Unlock()
		movers.Wait()

		equal(t, <-store.commits, 8)
		for i, id := range ids {
			want, odd := map[uuid.UUID]int{stale: 6, broken: 3}[id]
			if !odd {
				want = 4
			}
			equal(t, errs[i] != nil, id == broken)
			equal(t, must(t)(s.Read(t.Context(), id, game.Caller{}, 0, 0)).Match.Version, want)
		}
	})
}

func TestMatchesThatMustBeReadStayTogetherUntilTheirCommit(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		store := newSpy(db.Open(t))
		here, there := start(t, store), start(t, mute{db.Open(t)})
		var ids []uuid.UUID
		for range 6 {
			ids = append(ids, create(t, here))
		}
		equal(t, there.Delete(t.Context(), ids[2], ann), nil)
		must(t)(there.Cancel(t.Context(), ids[4], ann, ""))
		for _, i := range []int{1, 2, 4, 5} {
			here.MarkStale(ids[i])
		}

		store.gate.Lock()
		codes := make([]refusal.Code, len(ids))
		var movers sync.WaitGroup
		for i, id := range ids {
			movers.Go(func() {
				if _, err := here.Skip(t.Context(), id, ann, game.Guard{}); err != nil {
					codes[i] = refusal.CodeOf(err)
				}
			})
			if i == 0 {
				<-store.commits
			}
		}
		testkit.Eventually(t, "the others wait", func() bool { return here.WaitingWrites() == 5 })
		store.gate.Unlock()
		movers.Wait()
		equal(t, []int{int(store.reads.Load()), <-store.commits, len(store.commits)}, []int{4, 3, 0})
		equal(t, codes, []refusal.Code{2: refusal.NotFound, 4: refusal.MatchFinished, 5: ""})
	})
}

// mute is a store whose changes other instances do not hear of.
type mute struct{ store.Store }

func (mute) Announce(context.Context, []string) error { return nil }

func TestALockedMatchHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	// A locked match is skipped. A lock on another of its rows fails the batch, which is then divided.
	for _, rows := range []string{`matches where id`, `participants where match_id`} {
		db := testkit.Postgres(t)
		store := newSpy(db.Open(t))
		s := start(t, store)
		locked, free := create(t, s), create(t, s)
		tx := lock(t, db, rows, locked)

		waiting := make(chan error)
		go func() {
			_, err := s.Cancel(t.Context(), locked, ann, "")
			waiting <- err
		}()
		<-store.commits
		must(t)(s.Skip(t.Context(), free, ann, game.Guard{}))
		equal(t, tx.Rollback(t.Context()), nil)
		equal(t, <-waiting, nil) // it was still trying, so the other did not outwait it
		equal(t, must(t)(s.Read(t.Context(), locked, game.Caller{}, 0, 0)).Match.Version, 4)
	}
}

// lock holds a match's rows, as an operator's open transaction might.
func lock(t *testing.T, db testkit.Database, rows string, id uuid.UUID) pgx.Tx {
	tx, err := testkit.Connect(t, db.URL).Begin(t.Context())
	if err == nil {
		_, err = tx.Exec(t.Context(), `select from `+rows+` = $1 for update`, id)
	}
	equal(t, err, nil)
	return tx
}

// unsure commits, and then loses the database's answer.
type unsure struct{ store.Store }

func (s unsure) Commit(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
	applied, err := s.Store.Commit(ctx, changes)
	if creates(changes) {
		return applied, err
	}
	return nil, errors.Join(err, admit.ErrUnavailable)
}

func TestAWriteThatMayHaveBeenMadeIsNotTriedAgain(t *testing.T) {
	t.Parallel()
	s := start(t, unsure{testkit.AnyDatabase(t).Open(t)})
	id, caller := create(t, s), game.Caller{Owner: ann.Owner, Key: "k"}
	_, err := s.Skip(t.Context(), id, caller, game.Guard{})
	equal(t, errors.Is(err, admit.ErrUnavailable), true)
	again := must(t)(s.Skip(t.Context(), id, caller, game.Guard{}))
	equal(t, []any{again.Replayed, again.Match.Version}, []any{true, 4})
}

func TestSevenBotsAlwaysGiveWayAndReplay(t *testing.T) {
	t.Parallel()
	s := start(t, testkit.AnyDatabase(t).Open(t))
	play := func(seed uint64) []game.Event {
		r := rand.New(rand.NewPCG(seed, 4))
		low := 1 + r.IntN(99)
		setup := game.Setup{Players: []string{"A"}, Seed: new(fmt.Sprint(seed)), Options: rules.Options{
			Operators:        expr.AllOperators,
			StartingHandSize: 1 + r.IntN(12), WinsNeeded: 1 + r.IntN(9), PenaltyDigits: r.IntN(6), TargetMin: low, TargetMax: low + r.IntN(100-low),
			FinishRound: r.IntN(2) == 0, HiddenHands: r.IntN(2) == 0, TurnSeconds: 5 * r.IntN(2),
		}}
		for range 7 {
			setup.Bots = append(setup.Bots, []rules.Level{rules.Easy, rules.Medium, rules.Hard}[r.IntN(3)])
		}
		o := must(t)(s.Create(t.Context(), ann, setup))
		events := o.Events
		for moves := 0; o.Match.Status == rules.Active && moves < 25; moves++ {
			m := o.Match
			equal(t, m.Turn, 0)
			o = must(t)(s.Play(t.Context(), m.ID, ann, game.Guard{}, solver.Best(m.Players[0].Hand, m.Target, 1+r.IntN(12), expr.AllOperators).Expression))
			events = append(events, o.Events...)
		}
		return events
	}
	for seed := range uint64(25) {
		equal(t, play(seed), play(seed))
	}
}

func TestOneBusyMatchLeavesRoomForOthers(t *testing.T) {
	t.Parallel()
	db := newSpy(testkit.AnyDatabase(t).Open(t))
	s := start(t, db)
	busy, other := create(t, s), create(t, s)
	db.gate.Lock()
	errs := make(chan error, 1500)
	for range cap(errs) {
		go func() {
			_, err := s.Skip(t.Context(), busy, ann, game.Guard{})
			errs <- err
		}()
	}
	for range cap(errs) - admit.MaxWaiting {
		equal(t, errors.Is(<-errs, admit.ErrKeyBusy), true)
	}
	must(t)(s.Read(t.Context(), other, game.Caller{}, 0, 0))
	db.gate.Unlock()
	made := 0 // on a slow machine, the last in line may run out of time
	for range admit.MaxWaiting {
		if <-errs == nil {
			made++
		}
	}
	equal(t, made > 0, true)
	must(t)(s.Skip(t.Context(), other, ann, game.Guard{}))
}
