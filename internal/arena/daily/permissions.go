package daily

import (
	"time"

	"digitduel/internal/game"
)

// This file says who may see what of a day. Any user may make an attempt, and anyone may read a ranking.

// HidesSeed reports whether a match has the seed of a day that has not ended. Nobody may
// see that, since a casual match with the same seed would rehearse the challenge.
func HidesSeed(m *game.Match, now time.Time) bool {
	return m.Kind == game.Daily && now.Before(DayOf(m.CreatedAt).End())
}
