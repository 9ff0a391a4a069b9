package api

import (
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

// showGroupMember and showResult are only for the host.
func showGroupMember(m group.Member) wire.GroupMember {
	return wire.GroupMember{ExternalID: m.ExternalID, Name: m.Name, Code: orNull(m.Code), UserID: orNull(m.UserID), CreatedAt: m.CreatedAt}
}

func showResult(r group.Result) wire.GroupResult {
	return wire.GroupResult{
		Seq: r.Seq, MatchID: r.MatchID, RoomID: orNull(r.RoomID), FinishedAt: r.FinishedAt, FinishReason: string(r.Reason),
		Players: each(r.Players, func(p group.PlayerResult) wire.PlayerResult {
			return wire.PlayerResult{
				ExternalID: orNull(p.ExternalID), Outcome: string(p.Outcome), GamesWon: p.GamesWon,
				Moves: wire.ResultMoves{Correct: p.Moves.Correct, Wrong: p.Moves.Wrong, Skipped: p.Moves.Skipped, TimedOut: p.Moves.TimedOut, NoPlay: p.NoPlay},
			}
		}),
	}
}
