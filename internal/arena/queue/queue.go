// Package queue pairs people who are waiting for a match: users for a rated one, and
// the members of a room for one of its own.
package queue

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/batch"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
)

const (
	// ticketLifetime runs from a ticket's last renewal, so a closed tab soon leaves the queue.
	ticketLifetime = 10 * time.Second

	// maxRequests in a commit keep it short, since it holds their tickets' locks.
	maxRequests = 64
)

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

// A Request asks for a holder's ticket to be live until a time or, if that is zero, to end.
type Request struct {
	Holder
	At, Until time.Time
	Finished  uuid.UUID // a match that has been seen to finish, if any
}

// A Store keeps one ticket for each holder. A ticket that has been used up names its
// match, and is taken anew only by someone who has seen that match finish. That is what
// keeps anyone from being in two.
type Store interface {
	// SetTickets carries out requests in one transaction, and returns the match that each ticket
	// still names, if any. It ignores a renewal whose holder has left since asking: one may
	// reach the store late, even after its instance has died.
	SetTickets(ctx context.Context, requests []Request) (matches []uuid.UUID, err error)

	// LiveTickets lists the tickets of users, and of the members of active rooms, oldest first.
	LiveTickets(ctx context.Context, now time.Time) ([]Ticket, error)
}

// A Service has the use cases of queues. Its callers have checked who the holder is.
type Service struct {
	arena.Base
	Store    Store
	requests *batch.Group[Request, uuid.UUID]
}

// New returns a Service, which works for as long as jobs runs. Its requests share commits,
// or those of a long queue would leave no connection for its pairing.
func New(base arena.Base, store Store, jobs *job.Runner) *Service {
	requests := batch.New(batch.Config[Request, uuid.UUID]{
		Name: "set_tickets", MaxSize: maxRequests, Timeout: admit.StoreTimeout, Serve: store.SetTickets,
		Divisible: func(err error) bool { return !errors.Is(err, game.ErrUnavailable) },
	})
	jobs.Go(requests.Name(), requests.Run)
	return &Service{Base: base, Store: store, requests: requests}
}

// Enter takes a ticket or renews it, unless the holder has an unfinished match.
func (s *Service) Enter(ctx context.Context, h Holder) (Place, error) {
	now := s.Now()
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (Place, error) {
		for finished := uuid.Nil; ; {
			id, err := s.setTicket(ctx, Request{Holder: h, At: now, Until: now.Add(ticketLifetime), Finished: finished})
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
	now := s.Now()
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (Place, error) {
		id, err := s.setTicket(ctx, Request{Holder: h, At: now})
		if err != nil || id == uuid.Nil {
			return Place{Status: Left}, err
		}
		return s.placeOf(ctx, id)
	})
}

func (s *Service) setTicket(ctx context.Context, r Request) (match uuid.UUID, err error) {
	if match, err = s.requests.Do(ctx, r); err != nil && ctx.Err() != nil {
		err = fmt.Errorf("%w: %w", game.ErrUnavailable, err)
	}
	return match, err
}

func (s *Service) placeOf(ctx context.Context, match uuid.UUID) (Place, error) {
	found, err := s.Game.Read(ctx, match, 0, 0)
	if errors.Is(err, game.ErrNotFound) || err == nil && found.Match.Status == rules.Finished {
		return Place{Status: Left}, nil
	}
	return Place{Status: Paired, Match: found.Match}, err
}
