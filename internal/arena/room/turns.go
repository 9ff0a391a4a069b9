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

// A page ends after so many matches, or so many events, since each match's whole log is read.
const maxMatchesOnPage, maxEventsOnPage = 20, 2000

// A TurnCursor stands for a member's first Turns in a match, and all their earlier matches.
type TurnCursor struct {
	MatchID uuid.UUID
	Turns   int
}

// AllTurns is the cursor of the first page.
var AllTurns = TurnCursor{MatchID: uuid.Max}

// MatchTurns are some of a member's turns in one match, newest first.
type MatchTurns struct {
	Match *game.Match
	Turns []review.Turn
}

// A TurnPage has a member's matches, newest first. It lists all that were read, also those that gave no turns.
type TurnPage struct {
	Matches []MatchTurns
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

// readTurns counts also the turns that the caller may not see yet, so that a cursor keeps its place as the match goes on.
func (s *Service) readTurns(ctx context.Context, ids []uuid.UUID, memberID uuid.UUID, from TurnCursor, limit int) (page TurnPage, _ error) {
	events := 0
	for i, id := range ids {
		if limit == 0 || i == maxMatchesOnPage || events >= maxEventsOnPage {
			page.Next = &TurnCursor{id, math.MaxInt32}
			break
		}
		m, turns, err := s.Game.Turns(ctx, id)
		if errors.Is(err, game.ErrNotFound) {
			continue
		} else if err != nil {
			return TurnPage{}, err
		}
		turns = slices.DeleteFunc(turns, func(t review.Turn) bool { return m.Players[t.Seat].ID != memberID })
		if id == from.MatchID {
			turns = turns[:min(len(turns), from.Turns)]
		}
		left := max(len(turns)-limit, 0)
		turns = turns[left:]
		slices.Reverse(turns)
		page.Matches, limit, events = append(page.Matches, MatchTurns{m, turns}), limit-len(turns), events+m.Version
		if left > 0 {
			page.Next = &TurnCursor{id, left}
			break
		}
	}
	return page, nil
}
