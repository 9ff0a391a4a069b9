package game

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
)

// These use cases are for the services that arrange matches, which decide for themselves
// who may call them.

// An Arrangement describes a match of one or two players that starts at once.
type Arrangement struct {
	Kind    Kind
	RoomID  uuid.UUID
	Host    rules.Owner
	Seed    string // or empty for a random one
	Options rules.Options
	Players []rules.Player
	At      time.Time
}

// Arrange creates a match in the commit that uses up a claim. The error is ErrConflict
// if the claim could not be made.
func (s *Service) Arrange(ctx context.Context, a Arrangement, claim Claim) (Outcome, error) {
	players := slices.Clone(a.Players)
	for n := 2; len(players) == 2 && name.Alike(players[0].Name, players[1].Name); n++ {
		players[1].Name = name.Numbered(a.Players[1].Name, n)
	}
	m := Match{Kind: a.Kind, RoomID: a.RoomID, Host: a.Host, Seed: a.Seed}
	d, err := openMatch(m, rules.Open{Options: a.Options, Players: players}, a.At)
	if err != nil {
		return Outcome{}, err
	}
	return admit.Call(ctx, s.gate, func(ctx context.Context) (Outcome, error) {
		return d.change.outcome(), s.matches.commitWith(ctx, &d.change, claim)
	})
}

// FormerPlayer is the name that a deleted user has in their matches.
const FormerPlayer = "Former player"

// WithdrawUser resigns a user from a match, unless it has finished, and takes their name and id off it.
func (s *Service) WithdrawUser(ctx context.Context, id, userID uuid.UUID) error {
	return s.withdraw(ctx, id, func(p rules.Player) bool { return p.UserID == userID }, func(d *draft, seat int) error {
		err := d.apply(rules.Resign{Seat: seat})
		d.Players = slices.Clone(d.Players)
		d.Players[seat].Name, d.Players[seat].UserID = FormerPlayer, uuid.Nil
		return err
	})
}

// WithdrawPlayer resigns a player from a match, unless it has finished.
func (s *Service) WithdrawPlayer(ctx context.Context, id, playerID uuid.UUID, removed bool) error {
	return s.withdraw(ctx, id, func(p rules.Player) bool { return p.ID == playerID }, func(d *draft, seat int) error {
		return d.apply(rules.Resign{Seat: seat, Removed: removed})
	})
}

func (s *Service) withdraw(ctx context.Context, id uuid.UUID, who func(rules.Player) bool, resign func(*draft, int) error) error {
	_, err := s.matches.update(ctx, id, Receipt{}, func(d *draft) error {
		if seat := slices.IndexFunc(d.Players, who); seat >= 0 && d.Status != rules.Finished {
			return resign(d, seat)
		}
		return nil
	})
	return err
}

// Discard deletes a match if it is still at that version, and else does nothing.
func (s *Service) Discard(ctx context.Context, match MatchVersion) error {
	ctx, cancel := context.WithTimeout(ctx, admit.StoreTimeout)
	defer cancel()
	if err := s.matches.delete(ctx, match); !errors.Is(err, ErrConflict) {
		return err
	}
	return nil
}
