package user

import (
	"context"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/arena/rating"
	"digitduel/internal/game"
)

var scores = map[arena.Outcome]float64{arena.Win: 1, arena.Draw: 0.5, arena.Loss: 0}

// ApplyResult makes a rated match a rating period for both its players, after those of the
// weeks that each has been away.
func (s *Service) ApplyResult(ctx context.Context, r game.Result) error {
	return s.Store.RateUsers(ctx, r, func(users *[2]User) (changes [2]RatingChange) {
		for seat, u := range users {
			if !u.PlayedAt.IsZero() {
				users[seat].Rating = u.Rating.AfterAbsence(r.FinishedAt.Sub(u.PlayedAt))
			}
		}
		before := *users
		for seat := range users {
			u, outcome := &users[seat], arena.OutcomeOf(r, seat)
			u.Rating = u.Rating.After(rating.Match{Opponent: before[1-seat].Rating, Score: scores[outcome]})
			u.Add(outcome)
			changes[seat] = RatingChange{
				MatchID: r.MatchID, FinishedAt: r.FinishedAt, Outcome: outcome, Before: before[seat].Rating.Value, After: u.Rating.Value,
			}
		}
		return changes
	})
}

// RetireLeaders keeps the leaderboard cheap to read, however many have stopped playing.
func (s *Service) RetireLeaders(ctx context.Context) error {
	return admit.Background(ctx, func(ctx context.Context) error { return s.Store.RetireLeaders(ctx, s.Now().Add(-activeTime)) })
}
