package room

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/queue"
	"digitduel/internal/feed"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
	"digitduel/internal/joincode"
	"digitduel/internal/name"
	"digitduel/internal/refusal"
)

// A Service has the use cases of rooms.
type Service struct {
	arena.Base
	store    Store
	queue    *queue.Service
	feeds    *feeds
	announce func(uuid.UUID)
}

// New returns a Service, whose streams work for as long as jobs runs.
func New(base arena.Base, store Store, queue *queue.Service, relay *feed.Relay, jobs *job.Runner) *Service {
	s := &Service{Base: base, store: store, queue: queue, feeds: newFeeds(store, base.Now, jobs)}
	s.announce = relay.Handle("room", s.feeds.Invalidate)
	return s
}

// Changed tells a room's streams, on every instance, to look again.
func (s *Service) Changed(id uuid.UUID) {
	s.feeds.Invalidate(id)
	s.announce(id)
}

// A Setup describes a room to create.
type Setup struct {
	Name    string
	Options rules.Options
	Minutes int
}

// Check notes all that Create would refuse in the setup, and returns its name as it is kept.
func (setup Setup) Check(faults *refusal.Faults) string {
	cleaned := name.Clean(faults, "name", setup.Name)
	setup.Options.Check(faults)
	faults.Range("minutes", setup.Minutes, 1, MaxMinutes)
	return cleaned
}

// Create makes a room with the caller as its host. It reports whether an earlier
// request with the same key made it.
func (s *Service) Create(ctx context.Context, caller game.Caller, setup Setup) (_ *Room, replayed bool, _ error) {
	var faults refusal.Faults
	cleaned := setup.Check(&faults)
	if faults != nil {
		return nil, false, faults.Err()
	}
	receipt := caller.CreationReceipt("room", setup.Name, game.OptionsRequest(setup.Options), strconv.Itoa(setup.Minutes))
	r, err := arena.Call(ctx, s.Gate, func(ctx context.Context) (*Room, error) {
		now := s.Now()
		r := &Room{
			ID: uuid.Must(uuid.NewV7()), Name: cleaned, Host: caller.Owner, Status: rules.Waiting, JoinCode: joincode.New(joincode.RoomLength),
			Options: setup.Options, Minutes: setup.Minutes, CreatedAt: now, EndsAt: now.Add(unstartedLifetime),
		}
		err := s.store.CreateRoom(ctx, r, receipt)
		if replayed = errors.Is(err, game.ErrConflict) && caller.Key != ""; replayed {
			return s.replayCreation(ctx, receipt)
		}
		return r, err
	})
	return r, replayed, err
}

func (s *Service) replayCreation(ctx context.Context, receipt game.Receipt) (*Room, error) {
	switch id, request, err := s.store.RoomByKey(ctx, receipt.Key); {
	case errors.Is(err, ErrNotFound):
		return nil, game.ErrConflict // it was the code that clashed
	case err != nil:
		return nil, err
	case request != receipt.Request:
		return nil, game.ErrKeyReused
	default:
		return s.Read(ctx, id)
	}
}

// Read returns a room.
func (s *Service) Read(ctx context.Context, id uuid.UUID) (*Room, error) {
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (*Room, error) { return s.store.Room(ctx, id, s.Now()) })
}

// List returns a page of the rooms that an owner hosts or is in, newest first.
func (s *Service) List(ctx context.Context, owner rules.Owner, before uuid.UUID, limit int) ([]*Room, error) {
	return arena.Call(ctx, s.Gate, func(ctx context.Context) (rooms []*Room, _ error) {
		ids, err := s.store.RoomsOf(ctx, owner, before, limit)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			r, err := s.Read(ctx, id)
			if errors.Is(err, ErrNotFound) {
				return nil, game.ErrConflict // it has just been deleted
			} else if err != nil {
				return nil, err
			}
			rooms = append(rooms, r)
		}
		return rooms, nil
	})
}

// update is the one way in which a room changes, but for its results. A room whose time is
// up has finished by the time change sees it.
func (s *Service) update(ctx context.Context, id uuid.UUID, change func(r *Room, now time.Time) error) (*Room, error) {
	r, err := admit.InLine(ctx, s.Gate, id, func(ctx context.Context) (*Room, error) {
		return game.RetryOnConflict(ctx, func() (*Room, error) {
			now := s.Now()
			return s.store.UpdateRoom(ctx, id, now, func(r *Room) error {
				if !now.Before(r.EndsAt) {
					r.finish(r.EndsAt)
				}
				return change(r, now)
			})
		})
	})
	if err == nil {
		s.Changed(id)
	}
	return r, err
}

// ApplyResult adds a match to the standings of those of its players who are still members.
func (s *Service) ApplyResult(ctx context.Context, result game.Result) error {
	turns, err := s.Game.Turns(ctx, result.MatchID)
	if err != nil {
		return err
	}
	defer s.Changed(result.RoomID)
	return s.store.ScoreRoom(ctx, result, s.Now(), func(r *Room) error {
		for seat, id := range result.Players {
			member := r.member(id)
			if member == nil {
				continue
			}
			member.Add(arena.OutcomeOf(result, seat))
			for _, turn := range turns {
				if turn.Seat == seat && turn.Move != nil {
					member.Moves.add(turn.Move.Verdict)
				}
			}
		}
		return nil
	})
}
