package api

import (
	"context"
	"net/http"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

func (a *api) createRoom(c *call) error {
	if err := c.requireTokenForKey(); err != nil {
		return err
	}
	var request wire.CreateRoomRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	c.ensureToken()
	var faults refusal.Faults
	caller := c.caller(&faults)
	setup := room.Setup{Name: request.Name, Minutes: or(request.Minutes, room.MaxMinutes), Solo: or(request.Solo, false), GroupID: or(request.GroupID, uuid.Nil)}
	setup.Options = readOptions(request.Rules, room.DefaultOptions(setup.Solo))
	setup.Check(&faults)
	if faults != nil {
		return faults.Err()
	}
	if request.GroupID != nil {
		if err := a.Groups.RequireHost(c.r.Context(), c.credential, setup.GroupID); err != nil {
			return err
		}
	}
	r, replayed, err := a.Rooms.Create(c.r.Context(), caller, setup)
	if err != nil {
		return err
	}
	return c.enteredRoom(r, replayed)
}

func (a *api) joinRoom(c *call) error {
	var request wire.JoinRoomRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	c.ensureToken()
	r, err := a.Rooms.Join(c.r.Context(), request.Code, c.who, request.Name)
	if err != nil {
		return err
	}
	return c.enteredRoom(r, false)
}

func (c *call) enteredRoom(r *room.Room, replayed bool) error {
	c.w.Header().Set("Location", "/v1/rooms/"+r.ID.String())
	return c.replyTo(replayed, http.StatusCreated, wire.RoomEntry{Room: showRoom(r, c.who.Owner), Token: c.token})
}

func (a *api) getRoom(c *call, id uuid.UUID) error {
	leaders, err := c.leaders()
	if err != nil {
		return err
	}
	r, err := a.Rooms.Read(c.r.Context(), id, c.who)
	if err != nil {
		return err
	}
	shown := roomView{r, c.who.Owner, leaders}.room()
	c.turn.add((len(r.Members) - len(shown.Members)) * memberBytes)
	return c.reply(http.StatusOK, shown)
}

// leaders reads how many members the caller wants, besides themselves.
func (c *call) leaders() (int, error) {
	var faults refusal.Faults
	leaders := number(&faults, "leaders", c.query(&faults).Get("leaders"), 0, room.MaxMembers)
	return or(leaders, room.MaxMembers), faults.Err()
}

func (c *call) room(r *room.Room, err error) error {
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, showRoom(r, c.who.Owner))
}

// plainRoomChange handles a change that has nothing in its body.
func plainRoomChange(change func(context.Context, uuid.UUID, game.Caller) (*room.Room, error)) func(*call, uuid.UUID) error {
	return func(c *call, id uuid.UUID) error {
		if err := c.decode(&struct{}{}); err != nil {
			return err
		}
		return c.room(change(c.r.Context(), id, c.who))
	}
}

func (a *api) lockRoom(c *call, id uuid.UUID) error {
	var request wire.LockRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	if request.Locked == nil {
		return refusal.Invalid("locked", reason.Required("is required, and must be true or false"))
	}
	return c.room(a.Rooms.SetLocked(c.r.Context(), id, c.who, *request.Locked))
}

func (a *api) renameMember(c *call, id uuid.UUID) error {
	var request wire.NameRequest
	if err := c.decode(&request); err != nil {
		return err
	}
	return c.room(a.Rooms.Rename(c.r.Context(), id, c.who, c.pathID("member_id"), request.Name))
}

func (a *api) removeMember(c *call, id uuid.UUID) error {
	return c.room(a.Rooms.Remove(c.r.Context(), id, c.who, c.pathID("member_id")))
}

func (a *api) clearRemovals(c *call, id uuid.UUID) error {
	return c.room(a.Rooms.ClearRemovals(c.r.Context(), id, c.who))
}

func (a *api) deleteRoom(c *call, id uuid.UUID) error {
	return c.noContent(a.Rooms.Delete(c.r.Context(), id, c.who))
}
