package audit

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
)

// A span is the time of a match that a queue made. Its end is zero while it is unfinished.
type span struct {
	match      uuid.UUID
	start, end time.Time
}

func (a *auditor) addSpan(m *game.Match) {
	for _, p := range m.Players {
		a.spans[p.Owner] = append(a.spans[p.Owner], span{m.ID, m.CreatedAt, m.FinishedAt})
	}
}

// checkOverlaps relies on each token's using only one queue.
func (a *auditor) checkOverlaps() {
	for _, spans := range a.spans {
		slices.SortFunc(spans, func(x, y span) int { return x.start.Compare(y.start) })
		for i, s := range spans[1:] {
			if before := spans[i]; before.end.IsZero() || before.end.After(s.start) {
				a.report.add(Overlap, "someone was in matches %s and %s at once", before.match, s.match)
			}
		}
	}
}
