package game

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

// errOfferWithdrawn says that a rematch ended, or was deleted, without being played.
var errOfferWithdrawn = errors.New("the offer of a rematch was withdrawn")

// Rematch seats the caller in the match that follows a finished one, and creates it
// if none is on offer. The outcome is that of the new match.
//
// The new match has no join code, so only the old one's players can take its open
// seats, and only through here.
func (s *Service) Rematch(ctx context.Context, id uuid.UUID, caller rules.Owner) (Outcome, error) {
	return admit.Call(ctx, s.gate, func(ctx context.Context) (Outcome, error) {
		return RetryOnConflict(ctx, func() (Outcome, error) {
			old, err := s.matches.read(ctx, MatchQuery{ID: id})
			if err == nil {
				err = old.Match.allowsRematch(caller)
			}
			if err != nil {
				return Outcome{}, err
			}
			if old.Match.RematchID != uuid.Nil {
				if outcome, err := s.acceptRematch(ctx, old.Match, caller); !errors.Is(err, errOfferWithdrawn) {
					return outcome, err
				}
			}
			// Checked second, since an offer that was made during the deletion must stay open.
			if old.RematchDeleted {
				return Outcome{}, refusal.New(refusal.NotFound, "The rematch has been deleted.")
			}
			return s.offerRematch(ctx, old.Match, caller)
		})
	})
}

func (m *Match) allowsRematch(caller rules.Owner) error {
	if m.Kind != Casual && m.Seated(caller) {
		return refusal.New(refusal.NoRematch, "Only a casual match has a rematch.")
	}
	if err := cmp.Or(m.requireSeat(caller), m.Require(rules.Finished)); err != nil {
		return err
	}
	if m.Game == 0 {
		return refusal.New(refusal.MatchFinished, "The match finished without being played, so it has no rematch.")
	}
	return nil
}

func (s *Service) offerRematch(ctx context.Context, old *Match, caller rules.Owner) (Outcome, error) {
	open := rules.Open{Options: old.Options}
	for _, owner := range []rules.Owner{caller, rules.Nobody} {
		for _, p := range old.Players {
			if p.Owner == owner {
				open.Players = append(open.Players, rules.Player{ID: uuid.New(), Name: p.Name, Owner: p.Owner, Bot: p.Bot})
			}
		}
	}
	open.OpenSeats = len(old.Players) - len(open.Players)
	next, err := openMatch(Match{Kind: Casual, Host: caller}, open, s.now())
	if err != nil {
		return Outcome{}, err
	}
	offer := newDraft(old, next.CreatedAt)
	offer.RematchID, offer.RematchBy = next.ID, old.SeatsOf(caller)
	offer.log(rules.RematchOffered{RematchID: next.ID})
	return next.change.outcome(), s.matches.commitWith(ctx, &next.change, &offer.change)
}

func (s *Service) acceptRematch(ctx context.Context, old *Match, caller rules.Owner) (Outcome, error) {
	outcome, err := s.matches.update(ctx, old.RematchID, Receipt{}, func(d *draft) error {
		if d.Status == rules.Finished && d.Game == 0 {
			return errOfferWithdrawn
		}
		if d.Status != rules.Waiting && d.Seated(caller) {
			return nil
		}
		for _, p := range old.Players {
			if p.Owner == caller && !d.seatedAs(caller, p.Name) {
				if err := d.join(caller, p.Name); err != nil {
					return err
				}
			}
		}
		return nil
	})
	if errors.Is(err, ErrNotFound) {
		err = errOfferWithdrawn
	}
	return outcome, err
}

// cancelDesertedOffer ends a waiting rematch that has no person left in it.
func (d *draft) cancelDesertedOffer() error {
	isPerson := func(p rules.Player) bool { return p.Bot == "" }
	if d.Status != rules.Waiting || d.JoinCode != "" || slices.ContainsFunc(d.Players, isPerson) {
		return nil
	}
	return d.apply(rules.Cancel{})
}
