package load

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/wire"
)

func (p *player) audit(ctx context.Context) error {
	created := map[uuid.UUID]bool{}
	for _, record := range p.records {
		created[record.id] = true
		if err := p.auditMatch(ctx, record); err != nil {
			return fmt.Errorf("auditing match %s: %w", record.id, err)
		}
	}
	// A creation that was doubled shows only in the token's list.
	for cursor := new(""); cursor != nil; {
		page, err := p.client.List(ctx, *cursor)
		if err != nil {
			return fmt.Errorf("listing matches: %w", err)
		}
		for _, match := range page.Matches {
			if !created[match.ID] {
				p.note(match.ID, newDiscrepancy(Doubled, "the match exists, but its creation was never acknowledged"))
			}
		}
		cursor = page.NextCursor
	}
	return nil
}

func (p *player) auditMatch(ctx context.Context, record *matchRecord) error {
	match, err := p.client.Match(ctx, record.id)
	if status(err) == http.StatusNotFound {
		p.note(record.id, newDiscrepancy(Lost, "the match is gone, with %d moves", len(record.moves)))
		return nil
	} else if err != nil {
		return err
	}
	log, err := p.client.Log(ctx, record.id)
	if err == nil {
		p.note(record.id, record.compare(log)...)
		p.note(record.id, check(record.plan.replay(), log, match))
	}
	return err
}

// compare matches the people's moves in a log with those that were acknowledged.
func (record *matchRecord) compare(log wire.Events) (discrepancies []*Discrepancy) {
	missing := slices.Clone(record.moves)
	for _, event := range log {
		e, ok := event.(wire.MoveEvent)
		if !ok || e.Seat >= len(record.plan.people) {
			continue
		}
		logged := move{e.Seq, orZero(e.Expression)}
		if i := slices.Index(missing, logged); i >= 0 {
			missing = slices.Delete(missing, i, i+1)
		} else if slices.ContainsFunc(record.moves, func(m move) bool { return m.expression == logged.expression }) {
			discrepancies = append(discrepancies, newDiscrepancy(Doubled, "event %d repeats the move %q", logged.seq, logged.expression))
		} else {
			discrepancies = append(discrepancies, newDiscrepancy(Wrong, "event %d is the move %q, which was never acknowledged", logged.seq, logged.expression))
		}
	}
	for _, m := range missing {
		discrepancies = append(discrepancies, newDiscrepancy(Lost, "the move %q was acknowledged as event %d, but is not there", m.expression, m.seq))
	}
	return discrepancies
}
