package testkit

import (
	"cmp"
	"fmt"

	"digitduel/internal/game"
	"digitduel/internal/game/replay"
	"digitduel/internal/game/rules"
)

// Replay fails unless the rules give a stored match and its log.
func Replay(m *game.Match, log []game.Event) error {
	if m.Order == nil {
		return nil // it never left its lobby
	}
	open := rules.Open{Options: m.Options}
	for _, p := range m.Players {
		open.Players = append(open.Players, rules.Player{ID: p.ID, Name: p.Name, Owner: p.Owner, Bot: p.Bot, UserID: p.UserID, ExternalID: p.ExternalID})
	}
	r := replay.New(m.Seed, open, m.Kind.TimeOut())
	for _, event := range log {
		if err := r.Follow(event.Seq, event.What); err != nil {
			return fmt.Errorf("match %s: %w", m.ID, err)
		}
	}
	if err := cmp.Or(r.EndsAt(m.Version), replay.Compare("its state", m.State, r.State())); err != nil {
		return fmt.Errorf("match %s: %w", m.ID, err)
	}
	return nil
}
