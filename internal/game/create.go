package game

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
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
	receipt := caller.CreationReceipt("create", setup.request()...)
	return admit.Call(ctx, s.gate, func(ctx context.Context) (Outcome, error) {
		return RetryOnConflict(ctx, func() (Outcome, error) {
			d, err := openMatch(setup.match(caller.Owner), open, s.now())
			if err != nil {
				return Outcome{}, err
			}
			d.change.Receipt = receipt
			err = s.matches.commit(ctx, &d.change)
			if errors.Is(err, ErrConflict) && caller.Key != "" {
				return s.replayCreation(ctx, receipt)
			}
			return d.change.outcome(), err
		})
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

// replayCreation answers with the match that was created under a key. If there
// is none, it was the join code that clashed, and the caller tries another.
func (s *Service) replayCreation(ctx context.Context, receipt Receipt) (Outcome, error) {
	id, err := s.finder.ByCreationKey(ctx, receipt.Key)
	var found Snapshot
	if err == nil {
		found, err = s.matches.read(ctx, MatchQuery{ID: id, Key: receipt.Key})
	}
	if errors.Is(err, ErrNotFound) {
		return Outcome{}, ErrConflict
	} else if err != nil {
		return Outcome{}, err
	}
	return receipt.replay(found)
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
