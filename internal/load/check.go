package load

import (
	"errors"
	"fmt"

	"digitduel/internal/game/replay"
	"digitduel/internal/wire"
)

// check follows a run of events, which must lead to the match that came with it.
func check(r *replay.Match, events wire.Events, match wire.Match) *Discrepancy {
	switch err := follow(r, events, match); {
	case err == nil:
		return nil
	case errors.Is(err, replay.ErrGap):
		return newDiscrepancy(Gap, "%v", err)
	default:
		return newDiscrepancy(Wrong, "%v", err)
	}
}

func follow(r *replay.Match, events wire.Events, match wire.Match) error {
	for _, event := range events {
		seq, got := readEvent(event)
		if got == nil {
			return fmt.Errorf("event %d is followed by one that nobody caused: %T%+[2]v", r.Seq(), event)
		}
		if err := r.Follow(seq, got); err != nil {
			return err
		}
	}
	if err := r.EndsAt(match.Version); err != nil {
		return err
	}
	if r.State().AwaitsDeal() { // no match here has pauses
		return fmt.Errorf("%w: event %d is not followed by a deal", replay.ErrGap, r.Seq())
	}
	return replay.Compare("the match", readState(match), public(r.State()))
}
