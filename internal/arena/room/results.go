package room

import (
	"context"
	"slices"

	"digitduel/internal/arena"
	"digitduel/internal/game"
)

// enoughTurns that had a play show whether a member is in difficulty.
const enoughTurns = 4

// Assess sets NeedsHelp, given the member's turns in a match that has yet to count.
func (m *Member) Assess(uncounted game.Tally) {
	right, missed := m.Moves.Correct+uncounted.Right, m.Moves.Missed()+uncounted.Missed
	m.NeedsHelp = m.WasAbsent || right+missed >= enoughTurns && right < missed
}

// ApplyResult adds a match to the standings of those of its players who are still members, and
// to the results of the room's group. If nobody won, the standings gain only their moves.
func (s *Service) ApplyResult(ctx context.Context, result game.Result) error {
	m, turns, err := s.Game.Turns(ctx, result.MatchID)
	if err != nil {
		return err
	}
	summary := arena.Summarise(m, turns)
	defer s.Changed(result.RoomID)
	return s.store.ScoreRoom(ctx, result, m.GroupID, summary, s.Now(), func(r *Room) error {
		for seat, p := range summary.Players {
			if member := r.member(m.Players[seat].ID); member != nil {
				member.Add(p.Outcome)
				member.Moves, member.WasAbsent = member.Moves.Plus(p.Moves), wasAbsent(m, seat, p.Moves)
			}
		}
		return nil
	})
}

// wasAbsent reports whether a player's timeouts ended a match. Taking turns, the first of two who are
// away is resigned before the other's second turn, so it is also true of one who did nothing but time out.
func wasAbsent(m *game.Match, seat int, moves arena.Moves) bool {
	onlyTimedOut := moves.TimedOut > 0 && moves.Correct+moves.Wrong+moves.Skipped == 0
	return m.Kind.Absent(m.Players[seat]) || onlyTimedOut && slices.ContainsFunc(m.Players, m.Kind.Absent)
}
