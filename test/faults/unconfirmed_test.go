package faults

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

// unconfirming is a real store that cannot read the answer to its next commit of several changes.
type unconfirming struct {
	store.Store
	armed atomic.Bool
}

func (s *unconfirming) Commit(ctx context.Context, changes []*game.Change) ([]*game.Change, error) {
	applied, err := s.Store.Commit(ctx, changes)
	if len(changes) > 1 && s.armed.Swap(false) {
		return nil, admit.ErrUnconfirmed
	}
	return applied, err
}

func TestAnUnconfirmedCommitIsNotMadeAgain(t *testing.T) {
	t.Parallel()
	db := testkit.SQLite(t)
	faulty := &unconfirming{Store: db.Open(t)}
	service := new(testkit.Clock).StartApp(t, faulty).Game
	sent := 0
	testkit.Eventually(t, "moves share a commit", func() bool {
		faulty.armed.Store(false)
		matches := createMatches(t, service, 20, 0)
		faulty.armed.Store(true)
		var moves sync.WaitGroup
		for _, m := range matches {
			moves.Go(func() {
				if _, err := service.Skip(t.Context(), m.ID, host, game.Guard{}); err != nil && !errors.Is(err, admit.ErrUnconfirmed) {
					t.Error(err)
				}
			})
		}
		moves.Wait()
		sent += len(matches)
		return !faulty.armed.Load()
	})
	if made := count(t, db, `select count(*) from events where type = 'move'`); made != sent {
		t.Errorf("%d moves were made of %d", made, sent)
	}
}
