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
	"digitduel/internal/batch"
	"digitduel/internal/budget"
	"digitduel/internal/feed"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
	"digitduel/internal/joincode"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Service has the use cases of rooms.
type Service struct {
	arena.Base
	store Store
	queue *queue.Service
	feeds *feeds
	relay *feed.Relay
	reads *batch.Group[uuid.UUID, *Room]
}

const topic = "room"

// New returns a Service, whose streams work for as long as jobs runs.
func New(base arena.Base, store Store, queue *queue.Service, relay *feed.Relay, jobs *job.Runner) *Service {
	s := &Service{Base: base, store: store, queue: queue, relay: relay, feeds: newFeeds(store, base.Now, jobs)}
	s.reads = batch.New(jobs, batch.Config[uuid.UUID, *Room]{Name: "read_rooms", MaxSize: maxReads, Serve: s.readEach})
	relay.Handle(topic, s.feeds.Invalidate)
	return s
}

// Changed tells a room's streams, on every instance, to look again.
func (s *Service) Changed(id uuid.UUID) {
	s.feeds.Invalidate(id)
	s.relay.Announce(topic, id)
}

// A Setup describes a room to create.
type Setup struct {
	Name    string
	Options rules.Options
	Minutes int
	Solo    bool
	GroupID uuid.UUID // of a group that the caller is known to host
}

// Check notes all that Create would refuse in the setup, and returns its name as it is kept.
func (setup Setup) Check(faults *refusal.Faults) string {
	cleaned := name.Clean(faults, "name", setup.Name)
	setup.Options.Check(faults)
	longest := MaxMinutes
	if setup.Solo {
		longest = maxSoloMinutes
	}
	faults.Range("minutes", setup.Minutes, 1, longest)
	if setup.Solo && !setup.Options.Race {
		faults.Add("rules.race", reason.SoloNeedsRace("must be on in a solo room, since only a race can be played alone"))
	}
	return cleaned
}

// request lists the setup for its idempotency record. A setup that a release allowed keeps its parts.
func (setup Setup) request() []string {
	parts := []string{setup.Name, game.OptionsRequest(setup.Options), strconv.Itoa(setup.Minutes)}
	if setup.Solo || setup.GroupID != uuid.Nil {
		parts = append(parts, strconv.FormatBool(setup.Solo), setup.GroupID.String())
	}
	return parts
}

// Create makes a room with the caller as its host. It reports whether an earlier
// request with the same key made it.
func (s *Service) Create(ctx context.Context, caller game.Caller, setup Setup) (_ *Room, replayed bool, _ error) {
	var faults refusal.Faults
	cleaned := setup.Check(&faults)
	if faults != nil {
		return nil, false, faults.Err()
	}
	if err := budget.Spend(ctx, arena.RoomBytes); err != nil {
		return nil, false, err
	}
	record := caller.CreationRecord("room", setup.request()...)
	r, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (*Room, error) {
		now := s.Now()
		r := &Room{
			ID: uuid.Must(uuid.NewV7()), Name: cleaned, Host: caller.Owner, Status: rules.Waiting, JoinCode: joincode.New(joincode.RoomLength),
			Options: setup.Options, Minutes: setup.Minutes, Solo: setup.Solo, GroupID: setup.GroupID, CreatedAt: now, EndsAt: now.Add(unstartedLifetime),
		}
		err := s.store.CreateRoom(ctx, r, record)
		if errors.Is(err, admit.ErrConflict) && caller.Key != "" {
			// If no room has the key, the conflict is over the join code, and the next try draws another.
			if earlier, err := s.replayCreation(ctx, record); !errors.Is(err, ErrNotFound) {
				replayed = true
				return earlier, err
			}
		}
		return r, err
	})
	return r, replayed, err
}

func (s *Service) replayCreation(ctx context.Context, record game.IdempotencyRecord) (*Room, error) {
	switch id, request, err := s.store.RoomByKey(ctx, record.Key); {
	case err != nil:
		return nil, err
	case request != record.Request:
		return nil, game.ErrKeyReused
	default:
		return s.store.Room(ctx, id, s.Now())
	}
}

// check returns a caller's access to a room, or the refusal of what they ask.
func (s *Service) check(ctx context.Context, id uuid.UUID, caller game.Caller, may permission) (Access, error) {
	access, err := s.store.RoomAccess(ctx, id, caller.Owner)
	if err != nil {
		return access, err
	}
	return access, may(access, caller)
}

// serial does a request's work on a room, if the caller may ask for it, after that of earlier requests.
func (s *Service) serial(ctx context.Context, id uuid.UUID, caller game.Caller, may permission, work func(context.Context) (*Room, error)) (*Room, error) {
	return admit.Serial(ctx, s.Gate, admit.Key{ID: id, Caller: caller.Owner}, func(ctx context.Context) error {
		_, err := s.check(ctx, id, caller, may)
		return err
	}, work)
}

// change is update for a request.
func (s *Service) change(ctx context.Context, id uuid.UUID, caller game.Caller, may permission, edit func(*Room, time.Time) error) (*Room, error) {
	return s.serial(ctx, id, caller, may, func(ctx context.Context) (*Room, error) { return s.update(ctx, id, edit) })
}

// update is the one way in which a room changes, but for its results. A room whose time is
// up has finished by the time edit sees it.
func (s *Service) update(ctx context.Context, id uuid.UUID, edit func(r *Room, now time.Time) error) (*Room, error) {
	now := s.Now()
	r, err := s.store.UpdateRoom(ctx, id, now, func(r *Room) error {
		if !now.Before(r.EndsAt) {
			r.finish(r.EndsAt)
		}
		return edit(r, now)
	})
	if err == nil {
		s.Changed(id)
	}
	return r, err
}
