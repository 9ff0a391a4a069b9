// Command play is Digit Duel in a terminal. Run it with -help for its flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"digitduel/internal/client"
)

// retryFor outlasts a restart or a redeployment of the server.
const retryFor = 5 * time.Minute

func main() { os.Exit(run()) }

func run() (exitCode int) {
	o, err := readOptions(os.Args[1:], os.Stdout)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "%v\nRun with -help to see the flags.\n", err)
		return 2
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	screen := newConsole(os.Stdin, os.Stdout)
	err = play(ctx, o, screen)
	screen.cancelPrompt()
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		return 130
	case errors.Is(err, errLeftQueue):
		return 0
	case errors.Is(err, errRemoved):
		screen.say("You are no longer in the match. Goodbye.")
		return 0
	case errors.Is(err, errQuit):
		screen.say("You have left the match. Goodbye.")
		return 0
	case errors.Is(err, errInputEnded):
		screen.say("The input ended before the match did. Goodbye.")
		return 0
	}
	fmt.Fprintln(os.Stderr, printable(explain(err, o.server)))
	return 1
}

func play(ctx context.Context, o options, screen *console) error {
	api, err := connect(ctx, o, screen)
	switch {
	case err != nil:
		return err
	case o.rated:
		return playRated(ctx, api, screen, o.server)
	case o.daily:
		return playDaily(ctx, api, screen, o.server)
	}
	enter := create
	if o.join != "" {
		enter = join
	}
	match, err := enter(ctx, api, screen, o)
	if err != nil {
		return err
	}
	loop := newMatchLoop(api, screen, match)
	defer loop.leave()
	return loop.play(ctx)
}

// connect retries only a server that has answered once, so that a wrong
// address is reported at once.
func connect(ctx context.Context, o options, screen *console) (*client.Client, error) {
	urls := []string{o.server}
	first, err := client.Connect(ctx, client.Config{URLs: urls})
	if err != nil {
		return nil, err
	}
	token := first.Token()
	if o.rated || o.daily {
		token, err = keptToken(o.server, token)
		if err != nil {
			return nil, err
		}
	}
	return client.Connect(ctx, client.Config{
		URLs: urls, Token: token, RetryFor: retryFor,
		OnRetry: func(error) { screen.notice("The server is not answering. Trying again...") },
	})
}

func explain(err error, server string) string {
	if client.Code(err) != "" || errors.Is(err, errToken) {
		return err.Error()
	}
	return fmt.Sprintf("No Digit Duel server answers at %s. Start one, or name another with -server. (%v)", server, err)
}
