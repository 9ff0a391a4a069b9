package load

import (
	"fmt"

	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// A replay plays a match again from its seed, to check the server's account of it.
// It takes only the players' choices from the log; the rules give all the rest.
type replay struct {
	state  rules.State
	chance rules.Chance
	seq    int           // of the last event followed
	due    []rules.Event // what the rules say must come next
}

func newReplay(p plan) *replay {
	r := &replay{chance: rules.Seeded(p.seed)}
	_ = r.do(p.open()) // Open is never refused
	return r
}

// check follows a run of events, which must lead to the match that came with it.
func (r *replay) check(events wire.Events, match wire.Match) *Discrepancy {
	for _, event := range events {
		if d := r.follow(event); d != nil {
			return d
		}
	}
	if match.Version != r.seq {
		return newDiscrepancy(Gap, "the match is at version %d, but its events end at %d", match.Version, r.seq)
	}
	if len(r.due) > 0 {
		return newDiscrepancy(Gap, "event %d is not followed by %s", r.seq, describe(r.due[0]))
	}
	return differ("the match", readState(match), public(r.state))
}

func (r *replay) follow(event wire.Event) *Discrepancy {
	seq, got := readEvent(event)
	if got == nil {
		return newDiscrepancy(Wrong, "event %d is followed by one that nobody caused: %s", r.seq, describe(event))
	}
	if seq != r.seq+1 {
		return newDiscrepancy(Gap, "event %d is followed by event %d", r.seq, seq)
	}
	if len(r.due) == 0 {
		if d := r.apply(seq, got); d != nil {
			return d
		}
	}
	want := r.due[0]
	r.seq, r.due = seq, r.due[1:]
	return differ(fmt.Sprint("event ", seq), got, want)
}

// apply makes the move that an event records. Only a move can begin a change.
func (r *replay) apply(seq int, got rules.Event) *Discrepancy {
	move, ok := got.(rules.Move)
	if !ok {
		return newDiscrepancy(Wrong, "event %d is %s, but a move was due", seq, describe(got))
	}
	if err := r.do(rules.Play{Expression: move.Expression}); err != nil {
		return newDiscrepancy(Wrong, "event %d is a move that the rules refuse: %v", seq, err)
	}
	return nil
}

// do applies a command, and the deal if one follows.
func (r *replay) do(command rules.Command) error {
	state, events, err := rules.Apply(r.state, r.chance, command)
	if r.state, r.due = state, append(r.due, events...); err == nil && state.AwaitsDeal() {
		return r.do(rules.Deal{})
	}
	return err
}

func differ(what string, got, want any) *Discrepancy {
	if got, want := describe(got), describe(want); got != want {
		return newDiscrepancy(Wrong, "%s is %s, but the rules give %s", what, got, want)
	}
	return nil
}

// describe is also used to compare values, since it prints nil and empty lists alike.
func describe(value any) string {
	return fmt.Sprintf("%T%+v", value, value)
}
