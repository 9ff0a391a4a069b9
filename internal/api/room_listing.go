package api

import (
	"math"
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

// maxMembersOnPage bounds a listing's memory, and never shortens a page of the default length.
const maxMembersOnPage = defaultLimit * room.MaxMembers

func (a *api) listRooms(c *call) error {
	page, cursor, err := a.pageOfRooms(c, maxMembersOnPage)
	if err != nil {
		return err
	}
	rooms, err := a.Rooms.WithMembers(c.r.Context(), c.who.Owner, page)
	if err != nil {
		return err
	}
	shown := each(rooms, func(r *room.Room) wire.Room { return showRoom(r, c.who.Owner) })
	return c.reply(http.StatusOK, wire.RoomPage{Rooms: shown, NextCursor: cursor})
}

func (a *api) listRoomSummaries(c *call) error {
	page, cursor, err := a.pageOfRooms(c, math.MaxInt)
	if err != nil {
		return err
	}
	shown := each(page, func(s room.Summary) wire.RoomSummary { return showSummary(s, c.who.Owner) })
	return c.reply(http.StatusOK, wire.RoomSummaryPage{Rooms: shown, NextCursor: cursor})
}

func (a *api) pageOfRooms(c *call, maxMembers int) (page []room.Summary, cursor *string, _ error) {
	var faults refusal.Faults
	query := c.query(&faults)
	limit, before := pageLimit(&faults, query), readCursor(&faults, query.Get("cursor"))
	if faults != nil {
		return nil, nil, faults.Err()
	}
	found, err := a.Rooms.Summaries(c.r.Context(), c.who.Owner, before, limit+1)
	if err != nil {
		return nil, nil, err
	}
	page, cursor = cutPage(found, min(limit, roomsWithin(found, maxMembers)), func(s room.Summary) uuid.UUID { return s.Room.ID })
	return page, cursor, nil
}

// roomsWithin counts the first rooms whose members come to no more than a number.
func roomsWithin(rooms []room.Summary, members int) int {
	for i, s := range rooms {
		members -= s.MemberCount
		if members < 0 {
			return i
		}
	}
	return len(rooms)
}
