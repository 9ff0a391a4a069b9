package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"digitduel/internal/wire"
)

// A command is a word that is typed in place of an expression.
type command int

const (
	noCommand command = iota
	helpCommand
	hintCommand
	skipCommand
	quitCommand
)

var commands = map[string]command{
	"help": helpCommand, "hint": hintCommand, "skip": skipCommand, "quit": quitCommand, "exit": quitCommand,
}

var errQuit = errors.New("the player quit")

const commandsNotice = "In place of an expression you can type help, hint, skip or quit."

const commandsHelp = `Make the round's result from digits in your hand, with operators and brackets, such as 5+2-1.
The digits that you use leave your hand, and an empty hand wins the game. A wrong expression adds digits.
  hint  names the digits of the best play; ask again for its expression
  skip  passes the turn, as an empty line does; it adds digits, or spends your Skip card ('S')
  quit  leaves the match, for everyone at this keyboard
  help  shows this, as ? does`

// readCommand ignores case, and the punctuation of "help!", "/quit" or "??".
func readCommand(line string) command {
	line = strings.ToLower(width.Narrow.String(line))
	if word := strings.TrimFunc(line, unicode.IsPunct); word != "" {
		return commands[word]
	} else if strings.Contains(line, "?") {
		return helpCommand
	}
	return noCommand
}

// answer acts on a line that was typed at the prompt of a seat's turn.
func (l *matchLoop) answer(ctx context.Context, seat int, line string) error {
	switch readCommand(line) {
	case helpCommand:
		l.help()
		return nil
	case hintCommand:
		return l.hint(ctx, seat)
	case skipCommand:
		return l.submit(ctx, "")
	case quitCommand:
		return errQuit
	default:
		return l.submit(ctx, line)
	}
}

// answerOutOfTurn acts on a line that was typed while waiting for somebody else.
func (l *matchLoop) answerOutOfTurn(line string) error {
	switch readCommand(line) {
	case helpCommand:
		l.help()
	case quitCommand:
		return errQuit
	default:
		l.screen.say("It is not your turn.")
	}
	return nil
}

func (l *matchLoop) help() {
	for line := range strings.SplitSeq(commandsHelp, "\n") {
		l.screen.say("%s", line)
	}
}

// hint names the digits of the best play, and when asked again, its expression.
func (l *matchLoop) hint(ctx context.Context, seat int) error {
	if l.hasRemotePeople() {
		l.screen.say("There are no hints against people who play elsewhere.")
		return nil
	}
	best, err := l.api.Solve(ctx, wire.SolveRequest{Digits: l.match.Players[seat].Hand, Target: *l.match.Target, Operators: &l.match.Rules.Operators})
	switch {
	case err != nil:
		return err
	case best.Expression == nil:
		l.screen.say("Hint: nothing in this hand makes %d, so skip.", *l.match.Target)
	case l.hinted:
		l.screen.say("Hint: %s", *best.Expression)
	default:
		// Sorted, since their order would give part of the expression away.
		slices.Sort(best.Used)
		l.screen.say("Hint: use %s. Type hint again for the expression.", hand{digits: best.Used})
		l.hinted = true
	}
	return nil
}

func (l *matchLoop) hasRemotePeople() bool {
	for seat, player := range l.match.Players {
		if player.BotLevel == nil && !player.Resigned && !slices.Contains(l.match.YourSeats, seat) {
			return true
		}
	}
	return false
}
