package group

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena"
	"digitduel/internal/arena/account"
	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/review"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

// A Result is a finished match in a group's feed. It outlives the match.
type Result struct {
	Seq             int
	MatchID, RoomID uuid.UUID
	FinishedAt      time.Time
	Reason          rules.Reason
	Players         []PlayerResult // by seat, without the bots
}

// A PlayerResult is how a match went for one member.
type PlayerResult struct {
	// A result is stored with the Account, and read with the ExternalID, which is empty once the member is erased.
	Account    rules.Owner
	ExternalID string

	Outcome  arena.Outcome
	GamesWon int
	Moves    arena.Moves
	NoPlay   int // of the moves that were not correct, those in which the target could not be made
}

// Results returns a page of the feed to the host.
func (s *Service) Results(ctx context.Context, caller account.Credential, id uuid.UUID, after, limit int) ([]Result, error) {
	return asHost(ctx, s, caller, id, nil, func(ctx context.Context) ([]Result, error) { return s.Store.GroupResults(ctx, id, after, limit) })
}

// ApplyResult adds a match to its group's feed.
func (s *Service) ApplyResult(ctx context.Context, applied game.Result) error {
	m, turns, err := s.Game.Turns(ctx, applied.MatchID)
	if err != nil {
		return err
	}
	return s.Store.AddGroupResult(ctx, applied, m.GroupID, resultOf(m, turns))
}

func resultOf(m *game.Match, turns []review.Turn) Result {
	r := Result{MatchID: m.ID, RoomID: m.RoomID, FinishedAt: m.FinishedAt, Reason: m.Reason}
	for seat, p := range m.Players {
		if p.Bot != "" {
			continue
		}
		player := PlayerResult{Account: p.Owner, Outcome: outcomeOf(m.Winners, seat), GamesWon: p.Wins}
		for _, turn := range turns {
			if turn.Seat != seat || turn.Move == nil {
				continue
			}
			player.Moves.Add(turn.Move.Verdict)
			if turn.Move.Verdict != expr.Correct && solver.Best(turn.Hand, turn.Target, rules.MaxHand, m.Options.Operators).Expression == "" {
				player.NoPlay++
			}
		}
		r.Players = append(r.Players, player)
	}
	return r
}

func outcomeOf(winners []int, seat int) arena.Outcome {
	switch {
	case len(winners) == 0:
		return arena.None
	case !slices.Contains(winners, seat):
		return arena.Loss
	case len(winners) > 1:
		return arena.Draw
	default:
		return arena.Win
	}
}
