package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// renewEvery is well within the ten seconds after which a ticket lapses.
const renewEvery = 3 * time.Second

var errLeftQueue = errors.New("the player left the queue")

// playRated finds an opponent, plays, and shows what that did to the rating.
func playRated(ctx context.Context, api *client.Client, screen *console, server string) error {
	user, err := signIn(ctx, api, screen, server)
	if err != nil {
		return err
	}
	screen.say("%s, your rating is %s.", user.Name, rating(user))
	screen.say("Searching for an opponent... Ctrl-C leaves the queue.")
	match, err := search(ctx, api, screen)
	if err != nil {
		screen.endLine(ctx)
		leaveQueue(api, screen)
		return err
	}
	screen.say("Rated match: %s against %s. Leaving it is a loss.", match.Players[0].Name, match.Players[1].Name)
	loop := newMatchLoop(api, screen, match)
	err = loop.play(ctx)
	screen.endLine(ctx)
	loop.leave()
	showRatingChange(api, screen, loop.match)
	return err
}

// search keeps a ticket alive until the user has a match.
func search(ctx context.Context, api *client.Client, screen *console) (wire.Match, error) {
	// Requests outlive Ctrl-C a little, or a renewal on its way could undo leaving the queue.
	requests, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, cancel) })()
	paired := make(chan wire.Match, 1)
	go listenForPairing(requests, api, paired)

	for renew := time.After(0); ; {
		select {
		case <-renew:
			place, err := api.EnterQueue(requests)
			if err != nil {
				return wire.Match{}, err
			} else if place.Match != nil {
				return *place.Match, nil
			}
			renew = time.After(renewEvery)
		case match := <-paired:
			return match, nil
		case line, ok := <-screen.typedLines():
			if !ok || readCommand(line) == quitCommand {
				return wire.Match{}, errLeftQueue
			}
			screen.say("Still searching. Type quit to leave the queue.")
		case <-ctx.Done():
			return wire.Match{}, ctx.Err()
		}
	}
}

// listenForPairing hears of the match at once. If the stream fails, the next renewal brings it.
func listenForPairing(ctx context.Context, api *client.Client, paired chan<- wire.Match) {
	for news, err := range api.FollowMine(ctx) {
		if err != nil {
			return
		}
		if match := news.Match; match != nil && match.Kind == wire.KindRated && match.Status != wire.StatusFinished {
			paired <- *match
			return
		}
	}
}

// leaveQueue does not resign a match that came too late to stop, since the player has not seen it.
func leaveQueue(api *client.Client, screen *console) {
	ctx, cancel := context.WithTimeout(context.Background(), leaveTimeout)
	defer cancel()
	switch place, err := api.LeaveQueue(ctx); {
	case err != nil:
		screen.say("Your place in the queue will lapse within ten seconds.")
	case place.Match != nil:
		screen.say("You had just been paired. Run play -rated again now, or you will lose that match on time.")
	default:
		screen.say("You have left the queue.")
	}
}

// showRatingChange has its own time limit, so that it also works after Ctrl-C.
func showRatingChange(api *client.Client, screen *console, match wire.Match) {
	if match.Status == wire.StatusFinished && len(match.Winners) == 0 {
		screen.say("A match with no winner changes no rating.")
		return
	}
	shown := awaitResult(context.Background(), func(ctx context.Context) bool {
		user, _ := api.Me(ctx)
		at := slices.IndexFunc(user.Recent, func(rated wire.RatedMatch) bool { return rated.MatchID == match.ID })
		if at >= 0 {
			screen.say("Rating change: %+d. Your rating is now %s.", user.Recent[at].Change, rating(user))
		}
		return at >= 0
	})
	if !shown {
		screen.say("The match has not been counted yet. The next play -rated shows your rating.")
	}
}

func rating(user wire.User) string {
	if user.Provisional {
		return fmt.Sprintf("%d (provisional)", user.Rating)
	}
	return fmt.Sprint(user.Rating)
}
