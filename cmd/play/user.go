package main

import (
	"context"
	"fmt"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// The server counts a result within two seconds of its match's end.
const resultTimeout, resultPoll = 10 * time.Second, 200 * time.Millisecond

// signIn returns the saved token's user, and asks for a name if it has none yet.
func signIn(ctx context.Context, api *client.Client, screen *console, server string) (wire.User, error) {
	user, err := api.Me(ctx)
	switch client.Code(err) {
	case "unauthorized":
		path, _ := tokenPath(server)
		return user, fmt.Errorf("%w: %w", errToken, badTokenFile(path))
	case "not_found":
		screen.say("Choose the name that others on this server will see. It is kept for next time.")
		return askOwnName(ctx, screen, func(name string) (wire.User, error) { return api.SetName(ctx, name) })
	}
	return user, err
}

// awaitResult calls counted until it reports true, and reports whether it did in time.
func awaitResult(ctx context.Context, counted func(context.Context) bool) bool {
	ctx, cancel := context.WithTimeout(ctx, resultTimeout)
	defer cancel()
	for !counted(ctx) {
		select {
		case <-time.After(resultPoll):
		case <-ctx.Done():
			return false
		}
	}
	return true
}
