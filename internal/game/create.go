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
	var faults refusal.Faults
	open := rules.Open{Options: setup.Options, Players: setup.seat(&faults, caller.Owner), OpenSeats: setup.OpenSeats}
	if faults != nil {
		return Outcome{}, faults.Err()
	}
	record := caller.CreationRecord("create", setup.request()...)
	return admit.Request(ctx, s.config.Gate, func(ctx context.Context) (Outcome, error) {
		d, err := openMatch(setup.match(caller.Owner), open, s.config.Now())
		if err != nil {
			return Outcome{}, err
		}
		if err := budget.Spend(ctx, d.change.Cost()); err != nil {
			return Outcome{}, err
		}
		d.change.Idempotency = record
		err = s.commit(ctx, &d.change)
		if errors.Is(err, admit.ErrConflict) && caller.Key != "" {
			// If no match has the key, the conflict is over the join code, and the next try draws another.
			if outcome, err := s.replayCreation(ctx, record); !errors.Is(err, ErrNotFound) {
				return outcome, err
			}
		}
		return d.change.outcome(), err
	})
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
