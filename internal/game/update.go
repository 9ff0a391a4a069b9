package game

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/budget"
)

// A permission returns the refusal for a caller who may not do something to a match.
type permission func(*Match, Caller) error

// change is update for a request. The caller's permission is checked before they queue for the
// match, so that strangers cannot hold up its players, and again on the match that is changed.
func (s *Service) change(ctx context.Context, id uuid.UUID, caller Caller, may permission, record IdempotencyRecord, decide func(*draft) error) (Outcome, error) {
	allow := func(m *Match) error { return cmp.Or(maySee(m, caller), may(m, caller)) }
	var check func(context.Context) error
	if cached, _ := s.cache.get(id); cached == nil || allow(cached) != nil {
		check = func(ctx context.Context) error {
			found, err := s.read(ctx, MatchQuery{ID: id, Key: record.Key})
			if err != nil || found.keyUsed() { // a repeat is answered even if the caller has left since
				return err
			}
			s.cache.put(found.Match)
			return allow(found.Match)
		}
	}
	return admit.Serial(ctx, s.config.Gate, admit.Key{ID: id, Caller: caller.Owner}, check, func(ctx context.Context) (Outcome, error) {
		return s.update(ctx, id, record, func(d *draft) error {
			if err := allow(d.Match); err != nil {
				return err
			}
			return decide(d)
		})
	})
}

// update lets decide work on a draft of a stored match, and commits the result. If another change
// came first, the error is admit.ErrConflict. decide may run several times, perhaps in the
// committer's goroutine, so it must not block and must change nothing but the draft.
func (s *Service) update(ctx context.Context, id uuid.UUID, record IdempotencyRecord, decide func(*draft) error) (Outcome, error) {
	propose := func(before *Match) (*Change, error) {
		d := newDraft(before, s.config.Now())
		d.change.Idempotency = record
		if err := decide(d); err != nil || d.change.Events == nil {
			return nil, err
		}
		if err := budget.Spend(ctx, d.change.Cost()); err != nil {
			return nil, err
		}
		return &d.change, nil
	}
	// A cached match may be stale, so it counts only if the store applies the change
	// made from it. A refusal, or nothing to do, has to come from a fresh read.
	if cached, current := s.cache.get(id); current {
		if change, _ := propose(cached); change != nil {
			if err := s.commit(ctx, change); !errors.Is(err, admit.ErrConflict) {
				return change.outcome(), err
			}
		}
	}
	result, err := s.commits.Do(ctx, write{query: MatchQuery{ID: id, Key: record.Key}, propose: propose})
	if err != nil {
		s.cache.markContended(id)
		return Outcome{}, err
	}
	if result.found.Match == nil {
		s.cache.remove(id)
		return Outcome{}, ErrNotFound
	}
	s.cache.put(result.found.Match)
	switch {
	case result.found.keyUsed():
		return s.replay(ctx, record, result.found)
	case result.change == nil:
		return Outcome{Match: result.found.Match}, result.err
	default:
		s.afterCommit(result.change, result.err)
		return result.change.outcome(), result.err
	}
}

// commit stores a change together with any others that are waiting.
func (s *Service) commit(ctx context.Context, c *Change) error {
	result, err := s.commits.Do(ctx, write{change: c})
	err = cmp.Or(err, result.err)
	s.afterCommit(c, err)
	return err
}

// commitAlone is commit for changes that need a transaction of their own, which store makes.
func (s *Service) commitAlone(store func() error, changes ...*Change) error {
	began := time.Now()
	err := store()
	if err == nil {
		s.config.OnCommit(changes, time.Since(began))
	}
	for _, c := range changes {
		s.afterCommit(c, err)
	}
	return err
}

func (s *Service) afterCommit(c *Change, err error) {
	if err != nil {
		s.cache.markContended(c.After.ID)
		return
	}
	s.cache.put(c.After)
	s.feeds.publish(c)
	s.announce(c.After.ID, c.Participants())
}

// replay answers a request whose key was found.
func (s *Service) replay(ctx context.Context, record IdempotencyRecord, found Snapshot) (Outcome, error) {
	if found.Request != record.Request {
		return Outcome{}, ErrKeyReused
	}
	return Outcome{Match: found.Match, Events: found.Events, Replayed: true}, s.store.AwaitDurable(ctx)
}
