package api

import (
	"math"
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/wire"
)

// maxMembersOnPage bounds a listing's memory, and never shortens a page of the default length.
const maxMembersOnPage = defaultLimit * room.MaxMembers

func (a *api) listRooms(c *call) error {
	page, cursor, err := c.pageOfRooms(a.ownRooms(c), maxMembersOnPage)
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
	return c.summaries(a.ownRooms(c))
}

func (a *api) listGroupRooms(c *call, id uuid.UUID) error {
	return c.summaries(func(before uuid.UUID, limit int) ([]room.Summary, error) {
		return a.Groups.ListRooms(c.r.Context(), c.credential, id, before, limit)
	})
}

// A roomLister finds rooms, newest first.
type roomLister func(before uuid.UUID, limit int) ([]room.Summary, error)

func (a *api) ownRooms(c *call) roomLister {
	return func(before uuid.UUID, limit int) ([]room.Summary, error) {
		return a.Rooms.Summaries(c.r.Context(), c.who.Owner, before, limit)
	}
}

func (c *call) summaries(list roomLister) error {
	page, cursor, err := c.pageOfRooms(list, math.MaxInt)
	if err != nil {
		return err
	}
	shown := each(page, func(s room.Summary) wire.RoomSummary { return showSummary(s, c.who.Owner) })
	return c.reply(http.StatusOK, wire.RoomSummaryPage{Rooms: shown, NextCursor: cursor})
}

func (c *call) pageOfRooms(list roomLister, maxMembers int) (page []room.Summary, cursor *string, _ error) {
	before, limit, err := c.page(uuid.Max)
	if err != nil {
		return nil, nil, err
	}
	found, err := list(before, limit+1)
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
