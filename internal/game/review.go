package game

import (
	"context"
	"fmt"
	"math"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/game/review"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

// A Review is a finished game, turn by turn.
type Review struct {
	Match *Match
	Game  rules.Game
	Turns []review.Turn
}

// Turns returns a match with all its turns, which have no best plays.
func (s *Service) Turns(ctx context.Context, id uuid.UUID) (*Match, []review.Turn, error) {
	found, err := s.read(ctx, MatchQuery{ID: id, Limit: math.MaxInt32})
	if err != nil {
		return nil, nil, err
	}
	log := review.NewLog(found.Match.State)
	for _, event := range found.Events {
		log.Add(event.At, event.What)
	}
	return found.Match, log.Turns, nil
}

// Review returns a finished game of a match, with the best play for each turn.
func (s *Service) Review(ctx context.Context, id uuid.UUID, caller Caller, number int) (Review, error) {
	r, err := admit.Request(ctx, s.config.Gate, func(ctx context.Context) (Review, error) {
		switch m, err := s.Load(ctx, id); {
		case err != nil:
			return Review{}, err
		case maySee(m, caller) != nil:
			return Review{}, ErrNotFound
		case number < 1 || number > len(m.Games):
			return Review{}, refusal.New(refusal.NotFound, reason.NotFound("The match has no finished game with that number."))
		case m.Options.HiddenHands && m.Status != rules.Finished:
			return Review{}, refusal.New(refusal.MatchActive, reason.ReviewWaits("A review shows every hand, so with hidden hands it waits for the match's end."))
		default:
			return s.readGame(ctx, m, m.Games[number-1])
		}
	})
	if err == nil {
		review.AddBestPlays(r.Turns, r.Match.Options.Operators)
	}
	return r, err
}

func (s *Service) readGame(ctx context.Context, m *Match, g rules.Game) (Review, error) {
	start, err := s.store.GameStart(ctx, m.ID, g.Number)
	if err != nil {
		return Review{}, err
	}
	// A page holds the whole game, unless its clock was restarted many times.
	page, log := (g.Rounds+2)*(len(m.Players)+1), review.NewLog(m.State)
	for after := start - 1; after < m.Version; after += page {
		found, err := s.read(ctx, MatchQuery{ID: m.ID, After: after, Limit: page})
		if err != nil {
			return Review{}, err
		}
		for _, event := range found.Events {
			log.Add(event.At, event.What)
			if _, finished := event.What.(rules.GameFinished); finished {
				return Review{Match: m, Game: g, Turns: log.Turns}, nil
			}
		}
	}
	return Review{}, fmt.Errorf("the log of match %s lacks the end of game %d", m.ID, g.Number)
}
