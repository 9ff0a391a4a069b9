package api

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game/review"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func (a *api) listMemberTurns(c *call, id uuid.UUID) error {
	var faults refusal.Faults
	query := c.query(&faults)
	limit, from := pageLimit(&faults, query), readTurnCursor(&faults, query.Get("cursor"))
	if faults != nil {
		return faults.Err()
	}
	page, err := a.Rooms.Turns(c.r.Context(), id, c.who, c.pathID("member_id"), from, limit)
	if err != nil {
		return err
	}
	shown := wire.MemberTurnPage{Turns: []wire.MemberTurn{}}
	c.turn.add(page.Events * readEventBytes)
	for _, found := range page.Matches {
		c.turn.add(readMatchBytes + len(found.Turns)*solvedTurnBytes)
		shown.Turns = append(shown.Turns, each(found.Turns, c.view(found.Match).memberTurn)...)
	}
	if next := page.Next; next != nil {
		shown.NextCursor = new(base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(next.MatchID[:], uint32(next.Seq))))
	}
	return c.reply(http.StatusOK, shown)
}

func readTurnCursor(faults *refusal.Faults, cursor string) room.TurnCursor {
	if cursor == "" {
		return room.AllTurns
	}
	const idBytes = len(uuid.UUID{})
	data := decodeCursor(faults, cursor, idBytes+4)
	return room.TurnCursor{MatchID: uuid.UUID(data), Seq: int(min(binary.BigEndian.Uint32(data[idBytes:]), math.MaxInt32))}
}

// memberTurn is the one place where a group's host sees what a member typed.
func (v view) memberTurn(t review.Turn) wire.MemberTurn {
	if v.m.GroupID != uuid.Nil && v.m.HostedBy(v.viewer) {
		v.viewer = v.m.Players[t.Seat].Owner
	}
	turn := v.turn(t)
	shown := wire.MemberTurn{
		MatchID: v.m.ID, Game: t.Game, Round: turn.Round, Seat: turn.Seat, Target: turn.Target, Hand: turn.Hand,
		Verdict: turn.Verdict, Normalized: turn.Normalized, Used: turn.Used, Best: turn.Best, Milliseconds: turn.Milliseconds,
	}
	if t.Move != nil {
		shown.Expression = orNull(v.move(*t.Move).Expression)
	}
	return shown
}
