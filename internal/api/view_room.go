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
	for i, who := range v.members() {
		shown.Members = append(shown.Members, who.sees(members[i]))
	}
	return shown
}

// A relation is what a viewer is to a member.
type relation int

const (
	toOther relation = iota
	toSelf
	toHost
)

// sees takes out of a member what this viewer may not see.
func (who relation) sees(m wire.Member) wire.Member {
	if who != toHost {
		m.ExternalID, m.NeedsHelp = nil, nil
	}
	if who == toOther {
		m.Moves = nil
	}
	return m
}

// members gives the place of each member who is shown, and what the viewer is to them.
func (v roomView) members() iter.Seq2[int, relation] {
	return func(yield func(int, relation) bool) {
		for i := range v.Members {
			own, who := v.Members[i].Owner == v.viewer, toOther
			if v.Host == v.viewer {
				who = toHost
			} else if own {
				who = toSelf
			}
			if (own || i < v.leaders && (who == toHost || !v.Solo)) && !yield(i, who) {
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
		GroupID: s.GroupID, Solo: s.Solo, Rules: s.Rules, Minutes: s.Minutes, Members: []wire.Member{}, MatchCount: v.MatchesUnderWay(),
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
		GroupID: orNull(r.GroupID), Solo: r.Solo, Rules: showRules(r.Options), Minutes: r.Minutes,
		IsHost: r.Host == viewer, YourMemberID: orNull(s.MemberID), MemberCount: s.MemberCount,
	}
	if r.Status != rules.Waiting {
		shown.EndsAt = &r.EndsAt
	}
	if r.Status != rules.Finished && (shown.IsHost || shown.YourMemberID != nil || shown.GroupID != nil) { // only its group sees a group's room
		shown.JoinCode = orNull(r.JoinCode)
	}
	return shown
}

// showMembers has all that the host sees, so it reaches a viewer only through relation.sees.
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
			Moves: new(showMoves(m.Moves)), ExternalID: orNull(m.ExternalID), NeedsHelp: new(m.NeedsHelp),
		}
	}
	return shown
}
