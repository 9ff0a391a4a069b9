package game

import (
	"context"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
)

// Erased owns the seats of accounts that have been erased, so that nothing links them. No token hashes to it.
var Erased = rules.Owner([]byte("an account that has been erased."))

// An ErasureStore takes an account out of its matches.
type ErasureStore interface {
	// MatchesToErase lists matches that an owner hosts, sits in or has left.
	MatchesToErase(ctx context.Context, owner rules.Owner, limit int) ([]uuid.UUID, error)
	// Departures returns the ids of the players as whom an owner joined a lobby and left it again.
	Departures(ctx context.Context, id uuid.UUID, owner rules.Owner) ([]uuid.UUID, error)
	// RewriteEvents replaces what some events of a log say, and drops their idempotency records.
	RewriteEvents(ctx context.Context, id uuid.UUID, events []Event) error
	// Anonymise gives an owner's seats to Erased as FormerPlayer, removes every other link between
	// the two, and raises the match's revision.
	Anonymise(ctx context.Context, id uuid.UUID, owner rules.Owner) error
}

// Abandon takes an account out of play in a match: it resigns its seats, and cancels a lobby that it
// hosts. As with WithdrawUser, an opponent gains nothing by being the one who asks.
func (s *Service) Abandon(ctx context.Context, id uuid.UUID, owner, asker rules.Owner) error {
	_, err := s.update(ctx, id, IdempotencyRecord{}, func(d *draft) (err error) {
		if d.Status == rules.Waiting && d.HostedBy(owner) {
			return d.apply(rules.Cancel{})
		}
		for err == nil && d.Status != rules.Finished {
			seat := slices.IndexFunc(d.Players, func(p rules.Player) bool { return p.Owner == owner && !p.Resigned })
			if seat < 0 {
				break
			}
			err = d.resignBy(asker, rules.Resign{Seat: seat})
		}
		return err
	})
	return ignoreNotFound(err)
}

// Erase takes an account out of a match, or deletes the match if it was theirs alone. It can be
// stopped and repeated. A match whose result has yet to count is not deleted, and stays listed.
func (s *Service) Erase(ctx context.Context, id uuid.UUID, owner, asker rules.Owner) error {
	m, err := s.Load(ctx, id)
	if err == nil && m.Status != rules.Finished {
		if err := s.Abandon(ctx, id, owner, asker); err != nil {
			return err
		}
		m, err = s.Load(ctx, id)
	}
	if err != nil {
		return ignoreNotFound(err)
	}
	if m.Seated(owner) && !m.seatsOthersThan(owner) || slices.Equal(m.Participants(), []rules.Owner{owner}) {
		return s.Discard(ctx, MatchVersion{ID: id, Version: m.Version})
	}
	if err := s.eraseFromLog(ctx, m, owner); err != nil {
		return ignoreNotFound(err)
	}
	defer s.dropCopies(id, nil)
	return s.store.Anonymise(ctx, id, owner)
}

// eraseFromLog writes a page at a time, so that no move waits for a long log.
func (s *Service) eraseFromLog(ctx context.Context, m *Match, owner rules.Owner) error {
	players, err := s.store.Departures(ctx, m.ID, owner)
	if err != nil {
		return err
	}
	for _, seat := range m.SeatsOf(owner) {
		players = append(players, m.Players[seat].ID)
	}
	for after := 0; after < m.Version && players != nil; after += MaxPage {
		found, err := s.read(ctx, MatchQuery{ID: m.ID, After: after, Limit: MaxPage})
		if err != nil {
			return err
		}
		var edited []Event
		for _, event := range found.Events {
			if what := m.withoutTextOf(players, event.What); !reflect.DeepEqual(what, event.What) {
				edited = append(edited, Event{Seq: event.Seq, What: what})
			}
		}
		if edited == nil {
			continue
		}
		if err := s.store.RewriteEvents(ctx, m.ID, edited); err != nil {
			return err
		}
	}
	return nil
}

// withoutTextOf takes out of an event what some players wrote themselves.
func (m *Match) withoutTextOf(players []uuid.UUID, event rules.Event) rules.Event {
	switch e := event.(type) {
	case rules.PlayerJoined:
		if slices.Contains(players, e.PlayerID) {
			e.Name = FormerPlayer
		}
		return e
	case rules.PlayerLeft:
		if slices.Contains(players, e.PlayerID) {
			e.Name = FormerPlayer
		}
		return e
	case rules.Move:
		if e.Seat < len(m.Players) && slices.Contains(players, m.Players[e.Seat].ID) { // a lobby may have filled since m was read
			return e.WithoutFreeText()
		}
	case rules.MatchCreated, rules.GameStarted, rules.RoundStarted, rules.GameFinished, rules.PlayerResigned,
		rules.MatchEnded, rules.ClockRestarted, rules.PauseStarted, rules.RematchOffered:
	}
	return event
}
