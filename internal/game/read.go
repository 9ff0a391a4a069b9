package game

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"digitduel/internal/admit"
)

// MaxPage is the most events or matches on a page, or in a message of a stream.
const MaxPage = 200

// Read returns a match and up to limit of its events from after+1 on.
func (s *Service) Read(ctx context.Context, id uuid.UUID, caller Caller, after, limit int) (Outcome, error) {
	found, err := s.readPage(ctx, id, after, limit)
	if err != nil {
		return Outcome{}, err
	}
	return found, maySee(found.Match, caller)
}

// readPage is Read for a caller who is known to see the match.
func (s *Service) readPage(ctx context.Context, id uuid.UUID, after, limit int) (Outcome, error) {
	return admit.Request(ctx, s.config.Gate, func(ctx context.Context) (Outcome, error) {
		found, err := s.read(ctx, MatchQuery{ID: id, After: after, Limit: limit})
		return Outcome{Match: found.Match, Events: found.Events}, err
	})
}

// List returns a page of an owner's matches, newest first.
func (s *Service) List(ctx context.Context, filter MatchFilter) ([]*Match, error) {
	return admit.Request(ctx, s.config.Gate, func(ctx context.Context) ([]*Match, error) { return s.store.List(ctx, filter) })
}

// read always asks the store, since another instance may have changed the match. Reads share
// a statement, unless they ask for a page of events, which the others should not wait for.
func (s *Service) read(ctx context.Context, q MatchQuery) (Snapshot, error) {
	if q.Limit > 0 {
		return ReadOne(ctx, s.store, q)
	}
	return orNotFound(s.reads.Do(ctx, q))
}

// ReadOne asks a store one query. The error is ErrNotFound if there is no such match.
func ReadOne(ctx context.Context, store Reader, q MatchQuery) (Snapshot, error) {
	found, err := store.Read(ctx, []MatchQuery{q})
	if err != nil {
		return Snapshot{}, err
	}
	return orNotFound(found[0], nil)
}

func orNotFound(found Snapshot, err error) (Snapshot, error) {
	if err == nil && found.Match == nil {
		err = ErrNotFound
	}
	return found, err
}

// ignoreNotFound is for a job, to which a deleted match needs nothing more.
func ignoreNotFound(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
