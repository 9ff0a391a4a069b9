package rules

import "slices"

// A Command is something that can be done to a match: Open, Join, Start, Deal,
// Play, Skip, As, TimeOut, Resign, Cancel or Expire.
type Command interface {
	apply(t *table) error
}

// Apply carries out a command by the rules of s.RulesVersion. It leaves s as it was.
func Apply(s State, chance Chance, command Command) (State, []Event, error) {
	t := &table{State: s, chance: chance}
	t.Players = slices.Clone(s.Players)
	if err := command.apply(t); err != nil {
		return s, nil, err
	}
	return t.State, t.events, nil
}

// A table is a match in the middle of a command.
type table struct {
	State
	chance Chance
	events []Event
}

func (t *table) log(e Event) {
	t.events = append(t.events, e)
}
