package api

import (
	"digitduel/internal/arena"
	"digitduel/internal/arena/group"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
)

func showGroup(g group.Group, viewer rules.Owner) wire.Group {
	shown := wire.Group{ID: g.ID, Name: g.Name, Strangers: g.Strangers, MemberCount: g.MemberCount, IsHost: g.Host == viewer, CreatedAt: g.CreatedAt}
	if g.You != (group.Membership{}) {
		shown.You = &wire.Membership{ExternalID: g.You.ExternalID, Name: g.You.Name}
	}
	return shown
}

// showGroupMember, showResult and showProgress are only for the host.
func showGroupMember(m group.Member) wire.GroupMember {
	return wire.GroupMember{ExternalID: m.ExternalID, Name: m.Name, Code: orNull(m.Code), UserID: orNull(m.UserID), CreatedAt: m.CreatedAt}
}

func showResult(r arena.GroupResult) wire.GroupResult {
	return wire.GroupResult{
		Seq: r.Seq, MatchID: r.MatchID, RoomID: orNull(r.RoomID), FinishedAt: r.FinishedAt, FinishReason: string(r.Reason),
		Players: each(r.Players, func(p arena.PlayerResult) wire.PlayerResult {
			return wire.PlayerResult{ExternalID: orNull(p.ExternalID), Outcome: string(p.Outcome), GamesWon: p.GamesWon, Moves: showMoves(p.Moves)}
		}),
	}
}

func showProgress(p group.Progress) wire.MemberProgress {
	return wire.MemberProgress{ExternalID: p.ExternalID, Name: p.Name, Weeks: each(p.Weeks, showWeek)}
}

func showWeek(w group.Week) wire.Week {
	return wire.Week{Week: w.Monday, Matches: w.Matches, Wins: w.Wins, Moves: showMoves(w.Moves)}
}

func showMoves(m arena.Moves) wire.MoveCounts {
	return wire.MoveCounts{Correct: m.Correct, Wrong: m.Wrong, Skipped: m.Skipped, TimedOut: m.TimedOut, NoPlay: m.NoPlay}
}
