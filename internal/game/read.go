package game

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/batch"
	"digitduel/internal/game/rules"
)

// MaxPage is the most events or matches on a page, or in a message of a stream.
const MaxPage = 200

// Read returns a match and up to limit of its events from after+1 on.
func (s *Service) Read(ctx context.Context, id uuid.UUID, after, limit int) (Outcome, error) {
	found, err := s.matches.read(ctx, MatchQuery{ID: id, After: after, Limit: limit})
	return Outcome{Match: found.Match, Events: found.Events}, err
}

// List returns a page of an owner's matches, newest first.
func (s *Service) List(ctx context.Context, filter MatchFilter) ([]*Match, error) {
	return admit.Call(ctx, s.gate, func(ctx context.Context) ([]*Match, error) { return s.finder.List(ctx, filter) })
}

// read always asks the store, since another instance may have changed the match.
func (m *matches) read(ctx context.Context, q MatchQuery) (Snapshot, error) {
	return admit.Call(ctx, m.gate, func(ctx context.Context) (Snapshot, error) {
		if q.Limit > 0 || q.Key != (Digest{}) {
			return m.reader.Read(ctx, q) // a page of events is slow and a receipt may have to wait, which others need not
		}
		found, err := inGroup(ctx, m.reads, q)
		if err == nil && found.Match == nil {
			err = ErrNotFound
		}
		return found, err
	})
}

// readUnlessCached is read, but asks only for the version if the cache may have the answer.
// A finished match is always read, since deleting a user changes it but not its version.
func (m *matches) readUnlessCached(ctx context.Context, q MatchQuery) (Snapshot, error) {
	cached := m.cache.get(q.ID)
	if cached == nil || cached.Status == rules.Finished || q.Limit > 0 && q.After < cached.Version {
		return m.read(ctx, q)
	}
	return admit.Call(ctx, m.gate, func(ctx context.Context) (Snapshot, error) {
		if version, err := inGroup(ctx, m.versions, q.ID); err != nil || version == cached.Version {
			return Snapshot{Match: cached}, err
		}
		return m.read(ctx, q)
	})
}

// atLeast returns a match at a version that has been committed, or at a later one.
func (m *matches) atLeast(ctx context.Context, wanted MatchVersion) (*Match, error) {
	if cached := m.cache.get(wanted.ID); cached != nil && cached.Version >= wanted.Version {
		return cached, nil
	}
	found, err := m.read(ctx, MatchQuery{ID: wanted.ID})
	return found.Match, err
}

func newReads[In, Out any](config Config, name string, serve func(context.Context, []In) ([]Out, error)) *batch.Group[In, Out] {
	group := batch.New(batch.Config[In, Out]{
		Name: name, MaxSize: maxBatchSize, Extra: 3, ExtraSize: extraBatchSize, Timeout: admit.StoreTimeout,
		Serve: serve, Divisible: divisible,
	})
	config.Jobs.Go(name, group.Run)
	return group
}
