package room

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game"
	"digitduel/internal/game/review"
)

// A page ends once so many matches, or so many events, have been read for it.
const maxMatchesOnPage, maxEventsOnPage = 20, 400

// A TurnCursor stands for a member's turns that ended before an event of a match, and those of all their earlier matches.
type TurnCursor struct {
	MatchID uuid.UUID
	Seq     int
}

// AllTurns is the cursor of the first page.
var AllTurns = TurnCursor{MatchID: uuid.Max}

// MatchTurns are some of a member's turns in one match, newest first.
type MatchTurns struct {
	Match *game.Match
	Turns []review.Turn
}

// A TurnPage has a member's turns, newest first. It lists all the matches that were read, also those that gave none.
type TurnPage struct {
	Matches []MatchTurns
	Events  int // that were read
	Next    *TurnCursor
}

// Turns returns a page of a member's turns, with the best play for each.
func (s *Service) Turns(ctx context.Context, id uuid.UUID, caller game.Caller, memberID uuid.UUID, from TurnCursor, limit int) (TurnPage, error) {
	page, err := admit.Request(ctx, s.Gate, func(ctx context.Context) (TurnPage, error) {
		if _, err := s.check(ctx, id, caller, mayReadTurns(memberID)); err != nil {
			return TurnPage{}, err
		}
		ids, err := s.store.MemberMatches(ctx, id, memberID, from.MatchID, maxMatchesOnPage+1)
		if err != nil {
			return TurnPage{}, err
		}
		return s.readTurns(ctx, ids, memberID, from, limit)
	})
	for i := range page.Matches {
		found := &page.Matches[i]
		found.Turns = slices.DeleteFunc(found.Turns, func(t review.Turn) bool { return !maySeeTurn(found.Match, caller, t) })
		review.AddBestPlays(found.Turns, found.Match.Options.Operators)
	}
	return page, err
}

func (s *Service) readTurns(ctx context.Context, ids []uuid.UUID, memberID uuid.UUID, from TurnCursor, limit int) (page TurnPage, _ error) {
	for i := 0; i < len(ids); {
		if ids[i] != from.MatchID {
			from = TurnCursor{ids[i], math.MaxInt32}
		}
		if limit == 0 || i == maxMatchesOnPage || page.Events >= maxEventsOnPage {
			page.Next = &from
			break
		}
		taken, rest, err := s.addTurns(ctx, &page, memberID, from, limit)
		if err != nil && !errors.Is(err, game.ErrNotFound) {
			return TurnPage{}, err
		}
		limit, from.Seq = limit-taken, rest
		if rest <= 1 {
			i++
		}
	}
	return page, nil
}

// addTurns adds up to limit turns of one match to a page. The rest of its turns ended before the event rest.
func (s *Service) addTurns(ctx context.Context, page *TurnPage, memberID uuid.UUID, from TurnCursor, limit int) (taken, rest int, _ error) {
	m, err := s.Game.Load(ctx, from.MatchID)
	if err != nil {
		return 0, 0, err
	}
	before := min(max(from.Seq, 1), m.Version+1)
	turns, rest, err := s.Game.TurnsBefore(ctx, m, before)
	if err != nil {
		return 0, 0, err
	}
	page.Events += before - rest
	turns = slices.DeleteFunc(turns, func(t review.Turn) bool { return m.Players[t.Seat].ID != memberID })
	slices.Reverse(turns)
	if len(turns) > limit {
		turns, rest = turns[:limit], turns[limit-1].Seq
	}
	page.Matches = append(page.Matches, MatchTurns{m, turns})
	return len(turns), rest, nil
}
