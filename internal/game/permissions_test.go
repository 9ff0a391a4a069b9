package game_test

import (
	"context"
	"sync"
	"testing"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
	"digitduel/test/testkit"
)

// While a player's move is held in its commit, nothing that queues for the match can end.
func TestAStrangerIsRefusedWithoutQueueing(t *testing.T) {
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		store := newSpy(db.Open(t))
		s, ctx := start(t, store), t.Context()
		lobby := must(t)(s.Create(ctx, ann, game.Setup{Players: []string{"A"}, OpenSeats: 1, Options: rules.Defaults()})).Match
		id := must(t)(s.Join(ctx, lobby.JoinCode, ann, "B")).Match.ID
		<-store.commits

		store.gate.Lock()
		moved := make(chan error)
		go func() {
			_, err := s.Skip(ctx, id, ann, game.Guard{})
			moved <- err
		}()
		<-store.commits
		stranger := game.Caller{Owner: rules.Owner{2}, Key: "k"}
		code := func(_ game.Outcome, err error) refusal.Code { return refusal.CodeOf(err) }
		equal(t, []refusal.Code{
			code(s.Skip(ctx, id, stranger, game.Guard{})), code(s.Play(ctx, id, stranger, game.Guard{}, "1")), code(s.Resign(ctx, id, stranger, nil, "")),
			code(s.Rematch(ctx, id, stranger)), code(s.StartEarly(ctx, id, stranger)), code(s.Cancel(ctx, id, stranger, "")),
			code(s.RemovePlayer(ctx, id, stranger, uuid.New(), "")), refusal.CodeOf(s.Delete(ctx, id, stranger)), code(s.Join(ctx, lobby.JoinCode, stranger, "C")),
		}, []refusal.Code{
			refusal.NotInMatch, refusal.NotInMatch, refusal.NotInMatch,
			refusal.NotInMatch, refusal.NotHost, refusal.NotHost,
			refusal.NotHost, refusal.NotHost, refusal.LobbyClosed,
		})
		store.gate.Unlock()
		equal(t, <-moved, nil)
	})
}

func TestASeatTakenOnAnotherInstanceIsNotRefusedFromTheCache(t *testing.T) {
	t.Parallel()
	db := unheard{testkit.AnyDatabase(t)}
	here, there, guest := start(t, db.Open(t)), start(t, db.Open(t)), game.Caller{Owner: rules.Owner{2}, Key: "k"}
	lobby := must(t)(here.Create(t.Context(), ann, game.Setup{OpenSeats: 3, Options: rules.Defaults()})).Match
	must(t)(there.Join(t.Context(), lobby.JoinCode, guest, "B"))
	equal(t, must(t)(here.Resign(t.Context(), lobby.ID, guest, nil, "")).Replayed, false)
	equal(t, must(t)(here.Resign(t.Context(), lobby.ID, guest, nil, "")).Replayed, true) // although the seat is gone

	_, err := there.Resign(t.Context(), lobby.ID, game.Caller{Owner: guest.Owner}, nil, "") // which still has it cached
	equal(t, refusal.CodeOf(err), refusal.NotInMatch)
}

func TestAPlayersFloodLeavesTheirOpponentATurn(t *testing.T) {
	t.Parallel()
	store := newSpy(testkit.AnyDatabase(t).Open(t))
	s, ctx, bob := start(t, store), t.Context(), game.Caller{Owner: rules.Owner{2}}
	setup := game.Setup{Players: []string{"A"}, OpenSeats: 1, Options: rules.Defaults()}
	setup.Options.Race = true
	id := must(t)(s.Join(ctx, must(t)(s.Create(ctx, ann, setup)).Match.JoinCode, bob, "B")).Match.ID

	store.gate.Lock()
	errs := make(chan error, 2*admit.MaxWaiting)
	var flood sync.WaitGroup
	for range cap(errs) {
		flood.Go(func() {
			_, err := s.Skip(context.Background(), id, ann, game.Guard{})
			errs <- err
		})
	}
	for range admit.MaxWaiting { // by when the rest are waiting
		equal(t, refusal.CodeOf(<-errs), refusal.Unavailable)
	}
	store.gate.Unlock()
	must(t)(s.Skip(ctx, id, bob, game.Guard{}))
	flood.Wait()
}
