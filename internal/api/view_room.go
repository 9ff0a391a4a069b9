package api

import (
	"iter"

	"digitduel/internal/arena/room"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

// A roomView is a room as one viewer sees it.
type roomView struct {
	*room.Room
	viewer  rules.Owner
	leaders int // how many members are shown, besides the viewer
}

func showRoom(r *room.Room, viewer rules.Owner) wire.Room {
	return roomView{r, viewer, room.MaxMembers}.room()
}

func (v roomView) room() wire.Room {
	shown, members := v.withoutMembers(), showMembers(v.Room)
	for i, withMoves := range v.members() {
		if !withMoves {
			members[i].Moves = nil
		}
		shown.Members = append(shown.Members, members[i])
	}
	return shown
}

// members gives the place of each member who is shown, and whether their moves are.
func (v roomView) members() iter.Seq2[int, bool] {
	return func(yield func(int, bool) bool) {
		for i := range v.Members {
			own := v.Members[i].Owner == v.viewer
			if (own || i < v.leaders) && !yield(i, own || v.Host == v.viewer) {
				return
			}
		}
	}
}

func (v roomView) withoutMembers() wire.Room {
	s := showSummary(v.SummaryFor(v.viewer), v.viewer)
	shown := wire.Room{
		ID: s.ID, Name: s.Name, Status: s.Status, JoinCode: s.JoinCode, Locked: s.Locked, EndsAt: s.EndsAt, CreatedAt: s.CreatedAt,
		IsHost: s.IsHost, YourMemberID: s.YourMemberID, MemberCount: s.MemberCount,
		Rules: showRules(v.Options), Minutes: v.Minutes, Members: []wire.Member{}, MatchCount: v.MatchesUnderWay(),
	}
	for i := range v.Members {
		if v.Waits(&v.Members[i]) {
			shown.WaitingCount++
		}
	}
	return shown
}

func showSummary(s room.Summary, viewer rules.Owner) wire.RoomSummary {
	r := s.Room
	shown := wire.RoomSummary{
		ID: r.ID, Name: r.Name, Status: wire.Status(r.Status), Locked: r.Locked, CreatedAt: r.CreatedAt,
		Rules: showRules(r.Options), Minutes: r.Minutes,
		IsHost: r.Host == viewer, YourMemberID: orNull(s.MemberID), MemberCount: s.MemberCount,
	}
	if r.Status != rules.Waiting {
		shown.EndsAt = &r.EndsAt
	}
	if shown.IsHost || shown.YourMemberID != nil {
		shown.JoinCode = orNull(r.JoinCode)
	}
	return shown
}

// showMembers has everyone's moves, so it reaches a viewer only through roomView.members.
func showMembers(r *room.Room) []wire.Member {
	ranks := r.Ranks()
	shown, withRank := make([]wire.Member, len(ranks)), make([]int, len(ranks)+1)
	for _, rank := range ranks {
		withRank[rank]++
	}
	for i, rank := range ranks {
		m := &r.Members[i]
		shown[i] = wire.Member{
			ID: m.ID, Name: m.Name, Rank: rank, Tied: withRank[rank] - 1, Points: room.Points(m.Record), Wins: m.Wins, Draws: m.Draws, Losses: m.Losses,
			Waiting: r.Waits(m), MatchID: orNull(m.MatchID),
			Moves: &wire.MoveCounts{Correct: m.Moves.Correct, Wrong: m.Moves.Wrong, Skipped: m.Moves.Skipped, TimedOut: m.Moves.TimedOut},
		}
	}
	return shown
}
