package game

import (
	"context"

	"github.com/google/uuid"
)

// FindDue lists the matches that have a deadline to apply.
func (s *Service) FindDue(ctx context.Context, limit int) ([]uuid.UUID, error) {
	if _, known := s.config.UpSince(); !known {
		return nil, nil
	}
	return s.store.Due(ctx, s.config.Now(), limit)
}

// ApplyDeadlines is an ordinary change, so it happens once however many instances try it.
func (s *Service) ApplyDeadlines(ctx context.Context, id uuid.UUID) error {
	_, err := s.update(ctx, id, IdempotencyRecord{}, func(d *draft) error {
		if upSince, known := s.config.UpSince(); known {
			return d.applyDeadlines(upSince)
		}
		return nil
	})
	return ignoreNotFound(err)
}
