package storetest

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
)

func staleChangeIsLeftOut(f *fixture) {
	a, b, c, gone := f.newMatch(), f.newMatch(), f.newMatch(), f.newMatch()
	current := f.do(b, rules.Skip{})
	f.ok(f.delete(gone.ID, gone.Version))

	first, last := f.change(a, rules.Skip{}), f.change(c, rules.Resign{Seat: 1})
	f.equal(f.commit(first, f.change(b, rules.Resign{}), f.change(gone, rules.Skip{}), last), []bool{true, false, false, true})
	f.holds(first.After)
	f.holds(current)
	f.holds(last.After)
}

func changeToALostCopyIsLeftOut(f *fixture) {
	m := f.newMatch()
	lost := f.change(m, rules.Skip{}).After
	f.clock.Advance(time.Millisecond)
	stored := f.do(m, rules.Skip{})
	f.equal(f.commit(f.change(lost, rules.Skip{})), []bool{false})
	f.holds(stored)
}

func clockIsRead(f *fixture) {
	now, err := f.Now(f.Context())
	f.ok(err)
	f.equal(time.Since(now).Abs() < time.Minute, true)
}

func keyIsUsedOnce(f *fixture) {
	record := game.IdempotencyRecord{Key: game.Digest{1}, Request: game.Digest{2}}
	keyed := func(m *game.Match) *game.Change {
		c := f.change(m, rules.Skip{})
		c.Idempotency = record
		return c
	}
	first := keyed(f.do(f.newMatch(), rules.Skip{})) // it ends a round, so it has two events
	f.equal(f.commit(first), []bool{true})
	later := f.do(first.After, rules.Skip{})

	f.equal(f.commit(keyed(later), keyed(f.newMatch())), []bool{false, true})
	f.equal(f.read(game.MatchQuery{ID: later.ID, Key: record.Key}), game.Snapshot{Match: later, Events: first.Events, Request: record.Request})
	f.equal(f.read(game.MatchQuery{ID: later.ID, Key: game.Digest{3}}), game.Snapshot{Match: later})
}

func failedBatchWritesNothing(f *fixture) {
	a, b := f.newMatch(), f.newMatch()
	broken := f.change(b, rules.Skip{})
	broken.After.Status = "broken"
	_, err := f.Commit(f.Context(), []*game.Change{f.change(a, rules.Skip{}), broken})
	if err == nil || errors.Is(err, admit.ErrUnavailable) {
		f.Fatalf("got %v, want an error that is known to have written nothing", err)
	}
	f.holds(a)
	f.holds(b)
}

func oneRacerWins(f *fixture) {
	m := f.newMatch()
	var winners atomic.Int32
	var racers sync.WaitGroup
	stores := []store.Store{f.Store, f.db.Open(f.T), f.db.Open(f.T), f.db.Open(f.T)}
	change := f.change(m, rules.Skip{})
	for i := range 16 {
		racers.Go(func() {
			if applied, err := stores[i%len(stores)].Commit(f.Context(), []*game.Change{change}); err != nil {
				f.Error(err)
			} else if len(applied) == 1 {
				winners.Add(1)
			}
		})
	}
	racers.Wait()
	f.equal(winners.Load(), int32(1))
	f.holds(change.After)
}

func creationIsUnique(f *fixture) {
	lobby := func(code string, key byte) *game.Change {
		c := f.opening(1, ann)
		c.After.JoinCode, c.Idempotency = code, game.IdempotencyRecord{Key: game.Digest{key}, Request: game.Digest{9}}
		return c
	}
	m := f.create(lobby("AAAAAA", 1))
	f.equal(f.commit(lobby("AAAAAA", 2), lobby("BBBBBB", 1)), []bool{false, false})
	f.equal(f.column(`select count(*) from matches`), []string{"1"})

	byCode, err := f.ByJoinCode(f.Context(), "AAAAAA")
	f.ok(err)
	byKey, err := f.ByCreationKey(f.Context(), game.Digest{1})
	f.ok(err)
	f.equal([]any{byCode, byKey}, []any{m.ID, m.ID})
	_, err = f.ByJoinCode(f.Context(), "BBBBBB")
	f.fails(err, game.ErrNotFound)
	_, err = f.ByCreationKey(f.Context(), game.Digest{2})
	f.fails(err, game.ErrNotFound)
}

func rematchIsAtomic(f *fixture) {
	old := f.newMatch()
	offer, winner, loser := f.change(old, rules.Cancel{}), f.opening(1, ann), f.opening(1, bob)
	offer.After.RematchID = winner.After.ID
	f.ok(f.CommitRematch(f.Context(), offer, winner))
	f.fails(f.CommitRematch(f.Context(), offer, loser), admit.ErrConflict)
	f.holds(offer.After)
	f.holds(winner.After)
	_, err := game.ReadOne(f.Context(), f, game.MatchQuery{ID: loser.After.ID})
	f.fails(err, game.ErrNotFound)
}

func deletingLeavesNothing(f *fixture) {
	opening := f.opening(0, ann, bob)
	opening.After.JoinCode, opening.Idempotency.Key = "AAAAAA", game.Digest{1}
	m := f.do(f.do(f.create(opening), rules.Play{Expression: "5+1"}), rules.Play{Expression: "6+(7-7)*5"})
	eachTable := func(check func(table, rows string)) {
		for _, table := range []string{"matches", "seats", "participants", "hands", "skip_cards", "games", "events", "join_codes", "creation_keys"} {
			check(table, f.column(`select count(*) from ` + table)[0])
		}
	}

	f.fails(f.delete(m.ID, m.Version-1), admit.ErrConflict)
	eachTable(func(table, rows string) { f.equal([]any{table, rows != "0"}, []any{table, true}) })
	f.ok(f.delete(m.ID, m.Version))
	eachTable(func(table, rows string) { f.equal([]any{table, rows}, []any{table, "0"}) })
}

// No command makes these changes by themselves, and a store must not count on that.
func loneFieldsAreWritten(f *fixture) {
	m := f.newMatch()
	for _, edit := range []func(*game.Match){
		func(m *game.Match) { m.Players[0].Name = "Renamed" },
		func(m *game.Match) { m.Players[1].Owner = rules.Owner{3} },
		func(m *game.Match) { m.Players[1].Hand = []int{9} },
		func(m *game.Match) { m.Players[0].Received++ },
		func(m *game.Match) { m.Players[0].SkipCard = rules.CardHeld },
		func(m *game.Match) { m.Players[0].ExternalID = "u-17" },
		func(m *game.Match) { m.GroupID = uuid.New() },
		func(m *game.Match) { m.Host = bob },
		func(m *game.Match) { m.Order = []int{m.Order[1], m.Order[0]} },
		func(m *game.Match) { m.Options.WinsNeeded++ },
		func(m *game.Match) { m.Seed = "another" },
	} {
		after := *m
		after.Players, after.Version, after.Revision = slices.Clone(m.Players), m.Version+1, m.Revision+1
		edit(&after)
		events := []game.Event{{Seq: after.Version, At: m.UpdatedAt, What: rules.MatchCreated{}}}
		m = f.create(&game.Change{Before: m, After: &after, Events: events})
		f.holds(m)
	}
}

func deletingAUserRevises(f *fixture) {
	u, err := f.NameUser(f.Context(), user.User{ID: uuid.New(), Name: "Bob", Owner: bob, CreatedAt: f.clock.Now()})
	f.ok(err)
	opening := f.opening(0, ann, bob)
	opening.After.Players[1].UserID = u.ID
	m, other := f.do(f.create(opening), rules.Resign{}), f.newMatch()
	_, err = f.DeleteUser(f.Context(), u.ID)
	f.ok(err)

	revised := *m
	revised.Players, revised.Revision = slices.Clone(m.Players), m.Revision+1
	revised.Players[1].Name, revised.Players[1].UserID = game.FormerPlayer, uuid.Nil
	f.holds(&revised)
	f.holds(other)

	stale := *m // as a cache may still have it
	stale.Version, stale.Revision = m.Version+1, m.Revision+1
	events := []game.Event{{Seq: stale.Version, At: m.UpdatedAt, What: rules.MatchCreated{}}}
	f.equal(f.commit(&game.Change{Before: m, After: &stale, Events: events}), []bool{false})
}

func heartbeatsShareATime(f *fixture) {
	beat := func(seconds time.Duration, reset bool) time.Duration {
		shared, err := f.Heartbeat(f.Context(), f.clock.Now().Add(seconds*time.Second), reset)
		f.ok(err)
		return shared.Sub(f.clock.Now()) / time.Second
	}
	f.equal([]time.Duration{beat(1, true), beat(5, true), beat(1, false), beat(5, false)}, []time.Duration{1, 5, 1, 1})
}
