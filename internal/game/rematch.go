package game

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/budget"
	"digitduel/internal/game/rules"
	"digitduel/internal/name"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// errOfferWithdrawn says that a rematch ended, or was deleted, without being played.
var errOfferWithdrawn = errors.New("the offer of a rematch was withdrawn")

// Rematch seats the caller in the match that follows a finished one, and creates it
// if none is on offer. The outcome is that of the new match. It needs no key, since asking again changes nothing.
//
// The new match has no join code, so only the old one's players can take its open
// seats, and only through here.
func (s *Service) Rematch(ctx context.Context, id uuid.UUID, caller Caller) (Outcome, error) {
	return admit.Request(ctx, s.config.Gate, func(ctx context.Context) (Outcome, error) {
		old, err := s.read(ctx, MatchQuery{ID: id})
		if err == nil {
			err = cmp.Or(maySee(old.Match, caller), mayRematch(old.Match, caller))
		}
		if err != nil {
			return Outcome{}, err
		}
		removed := old.Match.Removed
		if old.Match.RematchID != uuid.Nil {
			outcome, err := s.acceptRematch(ctx, old.Match, caller)
			if !errors.Is(err, errOfferWithdrawn) {
				return outcome, err
			}
			if withdrawn := outcome.Match; withdrawn != nil {
				removed = withdrawn.Removed // which began as the old match's
			}
		}
		// Checked second, since an offer that was made during the deletion must stay open.
		if old.RematchDeleted {
			return Outcome{}, refusal.New(refusal.NotFound, reason.RematchDeleted("The rematch has been deleted."))
		}
		return s.offerRematch(ctx, old.Match, caller, removed)
	})
}

// playersAgain are a match's players as they would sit down again. A member has the name that the host gives them today.
func (m *Match) playersAgain(caller Caller) []rules.Player {
	players := slices.Clone(m.Players)
	if caller.Name != "" && m.seatsOthersThan(caller.Owner) {
		for _, seat := range m.SeatsOf(caller.Owner) {
			players[seat].Name = name.Distinct(caller.Name, slices.Delete(namesOf(players), seat, seat+1))
		}
	}
	return players
}

func (s *Service) offerRematch(ctx context.Context, old *Match, caller Caller, removed []rules.Owner) (Outcome, error) {
	invited := slices.DeleteFunc(old.playersAgain(caller), func(p rules.Player) bool { return p.Owner == Erased || slices.Contains(removed, p.Owner) })
	if len(invited) < min(len(old.Players), rules.MinSeats) {
		return Outcome{}, refusal.New(refusal.TooFewPlayers, reason.NobodyLeft("Nobody is left for a rematch, since the others were removed or erased."))
	}
	open := rules.Open{Options: old.Options}
	for _, owner := range []rules.Owner{caller.Owner, rules.Nobody} {
		for _, p := range invited {
			if p.Owner == owner {
				open.Players = append(open.Players, rules.Player{ID: uuid.New(), Name: p.Name, Owner: p.Owner, Bot: p.Bot})
			}
		}
	}
	open.OpenSeats = len(invited) - len(open.Players)
	next, err := openMatch(Match{Kind: Casual, Host: caller.Owner, Removed: removed}, open, s.config.Now())
	if err != nil {
		return Outcome{}, err
	}
	offer := newDraft(old, next.CreatedAt)
	offer.RematchID, offer.RematchBy = next.ID, old.SeatsOf(caller.Owner)
	offer.log(rules.RematchOffered{RematchID: next.ID})
	if err := budget.Spend(ctx, offer.change.Cost()+next.change.Cost()); err != nil {
		return Outcome{}, err
	}
	store := func() error { return s.store.CommitRematch(ctx, &offer.change, &next.change) }
	return next.change.outcome(), s.commitAlone(store, &offer.change, &next.change)
}

func (s *Service) acceptRematch(ctx context.Context, old *Match, caller Caller) (Outcome, error) {
	outcome, err := s.update(ctx, old.RematchID, IdempotencyRecord{}, func(d *draft) error {
		if err := mayReturn(d.Match, caller.Owner); err != nil {
			return err
		}
		if d.Status == rules.Finished && d.Game == 0 {
			return errOfferWithdrawn
		}
		if d.Status != rules.Waiting && d.Seated(caller.Owner) {
			return nil
		}
		for _, p := range old.playersAgain(caller) {
			// Seats are counted as well as named, since a member may have been renamed after taking theirs.
			lacksSeats := len(d.SeatsOf(caller.Owner)) < len(old.SeatsOf(caller.Owner))
			if p.Owner == caller.Owner && lacksSeats && d.joinedSeat(Caller{Owner: caller.Owner}, p.Name) < 0 {
				if err := d.join(caller.Owner, p.Name); err != nil {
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

func (m *Match) isWaitingRematch() bool { return m.Status == rules.Waiting && m.JoinCode == "" }

// cancelDesertedOffer ends a waiting rematch that has no person left in it.
func (d *draft) cancelDesertedOffer() error {
	isPerson := func(p rules.Player) bool { return p.Bot == "" }
	if !d.isWaitingRematch() || slices.ContainsFunc(d.Players, isPerson) {
		return nil
	}
	return d.apply(rules.Cancel{})
}
