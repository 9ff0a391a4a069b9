package group

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/game"
)

// Results returns a page of the feed to the host.
func (s *Service) Results(ctx context.Context, caller account.Credential, id uuid.UUID, after, limit int) ([]arena.GroupResult, error) {
	return asHost(ctx, s, caller, id, nil, func(ctx context.Context) ([]arena.GroupResult, error) {
		return s.Store.GroupResults(ctx, id, after, limit)
	})
}

// ApplyResult adds a match to its group's feed. Those of its rooms are added with their standings.
func (s *Service) ApplyResult(ctx context.Context, applied game.Result) error {
	m, turns, err := s.Game.Turns(ctx, applied.MatchID)
	if err != nil {
		return err
	}
	return s.Store.AddGroupResult(ctx, applied, m.GroupID, arena.Summarise(m, turns))
}
