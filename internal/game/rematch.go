package game

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// Rematch seats the caller in the match that follows a finished one, creating it
// for whoever asks first. The outcome is that of the new match.
//
// The new match has no join code, so its open seats can be taken only through
// here, by the players of the old one. That is all there is to keeping them.
func (s *Service) Rematch(ctx context.Context, id uuid.UUID, caller rules.Owner) (Outcome, error) {
	return admit(ctx, s, func(ctx context.Context) (Outcome, error) {
		var created *Change
		old, err := s.update(ctx, id, Receipt{}, func(d *draft) error {
			err := d.offerRematch(caller)
			created = d.change.Rematch
			return err
		})
		if err != nil {
			return Outcome{}, err
		}
		if created != nil {
			return Outcome{Match: created.After, Events: created.Events}, nil
		}
		return s.acceptRematch(ctx, old.Match, caller)
	})
}

func (d *draft) offerRematch(caller rules.Owner) error {
	if err := d.requireSeat(caller); err != nil {
		return err
	}
	if err := d.Require(rules.Finished); err != nil {
		return err
	}
	if d.Game == 0 {
		return refusal.New(refusal.MatchFinished, "The match finished without being played, so it has no rematch.")
	}
	if d.RematchID != uuid.Nil {
		return nil
	}
	open := rules.Open{Options: d.Options}
	for _, owner := range []rules.Owner{caller, rules.Nobody} {
		for _, p := range d.Players {
			if p.Owner == owner {
				open.Players = append(open.Players, rules.Player{ID: uuid.New(), Name: p.Name, Owner: p.Owner, Bot: p.Bot})
			}
		}
	}
	open.OpenSeats = len(d.Players) - len(open.Players)
	next, err := openMatch(caller, open, nil, d.UpdatedAt)
	if err != nil {
		return err
	}
	d.RematchID, d.change.Rematch = next.ID, &next.change
	d.log(rules.RematchOffered{RematchID: next.ID})
	return nil
}

func (s *Service) acceptRematch(ctx context.Context, old *Match, caller rules.Owner) (Outcome, error) {
	outcome, err := s.update(ctx, old.RematchID, Receipt{}, func(d *draft) error {
		if d.Status != rules.Waiting && d.Seated(caller) {
			return nil
		}
		for _, p := range old.Players {
			if p.Owner != caller {
				continue
			}
			if err := d.join(caller, p.Name); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, ErrNotFound) {
		err = refusal.New(refusal.NotFound, "The rematch has been deleted.")
	}
	return outcome, err
}
