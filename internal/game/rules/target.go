package rules

import "digitduel/internal/game/solver"

// drawTarget returns the target of the round that is beginning.
func (t *table) drawTarget() int {
	if candidates := t.candidates(); len(candidates) > 0 {
		return candidates[t.chance.Target(t.Game, t.Round, 0, len(candidates)-1)]
	}
	return t.chance.Target(t.Game, t.Round, t.Options.TargetMin, t.Options.TargetMax)
}

// candidates are the targets that empty some hand or, failing that, that some hand can make. With none, any in range will do.
func (t *table) candidates() []int {
	if !t.Options.ClearableTargets {
		return nil
	}
	var playable, clearing solver.Targets
	for _, seat := range t.Seats(playing) {
		some, all := solver.ShortPlays(t.Players[seat].Hand, t.Options.Operators)
		playable, clearing = playable.Union(some), clearing.Union(all)
	}
	if found := clearing.Between(t.Options.TargetMin, t.Options.TargetMax); len(found) > 0 {
		return found
	}
	return playable.Between(t.Options.TargetMin, t.Options.TargetMax)
}
