package game_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

// These tests arrange the orders of events that chance seldom brings about.

// unheard is a database whose instances get no notices of each other's changes.
type unheard struct{ testkit.Database }

func (db unheard) Open(t *testing.T) store.Store { return notListening{db.Database.Open(t)} }

type notListening struct{ store.Store }

func (notListening) Listen(ctx context.Context, _ func(), _ func(string)) error {
	<-ctx.Done()
	return ctx.Err()
}

// staged is a real store whose poll learns nothing, and which can
// do something just after a read.
type staged struct {
	store.Store
	afterRead atomic.Pointer[func()]
}

// Revisions fails, so that the poll learns nothing.
func (s *staged) Revisions(context.Context, []uuid.UUID) ([]int, error) {
	return nil, admit.ErrUnavailable
}

func (s *staged) Read(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	found, err := s.Store.Read(ctx, queries)
	if then := s.afterRead.Swap(nil); then != nil {
		(*then)()
	}
	return found, err
}

// pair is two instances that never hear of each other's changes, and a match.
type pair struct {
	*testing.T
	store       *staged
	here, there *game.Service
	id          uuid.UUID
}

func newPair(t *testing.T) *pair {
	db := unheard{testkit.AnyDatabase(t)}
	p := &pair{T: t, store: &staged{Store: db.Open(t)}, there: start(t, db.Open(t))}
	p.here = start(t, p.store)
	p.id = create(t, p.here)
	return p
}

func (p *pair) skip(s *game.Service, times int) (version int) {
	for range times {
		version = must(p.T)(s.Skip(p.Context(), p.id, ann, game.Guard{})).Match.Version
	}
	return version
}

func (p *pair) watch(after *int) (*game.Watcher, game.Outcome) {
	w, first, err := p.here.Watch(p.Context(), p.id, game.Caller{}, after)
	p.Cleanup(w.Close)
	return w, must(p.T)(first, err)
}

// follow checks that a watcher gets to a version with no gap, and no step back.
func (p *pair) follow(w *game.Watcher, seen, version int) {
	p.Helper()
	for seq := w.Seq(); seq < version; {
		news := make(chan struct{})
		w.AfterNews(func() { close(news) })
		select {
		case <-news:
		case <-time.After(time.Minute):
			p.Fatalf("the watcher is stuck at %d", seq)
		}
		next := must(p.T)(w.Next(p.Context()))
		for _, event := range next.Events {
			seq++
			equal(p.T, event.Seq, seq)
			equal(p.T, next.Match.Version >= seen && len(next.Events) <= game.MaxPage, true)
			seen = next.Match.Version
		}
	}
}

func TestAChangeHereAfterOneThereLeavesNoGap(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	w, _ := p.watch(nil)
	p.skip(p.here, 1)
	p.skip(p.there, 1)
	p.follow(w, 0, p.skip(p.here, 1))
}

func TestAChangeDuringTheFirstReadIsNotMissed(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	p.store.afterRead.Store(new(func() { p.skip(p.here, 1) }))
	w, first := p.watch(nil)
	equal(t, first.Match.Version, 3)
	p.follow(w, 0, 4)
}

func TestAWatcherAheadOfItsFeedNeverGoesBack(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	p.watch(nil)
	fed := p.skip(p.here, 140)
	version := p.skip(p.there, 1)
	w, first := p.watch(new(fed - 5 - game.MaxPage)) // its second page is among the feed's events
	p.follow(w, first.Match.Version, version)
}

func TestALongRunOfNewsComesInPages(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	w, _ := p.watch(nil)
	p.skip(p.there, 150)
	p.follow(w, 0, p.skip(p.here, 1))
}

func TestAFeedGoesWithItsLastWatcher(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	first, _, _ := p.here.Watch(t.Context(), p.id, game.Caller{}, nil)
	second, _, _ := p.here.Watch(t.Context(), p.id, game.Caller{}, nil)
	_, _, err := p.here.Watch(t.Context(), uuid.New(), game.Caller{}, nil)
	equal(t, errors.Is(err, game.ErrNotFound), true)
	first.Close()
	equal(t, p.here.Feeds(), 1)
	second.Close()
	equal(t, p.here.Feeds(), 0)
}

func TestAWriteThatWasGivenUpOnIsDropped(t *testing.T) {
	t.Parallel()
	store := newSpy(testkit.AnyDatabase(t).Open(t))
	s := start(t, store)
	blocker, id := create(t, s), create(t, s)
	store.gate.Lock()
	go func() { _, _ = s.Skip(t.Context(), blocker, ann, game.Guard{}) }()
	<-store.commits

	_, err := s.Play(t.Context(), id, ann, game.Guard{}, "given up")
	equal(t, errors.Is(err, admit.ErrUnavailable), true)
	go func() {
		testkit.Eventually(t, "both writes wait", func() bool { return s.WaitingWrites() == 2 })
		store.gate.Unlock()
	}()
	moved := must(t)(s.Play(t.Context(), id, ann, game.Guard{}, "wanted"))
	equal(t, must(t)(s.Read(t.Context(), id, game.Caller{}, 3, 10)).Events, moved.Events)
}

// clashing finds the first join code taken.
type clashing struct {
	store.Store
	clashed atomic.Bool
}

func (s *clashing) Commit(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
	if !s.clashed.Swap(true) {
		return nil, nil
	}
	return s.Store.Commit(ctx, changes)
}

func TestAJoinCodeThatIsTakenIsDrawnAgain(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"", "k"} {
		s := start(t, &clashing{Store: testkit.AnyDatabase(t).Open(t)})
		created := must(t)(s.Create(t.Context(), game.Caller{Owner: ann.Owner, Key: key}, game.Setup{OpenSeats: 2, Options: rules.Defaults()}))
		equal(t, must(t)(s.Lobby(t.Context(), created.Match.JoinCode, ann.Owner)).Match, created.Match)
	}
}

func TestALockedMatchHoldsUpNoOtherClock(t *testing.T) {
	t.Parallel()
	db, clock := testkit.Postgres(t), &testkit.Clock{}
	store := db.Open(t)
	instance := clock.StartApp(t, onePass{store})
	s := instance.Game
	setup := game.Setup{Players: []string{"A", "B"}, Options: rules.Defaults()}
	setup.Options.TurnSeconds = 5
	locked := must(t)(s.Create(t.Context(), ann, setup)).Match.ID
	clock.Advance(time.Second)
	var creators errgroup.Group
	for range 600 {
		creators.Go(func() error {
			_, err := s.Create(t.Context(), ann, setup)
			return err
		})
	}
	equal(t, creators.Wait(), nil)
	lock(t, db, `matches where id`, locked)

	// One pass gets through all the pages, although the first never finishes.
	clock.Advance(5 * time.Second)
	equal(t, instance.Deadlines(context.WithValue(t.Context(), onePass{}, true)), nil)
	testkit.Eventually(t, "only the locked match is due", func() bool {
		due, err := store.Due(t.Context(), clock.Now(), 10)
		return err == nil && len(due) == 1 && due[0] == locked
	})
}

// onePass shows due matches only to the test's own pass.
type onePass struct{ store.Store }

func (s onePass) Due(ctx context.Context, now time.Time, limit int) ([]uuid.UUID, error) {
	if ctx.Value(onePass{}) == nil {
		return nil, nil
	}
	return s.Store.Due(ctx, now, limit)
}

func TestARematchOfferedWhileTheLastIsDeletedCanBeFoundAgain(t *testing.T) {
	t.Parallel()
	p := newPair(t)
	must(t)(p.here.Cancel(t.Context(), p.id, ann, ""))
	played := must(t)(p.there.Rematch(t.Context(), p.id, ann)).Match.ID
	p.store.afterRead.Store(new(func() { equal(t, p.there.Delete(t.Context(), played, ann), nil) }))
	offered := must(t)(p.here.Rematch(t.Context(), p.id, ann)).Match.ID
	equal(t, must(t)(p.here.Rematch(t.Context(), p.id, ann)).Match.ID, offered)
}

func TestAWatchBeginsWithTheMatchAsItIsStored(t *testing.T) {
	t.Parallel()
	db := unheard{testkit.AnyDatabase(t)}
	p := &pair{T: t, here: start(t, db.Open(t)), there: start(t, db.Open(t))}
	p.id = create(t, p.here)
	version := p.skip(p.here, 1)
	for _, after := range []*int{nil, &version} {
		w, first := p.watch(after)
		equal(t, []int{first.Match.Version, w.Seq(), len(first.Events)}, []int{version, version, 0})
	}
	_, first := p.watch(new(version - 1))
	equal(t, len(first.Events), 1)

	version = p.skip(p.there, 1)
	_, first = p.watch(nil)
	equal(t, first.Match.Version, version)

	p.skip(p.here, 1)
	equal(t, p.there.Delete(t.Context(), p.id, ann), nil)
	_, _, err := p.here.Watch(t.Context(), p.id, game.Caller{}, nil)
	equal(t, errors.Is(err, game.ErrNotFound), true)
}

func TestThePollReachesEveryPageOfMatches(t *testing.T) {
	t.Parallel()
	db := unheard{testkit.AnyDatabase(t)}
	p := &pair{T: t, here: start(t, db.Open(t)), there: start(t, db.Open(t))}
	watchers := map[uuid.UUID]*game.Watcher{}
	for range 300 {
		p.id = create(t, p.here)
		watchers[p.id], _ = p.watch(nil)
	}
	for id := range watchers {
		must(t)(p.there.Skip(t.Context(), id, ann, game.Guard{}))
	}
	for _, w := range watchers {
		p.follow(w, 0, 4)
	}
}
