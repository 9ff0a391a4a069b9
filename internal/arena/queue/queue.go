// Package queue pairs people who are waiting for a match: users for a rated one, and
// the members of a room for one of its own.
package queue

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/user"
	"digitduel/internal/batch"
	"digitduel/internal/budget"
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
	user.Finder

	// CommitPair writes a new match and uses up both tickets, if they have been live ever since, their
	// holders are still there, and their room is still active. Otherwise it returns admit.ErrConflict.
	CommitPair(ctx context.Context, pair Pair, match *game.Change) error

	// CommitSolo is CommitPair for one ticket.
	CommitSolo(ctx context.Context, t Ticket, match *game.Change) error

	// SetTickets carries out requests in one transaction, and returns the match that each ticket
	// still names, if any. It ignores a renewal whose holder has left since asking: one may
	// reach the store late, even after its instance has died. It gives no ticket to a holder who is gone.
	SetTickets(ctx context.Context, requests []Request) (matches []uuid.UUID, err error)

	// LiveTickets lists the tickets of users, and of the members of active rooms that are not solo, oldest first.
	LiveTickets(ctx context.Context, now time.Time) ([]Ticket, error)

	// LiveTicket finds the ticket of a member of an active solo room.
	LiveTicket(ctx context.Context, holder uuid.UUID, now time.Time) (_ Ticket, found bool, _ error)
}

// A Service has the use cases of queues.
type Service struct {
	arena.Base
	Store    Store
	requests *batch.Group[Request, uuid.UUID]
}

// New returns a Service, which works for as long as jobs runs. Its requests share commits,
// or those of a long queue would leave no connection for its pairing.
func New(base arena.Base, store Store, jobs *job.Runner) *Service {
	requests := batch.New(jobs, batch.Config[Request, uuid.UUID]{Name: "set_tickets", MaxSize: maxRequests, Serve: store.SetTickets})
	return &Service{Base: base, Store: store, requests: requests}
}

// EnterRated takes or renews a user's ticket.
func (s *Service) EnterRated(ctx context.Context, caller rules.Owner) (Place, error) {
	return s.asUser(ctx, caller, s.Enter)
}

// LeaveRated ends a user's ticket.
func (s *Service) LeaveRated(ctx context.Context, caller rules.Owner) (Place, error) {
	return s.asUser(ctx, caller, s.Leave)
}

// An Action is Enter or Leave. Its caller has been admitted, and has checked who the holder is.
// The time is that of the request, and stays the same when the action is tried again.
type Action func(ctx context.Context, h Holder, at time.Time) (Place, error)

func (s *Service) asUser(ctx context.Context, caller rules.Owner, act Action) (Place, error) {
	now := s.Now()
	return admit.Request(ctx, s.Gate, func(ctx context.Context) (Place, error) {
		u, err := user.Require(ctx, s.Store, caller)
		if err != nil {
			return Place{}, err
		}
		return act(ctx, Holder{ID: u.ID}, now)
	})
}

// Enter takes a ticket or renews it, unless the holder has an unfinished match.
func (s *Service) Enter(ctx context.Context, h Holder, at time.Time) (Place, error) {
	for finished := uuid.Nil; ; {
		id, err := s.requests.Do(ctx, Request{Holder: h, At: at, Until: at.Add(ticketLifetime), Finished: finished})
		if err != nil || id == uuid.Nil {
			return Place{Status: Waiting}, err
		}
		if place, err := s.placeOf(ctx, id); err != nil || place.Status == Paired {
			return place, err
		}
		if err := budget.Spend(ctx, arena.TicketBytes); err != nil {
			return Place{}, err
		}
		finished = id
	}
}

// Leave ends a ticket, unless that comes too late.
func (s *Service) Leave(ctx context.Context, h Holder, at time.Time) (Place, error) {
	id, err := s.requests.Do(ctx, Request{Holder: h, At: at})
	if err != nil || id == uuid.Nil {
		return Place{Status: Left}, err
	}
	return s.placeOf(ctx, id)
}

func (s *Service) placeOf(ctx context.Context, match uuid.UUID) (Place, error) {
	m, err := s.Game.Load(ctx, match)
	if errors.Is(err, game.ErrNotFound) || err == nil && m.Status == rules.Finished {
		return Place{Status: Left}, nil
	}
	return Place{Status: Paired, Match: m}, err
}
