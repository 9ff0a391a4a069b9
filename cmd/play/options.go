package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"digitduel/internal/wire"
)

// These limits are the contract's. Knowing them lets a mistake be pointed out as it is made.
const (
	minSeats, maxSeats = 2, 8
	minClock, maxClock = 5, 86400
	defaultHandSize    = 4
	maxHandSize        = 12
	maxNameLength      = 32
	maxSeedBytes       = 64
	maxPause           = 30
)

// racePause lets the last game's result be read before rivals start on the next.
const racePause = 3

const introduction = `Digit Duel in a terminal. With no flags, two to eight people share the keyboard.
An empty line ends the list of players, takes a hand of 4 digits, or skips a turn.
In place of an expression, type help, hint, skip or quit. Ctrl-D leaves the match too.

`

var botLevels = []wire.BotLevel{wire.BotLevelEasy, wire.BotLevelMedium, wire.BotLevelHard}

type options struct {
	server, seed, join string
	bots               []wire.BotLevel
	openSeats, clock   int
	hidden, race       bool
	rated, daily       bool
	// These are nil unless their flag was given.
	finishRound *bool
	pause       *int
	operators   *wire.Operators
}

func readOptions(args []string, help io.Writer) (options, error) {
	var o options
	flags := o.flags()
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, _ = fmt.Fprint(help, introduction)
		flags.SetOutput(help)
		flags.PrintDefaults()
		return o, err
	case err != nil:
		return o, err
	case flags.NArg() > 0:
		return o, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	}
	if !strings.Contains(o.server, "://") {
		o.server = "http://" + o.server
	}
	return o, o.check()
}

func (o *options) flags() *flag.FlagSet {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.server, "server", "http://127.0.0.1:8080", "the server's `URL`")
	flags.StringVar(&o.seed, "seed", "", "any `text`; the same seed gives the same deals and targets; not with both -hidden and -host")
	flags.Func("bot", "add a bot of this `level`: easy, medium or hard; may be repeated", o.addBot)
	flags.IntVar(&o.openSeats, "host", 0, "host a match online, and wait for `N` more players")
	flags.Func("join", "join the online match that has this `code`", o.setCode)
	flags.IntVar(&o.clock, "clock", 0, "the `seconds` for a turn; no limit without it")
	flags.BoolVar(&o.hidden, "hidden", false, "hide the digits of those who play elsewhere, and of bots")
	flags.BoolVar(&o.race, "race", false, "give everyone the same digits, to play at once; one player alone practises")
	flags.BoolFunc("finish-round", "play out the round in which a hand empties; on with -bot, unless -finish-round=false", o.setFinishRound)
	flags.Func("operators", "the `signs` that may be used: +- or, as without it, '+-*/'", o.setOperators)
	flags.Func("pause", "the `seconds` before each deal; without it, 3 in a race with -bot or -host, and otherwise 0", o.setPause)
	flags.BoolVar(&o.rated, "rated", false, "race whoever else is searching, for a rating")
	flags.BoolVar(&o.daily, "daily", false, "play today's challenge, once, for a rank")
	return flags
}

func (o *options) addBot(text string) error {
	level := wire.BotLevel(strings.ToLower(text))
	if !slices.Contains(botLevels, level) {
		return errors.New("must be easy, medium or hard")
	}
	o.bots = append(o.bots, level)
	return nil
}

func (o *options) setCode(text string) error {
	o.join = strings.TrimSpace(text)
	if o.join == "" {
		return errors.New("must not be empty")
	}
	return nil
}

func (o *options) setFinishRound(text string) error {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return errors.New("must be true or false")
	}
	o.finishRound = &on
	return nil
}

func (o *options) setOperators(text string) error {
	o.operators = new(wire.Operators(text))
	if *o.operators != wire.OperatorsAll && *o.operators != wire.OperatorsPlusMinus {
		return errors.New("must be +- or '+-*/'")
	}
	return nil
}

func (o *options) setPause(text string) error {
	seconds, err := strconv.Atoi(text)
	if err != nil || seconds < 0 || seconds > maxPause {
		return fmt.Errorf("must be from 0 to %d seconds", maxPause)
	}
	o.pause = &seconds
	return nil
}

func (o *options) check() error {
	switch {
	case o.join != "" && (o.shapesMatch() || o.rated || o.daily):
		return errors.New("-join goes only with -server, because the host chooses the rest")
	case o.rated && (o.shapesMatch() || o.daily):
		return errors.New("-rated goes only with -server, because every rated match has the same rules")
	case o.daily && o.shapesMatch():
		return errors.New("-daily goes only with -server, because the challenge is the same for everyone")
	case o.race && o.hidden:
		return errors.New("-race does not go with -hidden, because everyone has the same digits")
	case o.race && o.finishRound != nil && *o.finishRound:
		return errors.New("-race does not go with -finish-round, because the first empty hand wins a race")
	case o.openSeats < 0 || o.otherSeats() >= maxSeats:
		return fmt.Errorf("-host and -bot can add from 1 to %d players", maxSeats-1)
	case o.clock != 0 && (o.clock < minClock || o.clock > maxClock):
		return fmt.Errorf("-clock must be from %d to %d seconds", minClock, maxClock)
	case len(o.seed) > maxSeedBytes:
		fitting := strings.ToValidUTF8(o.seed[:maxSeedBytes], "")
		return fmt.Errorf("-seed is too long: at most %d of these characters fit", utf8.RuneCountInString(fitting))
	case o.seed != "" && o.hidden && o.openSeats > 0:
		return errors.New("-seed would give away the hands that -hidden keeps from the host")
	}
	return nil
}

// shapesMatch reports whether any flag chooses the players or the rules.
func (o *options) shapesMatch() bool {
	return o.otherSeats() != 0 || o.seed != "" || o.clock != 0 || o.hidden || o.race ||
		o.finishRound != nil || o.pause != nil || o.operators != nil
}

// otherSeats counts the players who are not at this keyboard.
func (o *options) otherSeats() int { return len(o.bots) + o.openSeats }

func (o *options) request(names []string, handSize int) wire.CreateMatchRequest {
	request := wire.CreateMatchRequest{
		Players: names, Bots: o.bots, OpenSeats: &o.openSeats,
		Rules: &wire.RulesRequest{
			StartingHandSize: &handSize, TurnSeconds: &o.clock, HiddenHands: &o.hidden,
			Race: &o.race, Operators: o.operators, PauseSeconds: o.pause,
			// Otherwise a bot that moves first can win before anyone else has had a turn.
			FinishRound: cmp.Or(o.finishRound, new(len(o.bots) > 0 && !o.race)),
		},
	}
	if o.pause == nil && o.race && o.otherSeats() > 0 {
		request.Rules.PauseSeconds = new(racePause)
	}
	if o.seed != "" {
		request.Seed = &o.seed
	}
	return request
}
