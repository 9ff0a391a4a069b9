package game

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/admit"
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
