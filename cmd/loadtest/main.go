// Command loadtest plays real matches against a server for a while, checks every
// answer, and prints the figures. Run it with -help for its flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"digitduel/internal/load"
)

const usage = `loadtest plays matches against a Digit Duel server that runs with RATE_LIMIT=0, and
leaves them there. It checks each answer against the rules, and at the end that every
move is stored exactly once. It exits with 1 on a discrepancy, or if it cannot finish.

`

type options struct {
	load.Config
	duration time.Duration
}

func main() {
	o, err := readFlags(os.Args[1:])
	if errors.Is(err, flag.ErrHelp) {
		return
	} else if err != nil {
		fmt.Fprintf(os.Stderr, "loadtest: %v\nRun with -help to see the flags.\n", err)
		os.Exit(2)
	}
	if err := test(context.Background(), o); err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}

func readFlags(args []string) (o options, err error) {
	flags := flag.NewFlagSet("loadtest", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("server", "a base `URL`; repeat it, or use commas, for several instances (default http://127.0.0.1:8080)", func(urls string) error {
		o.URLs = append(o.URLs, strings.Split(urls, ",")...)
		return nil
	})
	flags.IntVar(&o.Clients, "clients", 32, "how many play at once")
	flags.DurationVar(&o.duration, "duration", 10*time.Second, "how long to play")
	flags.DurationVar(&o.RetryFor, "patience", 30*time.Second, "how long to retry a failing request")
	flags.Uint64Var(&o.Seed, "seed", 1, "decides the matches and moves")
	err = flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Print(usage)
		flags.SetOutput(os.Stdout)
		flags.PrintDefaults()
	case err != nil:
	case flags.NArg() > 0:
		err = errors.New("there are no arguments, only flags")
	case o.Clients < 1 || o.duration <= 0:
		err = errors.New("-clients and -duration must be above 0")
	case o.URLs == nil:
		o.URLs = []string{"http://127.0.0.1:8080"}
	}
	return o, err
}

func test(ctx context.Context, o options) error {
	run, err := load.Connect(ctx, o.Config)
	if err != nil {
		return err
	}
	err = play(ctx, run, o.duration)
	if err == nil {
		err = run.Audit(ctx)
	}
	report := run.Report()
	fmt.Print(report)
	switch {
	case err != nil:
		return fmt.Errorf("stopped without a full audit: %w", err)
	case len(report.Discrepancies) > 0:
		return errors.New("the server's answers do not add up")
	}
	return nil
}

// play ends early at Ctrl-C, so the audit still follows. A second one ends the process.
func play(ctx context.Context, run *load.Run, duration time.Duration) error {
	until, cancel := context.WithTimeout(ctx, duration)
	defer cancel()
	until, release := signal.NotifyContext(until, os.Interrupt)
	context.AfterFunc(until, release)
	return run.Play(ctx, until.Done())
}
