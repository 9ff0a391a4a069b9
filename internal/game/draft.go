package game

import (
	"slices"
	"time"

	"digitduel/internal/game/rules"
)

// A draft is a change that is being decided. Its Match is a private copy.
type draft struct {
	*Match
	change Change
	chance *rules.SeededChance
}

func newDraft(before *Match, now time.Time) *draft {
	after := *before
	after.UpdatedAt = now
	return &draft{Match: &after, change: Change{Before: before, After: &after}, chance: rules.Seeded(before.Seed)}
}

// apply carries out a command and all that follows without waiting, and sets the
// deadline for whatever is then waited for.
func (d *draft) apply(command rules.Command) error {
	was := d.stage()
	for ; command != nil; command = d.nextAtOnce() {
		state, events, err := rules.Apply(d.State, d.chance, command)
		if err != nil {
			return err
		}
		if len(state.Games) > len(d.Games) {
			d.change.EndedGames = append(d.change.EndedGames, state)
		}
		for _, event := range events {
			d.tally(event)
			d.log(event)
		}
		d.State = state
	}
	if d.StartedAt.IsZero() && d.Order != nil {
		d.StartedAt = d.UpdatedAt
	}
	if d.FinishedAt.IsZero() && d.Status == rules.Finished {
		d.FinishedAt = d.UpdatedAt
	}
	if d.stage() != was {
		d.resetDeadline()
	}
	d.scheduleBot()
	return nil
}

// nextAtOnce returns the deal or the bot's move that is next, or nil if the match waits.
func (d *draft) nextAtOnce() rules.Command {
	isPerson := func(seat int) bool { return d.Players[seat].Bot == "" }
	switch {
	case d.AwaitsDeal() && d.Options.PauseSeconds == 0:
		return rules.Deal{}
	case slices.ContainsFunc(d.ToMove(), isPerson):
		return nil
	default:
		return d.botMove()
	}
}

func (d *draft) log(event rules.Event) {
	d.Version++
	d.Revision++
	d.change.Events = append(d.change.Events, Event{Seq: d.Version, At: d.UpdatedAt, What: event})
}
