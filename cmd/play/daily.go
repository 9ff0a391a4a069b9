package main

import (
	"context"
	"fmt"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

const leadersShown = 5

// playDaily plays or resumes today's attempt, and shows the ranking. Leaving does not
// resign: nobody is waiting, and there is no second attempt.
func playDaily(ctx context.Context, api *client.Client, screen *console, server string) error {
	user, err := signIn(ctx, api, screen, server)
	if err != nil {
		return err
	}
	attempt, err := api.BeginDaily(ctx)
	if err != nil {
		return err
	}
	screen.say("%s, this is the daily challenge of %s (UTC).", user.Name, attempt.Match.CreatedAt.UTC().Format(time.DateOnly))
	if attempt.Match.Status == wire.StatusFinished {
		screen.say("You have had today's attempt.")
		return showRanking(ctx, api, screen, attempt.Match)
	}
	loop := newMatchLoop(api, screen, attempt.Match)
	if err := loop.play(ctx); err != nil {
		screen.endLine(ctx)
		screen.say("Run play -daily again to go on. The clock keeps running, and two rounds without a move end the attempt.")
		return err
	}
	return showRanking(ctx, api, screen, loop.match)
}

func showRanking(ctx context.Context, api *client.Client, screen *console, attempt wire.Match) (err error) {
	var day wire.Daily
	won := len(attempt.Winners) > 0
	ranked := func() bool { return day.You != nil && day.You.Rank != nil }
	awaitResult(ctx, func(ctx context.Context) bool {
		day, err = api.Daily(ctx, attempt.CreatedAt, leadersShown)
		return err != nil || !won || ranked()
	})
	if err != nil {
		return err
	}
	for _, leader := range day.Leaders {
		screen.say("%d. %s: %s", leader.Rank, leader.Name, effort(leader.Turns, leader.Milliseconds))
	}
	switch {
	case ranked():
		screen.say("Your rank: %d of %d, with %s.", *day.You.Rank, day.Finishers, effort(*day.You.Turns, *day.You.Milliseconds))
	case won:
		screen.say("Your attempt has not been ranked yet. Run play -daily again to see its rank.")
	default:
		screen.say("Your attempt was not completed, so it has no rank.")
	}
	if user, err := api.Me(ctx); err == nil && user.DailyStreak > 0 {
		screen.say("Your streak: %s.", count(user.DailyStreak, "day"))
	}
	screen.say("The next challenge starts at %s.", day.EndsAt.Local().Format("15:04 MST on 2 January"))
	return nil
}

func effort(turns, milliseconds int) string {
	return fmt.Sprintf("%s in %.1f seconds", count(turns, "turn"), float64(milliseconds)/1000)
}
