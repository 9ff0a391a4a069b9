package api

import (
	"math"

	"digitduel/internal/arena/daily"
	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/wire"
)

// Like the view of a match, these copy field by field: what is not named here reaches nobody.

// rounded is how ratings are shown.
func rounded(value float64) int { return int(math.Round(value)) }

func showProfile(p user.Profile, viewer game.Caller) wire.User {
	shown := wire.User{
		ID: p.ID, Name: p.Name, Rating: rounded(p.Rating.Value), Deviation: rounded(p.Rating.Deviation), Provisional: p.Provisional(),
		Wins: p.Wins, Draws: p.Draws, Losses: p.Losses, DailyStreak: p.DailyStreak, CreatedAt: p.CreatedAt, Recent: each(p.Recent, showRatingChange),
	}
	if viewer.Operator || viewer.Owner == p.Owner {
		shown.Hidden = &p.Hidden
	}
	return shown
}

// showRatingChange gives the change between the ratings as shown, so that it adds up.
func showRatingChange(c user.RatingChange) wire.RatedMatch {
	return wire.RatedMatch{
		MatchID: c.MatchID, FinishedAt: c.FinishedAt, Outcome: string(c.Outcome), Rating: rounded(c.After), Change: rounded(c.After) - rounded(c.Before),
	}
}

func showLeaderboard(users []user.User) wire.Leaderboard {
	leaders := make([]wire.Leader, len(users))
	for i, u := range users {
		leaders[i] = wire.Leader{Rank: i + 1, UserID: u.ID, Name: u.Name, Rating: rounded(u.Rating.Value), Wins: u.Wins, Draws: u.Draws, Losses: u.Losses}
	}
	return wire.Leaderboard{Leaders: leaders}
}

func showRanking(r daily.Ranking) wire.Daily {
	shown := wire.Daily{Date: string(r.Day), EndsAt: r.Day.End(), Finishers: r.Finishers, Leaders: make([]wire.DailyLeader, len(r.Leaders))}
	for i, l := range r.Leaders {
		shown.Leaders[i] = wire.DailyLeader{Rank: i + 1, UserID: l.UserID, Name: l.Name, Turns: l.Turns, Milliseconds: l.Milliseconds}
	}
	if own := r.Own; own != nil {
		shown.You = &wire.DailyAttempt{MatchID: own.MatchID}
		if own.Turns > 0 {
			shown.You.Rank, shown.You.Turns, shown.You.Milliseconds = orNull(own.Rank), &own.Turns, &own.Milliseconds
		}
	}
	return shown
}
