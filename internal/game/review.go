package game

import (
	"context"
	"fmt"
	"math"
	"slices"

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
	return found.Match, turnsOf(found.Match, found.Events), nil
}

// turnWindow is more events than a game of two has, unless its clock was restarted many times.
const turnWindow = 4 * rules.MaxRounds

// TurnsBefore returns the last turns of a match that ended before an event, with their Seq. It reads only
// the part of the log from some game's start, and returns the seq at which that begins.
func (s *Service) TurnsBefore(ctx context.Context, m *Match, seq int) (_ []review.Turn, from int, _ error) {
	beginsGame := func(e Event) bool { _, ok := e.What.(rules.GameStarted); return ok }
	for size := turnWindow; ; size *= 2 {
		from = max(seq-size, 1)
		found, err := s.read(ctx, MatchQuery{ID: m.ID, After: from - 1, Limit: seq - from})
		if err != nil {
			return nil, 0, err
		}
		start := 0
		if from > 1 {
			start = slices.IndexFunc(found.Events, beginsGame)
		}
		if start >= 0 {
			return turnsOf(m, found.Events[start:]), from + start, nil
		}
	}
}

func turnsOf(m *Match, events []Event) []review.Turn {
	log := review.NewLog(m.State)
	for _, event := range events {
		known := len(log.Turns)
		log.Add(event.At, event.What)
		for i := known; i < len(log.Turns); i++ {
			log.Turns[i].Seq = event.Seq
		}
	}
	return log.Turns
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
