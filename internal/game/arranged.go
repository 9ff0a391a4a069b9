package game

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/name"
)

// These use cases are for the services that arrange matches, which decide for themselves
// who may call them, and call them from work that package admit has already let in.

// Load returns a match as it is stored.
func (s *Service) Load(ctx context.Context, id uuid.UUID) (*Match, error) {
	found, err := s.read(ctx, MatchQuery{ID: id})
	return found.Match, err
}

// An Arrangement describes a match of one or two players that starts at once.
type Arrangement struct {
	Kind    Kind
	RoomID  uuid.UUID
	GroupID uuid.UUID
	Host    rules.Owner
	Seed    string // or empty for a random one
	Options rules.Options
	Players []rules.Player
	At      time.Time
}

// Arrange creates a match. store writes it together with what it uses up, such as two tickets.
func (s *Service) Arrange(a Arrangement, store func(*Change) error) (Outcome, error) {
	m := Match{Kind: a.Kind, RoomID: a.RoomID, GroupID: a.GroupID, Host: a.Host, Seed: a.Seed}
	d, err := openMatch(m, rules.Open{Options: a.Options, Players: withDistinctNames(a.Players)}, a.At)
	if err != nil {
		return Outcome{}, err
	}
	return d.change.outcome(), s.commitAlone(func() error { return store(&d.change) }, &d.change)
}

// ExpireIfIdle finishes a match with no winners if nothing has happened in it for so long.
func (s *Service) ExpireIfIdle(ctx context.Context, id uuid.UUID, idle time.Duration) error {
	_, err := s.update(ctx, id, IdempotencyRecord{}, func(d *draft) error {
		if d.Status == rules.Finished || d.UpdatedAt.Sub(d.change.Before.UpdatedAt) < idle {
			return nil
		}
		return d.apply(rules.Expire{})
	})
	return ignoreNotFound(err)
}

// withDistinctNames is for players who did not choose their names for this table.
func withDistinctNames(players []rules.Player) []rules.Player {
	players = slices.Clone(players)
	for seat, p := range players {
		players[seat].Name = name.Distinct(p.Name, namesOf(players[:seat]))
	}
	return players
}

// FormerPlayer is the name that a deleted user or an erased account has in their matches.
const FormerPlayer = "Former player"

// WithdrawUser resigns a user from a match, unless it has finished, and takes their name and id off it.
func (s *Service) WithdrawUser(ctx context.Context, id, userID uuid.UUID, asker rules.Owner) error {
	return s.withdraw(ctx, id, func(p rules.Player) bool { return p.UserID == userID }, func(d *draft, seat int) error {
		err := d.resignBy(asker, rules.Resign{Seat: seat})
		d.Players = slices.Clone(d.Players)
		d.Players[seat].Name, d.Players[seat].UserID = FormerPlayer, uuid.Nil
		return err
	})
}

// WithdrawPlayer resigns a player from a match, unless it has finished. Like WithdrawUser, it
// cancels the match instead if the one who asks is that player's opponent.
func (s *Service) WithdrawPlayer(ctx context.Context, id, playerID uuid.UUID, asker rules.Owner) error {
	return s.withdraw(ctx, id, func(p rules.Player) bool { return p.ID == playerID }, func(d *draft, seat int) error {
		return d.resignBy(asker, rules.Resign{Seat: seat, Removed: !d.Plays(asker, seat)})
	})
}

func (s *Service) withdraw(ctx context.Context, id uuid.UUID, who func(rules.Player) bool, resign func(*draft, int) error) error {
	_, err := s.update(ctx, id, IdempotencyRecord{}, func(d *draft) error {
		if seat := slices.IndexFunc(d.Players, who); seat >= 0 && d.Status != rules.Finished {
			return resign(d, seat)
		}
		return nil
	})
	return err
}
