package game

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/budget"
	"digitduel/internal/game/rules"
	"digitduel/internal/joincode"
	"digitduel/internal/refusal"
)

// Create makes a match with the caller as its host.
func (s *Service) Create(ctx context.Context, caller Caller, setup Setup) (Outcome, error) {
	record := caller.CreationRecord("create", setup.request()...)
	if caller.Name != "" && setup.OpenSeats > 0 {
		setup = setup.withAllNamed(caller.Name)
	}
	var faults refusal.Faults
	open := rules.Open{Options: setup.Options, Players: setup.seat(&faults, caller.Owner), OpenSeats: setup.OpenSeats}
	if faults != nil {
		return Outcome{}, faults.Err()
	}
	return admit.Request(ctx, s.config.Gate, func(ctx context.Context) (Outcome, error) {
		return s.create(ctx, setup.match(caller.Owner), open, record)
	})
}

// CreateInGroup starts a group's match, whose setup has its members' external ids as Players and has
// passed CheckForGroup. findMembers is not called for a repeat, since one may have been erased meanwhile.
// Like the use cases in arranged.go, it is for work that has been admitted.
func (s *Service) CreateInGroup(ctx context.Context, host Caller, groupID uuid.UUID, setup Setup, findMembers func() ([]rules.Player, error)) (Outcome, error) {
	// The digest outlasts a member's erasure. With the key in it, which is not stored, their id cannot be found from it by trying.
	record := host.CreationRecord("group match", append(setup.request(), groupID.String(), host.Key)...)
	if host.Key != "" {
		if outcome, err := s.replayCreation(ctx, record); !errors.Is(err, ErrNotFound) {
			return outcome, err
		}
	}
	members, err := findMembers()
	if err != nil {
		return Outcome{}, err
	}
	m := setup.match(host.Owner)
	m.Kind, m.GroupID = InGroup, groupID
	return s.create(ctx, m, rules.Open{Options: setup.Options, Players: setup.addBots(withDistinctNames(members))}, record)
}

func (s *Service) create(ctx context.Context, m Match, open rules.Open, record IdempotencyRecord) (Outcome, error) {
	d, err := openMatch(m, open, s.config.Now())
	if err != nil {
		return Outcome{}, err
	}
	if err := budget.Spend(ctx, d.change.Cost()); err != nil {
		return Outcome{}, err
	}
	d.change.Idempotency = record
	err = s.commit(ctx, &d.change)
	if errors.Is(err, admit.ErrConflict) && record != (IdempotencyRecord{}) {
		// If no match has the key, the conflict is over the join code, and the next try draws another.
		if outcome, err := s.replayCreation(ctx, record); !errors.Is(err, ErrNotFound) {
			return outcome, err
		}
	}
	return d.change.outcome(), err
}

func (setup Setup) match(host rules.Owner) Match {
	m := Match{Kind: Casual, Host: host}
	if setup.Seed != nil {
		m.Seed, m.CustomSeed = *setup.Seed, true
	}
	if setup.OpenSeats > 0 {
		m.JoinCode = joincode.New(joincode.LobbyLength)
	}
	return m
}

// replayCreation answers with the match that was created under a key.
func (s *Service) replayCreation(ctx context.Context, record IdempotencyRecord) (Outcome, error) {
	id, err := s.store.ByCreationKey(ctx, record.Key)
	if err != nil {
		return Outcome{}, err
	}
	found, err := s.read(ctx, MatchQuery{ID: id, Key: record.Key})
	if err != nil {
		return Outcome{}, err
	}
	return s.replay(ctx, record, found)
}

// openMatch drafts the first change of m, giving it an id and, if it has none, a seed.
func openMatch(m Match, open rules.Open, now time.Time) (*draft, error) {
	m.ID, m.CreatedAt = uuid.Must(uuid.NewV7()), now
	if m.Seed == "" {
		m.Seed = NewSeed()
	}
	d := newDraft(&m, now)
	return d, d.apply(open)
}
