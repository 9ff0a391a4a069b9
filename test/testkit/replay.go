package testkit

import (
	"fmt"
	"reflect"

	"github.com/google/go-cmp/cmp"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// Replay plays a match again from its seed, taking only people's and bots' choices and
// the clock's verdicts from its log. It fails unless the rules give that log and state.
func Replay(m *game.Match, log []game.Event) error {
	if m.Order == nil {
		return nil // it never left its lobby
	}
	open := rules.Open{Options: m.Options}
	for _, p := range m.Players {
		open.Players = append(open.Players, rules.Player{ID: p.ID, Name: p.Name, Owner: p.Owner, Bot: p.Bot, UserID: p.UserID})
	}
	chance := rules.Seeded(m.Seed)
	state, _, err := rules.Apply(rules.State{}, chance, open)
	var due []rules.Event // what the rules say comes next
	for i, event := range log {
		if event.Seq != i+1 {
			return fmt.Errorf("match %s: event %d has seq %d", m.ID, i+1, event.Seq)
		}
		if len(due) == 0 {
			command := causeOf(event.What, m.Kind)
			if command == nil {
				continue
			}
			if state, due, err = rules.Apply(state, chance, command); err != nil {
				return fmt.Errorf("match %s: event %d, %+v: %w", m.ID, event.Seq, event.What, err)
			}
		}
		if diff := difference(due[0], event.What); diff != "" {
			return fmt.Errorf("match %s: event %d differs from the rules' (-rules +log):\n%s", m.ID, event.Seq, diff)
		}
		due = due[1:]
	}
	if diff := difference(state, m.State); diff != "" || len(due) > 0 || len(log) != m.Version {
		return fmt.Errorf("match %s at version %d, with %d events and %d missing, differs from its replay:\n%s", m.ID, m.Version, len(log), len(due), diff)
	}
	return err
}

// difference is cmp.Diff, which alone is too slow for a million moves.
func difference(want, got any) string {
	if reflect.DeepEqual(want, got) {
		return ""
	}
	return cmp.Diff(want, got)
}

// causeOf returns the command whose first event this is, or nil if the rules have no part in it.
func causeOf(event rules.Event, kind game.Kind) rules.Command {
	switch e := event.(type) {
	case rules.Move:
		if e.Verdict == rules.TimedOut {
			return kind.TimeOut()
		}
		return rules.As{Seat: e.Seat, Move: rules.Play{Expression: e.Expression}}
	case rules.PlayerResigned:
		return rules.Resign(e)
	case rules.MatchEnded:
		if e.Reason == rules.Cancelled {
			return rules.Cancel{}
		}
		return rules.Expire{}
	case rules.GameStarted, rules.RoundStarted, rules.GameFinished:
		return rules.Deal{}
	case rules.MatchCreated, rules.PlayerJoined, rules.PlayerLeft, rules.PauseStarted, rules.ClockRestarted, rules.RematchOffered:
	}
	return nil
}
