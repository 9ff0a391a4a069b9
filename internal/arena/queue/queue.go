// Package queue pairs people who are waiting for a match: users for a rated one, and
// the members of a room for one of its own.
package queue

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
)

// ticketLifetime runs from a ticket's last renewal, so a closed tab soon leaves the queue.
const ticketLifetime = 10 * time.Second

// A Holder is a user or, if RoomID is set, a member of that room.
type Holder struct {
	ID, RoomID uuid.UUID
}

// A Place is what a holder's ticket has come to.
type Place struct {
	Status Status
	Match  *game.Match // if paired
}

// Status is a word for a Place.
type Status string

// A holder is paired for as long as the match is unfinished.
const (
	Waiting Status = "waiting"
	Paired  Status = "paired"
	Left    Status = "left"
)

// A Store keeps one ticket for each holder. A ticket that has been used up names its
// match, and is taken anew only by someone who has seen that match finish. That is what
// keeps anyone from being in two.
type Store interface {
	// TakeTicket takes or renews a ticket, unless it names another match than finished.
	// It then returns that match.
	TakeTicket(ctx context.Context, h Holder, now, expires time.Time, finished uuid.UUID) (match uuid.UUID, err error)

	// DropTicket ends a ticket, and returns the match that it names, if any.
	DropTicket(ctx context.Context, h Holder) (match uuid.UUID, err error)

	// LiveTickets lists the tickets of users, and of the members of active rooms, oldest first.
	LiveTickets(ctx context.Context, now time.Time) ([]Ticket, error)
}

// A Service has the use cases of queues. Its callers have checked who the holder is.
type Service struct {
	arena.Base
	Store Store
}

// Enter takes a ticket or renews it, unless the holder has an unfinished match.
func (s *Service) Enter(ctx context.Context, h Holder) (Place, error) {
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (Place, error) {
		for finished := uuid.Nil; ; {
			now := s.Now()
			id, err := s.Store.TakeTicket(ctx, h, now, now.Add(ticketLifetime), finished)
			if err != nil || id == uuid.Nil {
				return Place{Status: Waiting}, err
			}
			if place, err := s.placeOf(ctx, id); err != nil || place.Status == Paired {
				return place, err
			}
			finished = id
		}
	})
}

// Leave ends a ticket, unless that comes too late.
func (s *Service) Leave(ctx context.Context, h Holder) (Place, error) {
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (Place, error) {
		id, err := s.Store.DropTicket(ctx, h)
		if err != nil || id == uuid.Nil {
			return Place{Status: Left}, err
		}
		return s.placeOf(ctx, id)
	})
}

func (s *Service) placeOf(ctx context.Context, match uuid.UUID) (Place, error) {
	found, err := s.Game.Read(ctx, match, 0, 0)
	if errors.Is(err, game.ErrNotFound) || err == nil && found.Match.Status == rules.Finished {
		return Place{Status: Left}, nil
	}
	return Place{Status: Paired, Match: found.Match}, err
}
