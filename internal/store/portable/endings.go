package portable

import (
	"context"
	"errors"
	"time"

	"digitduel/internal/game"
)

// ForgetEndings implements game.InboxStore.
func (s *Store) ForgetEndings(ctx context.Context, before time.Time) error {
	err := s.db.Write.exec(ctx, `delete from endings where at < $1`, before)
	if errors.Is(err, game.ErrConflict) {
		return nil // another instance is at it
	}
	return err
}
