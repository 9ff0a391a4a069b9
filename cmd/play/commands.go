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

const commandsNoticeWithoutHint = "In place of an expression you can type help, skip or quit."

const commandsHelp = `Make the round's result from digits in your hand, with operators and brackets, such as 5+2-1.
The digits that you use leave your hand, and an empty hand wins the game. A wrong expression adds digits.
  hint  names the digits of the best play; ask again for its expression; not online or in the daily challenge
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
	if named, rest, ok := l.cutName(line); ok {
		seat, line = named, rest
		if !slices.Contains(l.match.ToMove, seat) {
			l.screen.say("%s has no move left in this round.", l.match.Players[seat].Name)
			return nil
		}
	}
	switch readCommand(line) {
	case helpCommand:
		l.help()
		return nil
	case hintCommand:
		return l.hint(ctx, seat)
	case skipCommand:
		return l.submit(ctx, seat, "")
	case quitCommand:
		return errQuit
	default:
		return l.submit(ctx, seat, line)
	}
}

// cutName reads "Betty: 5+1", by which people who race at one keyboard move in any order.
func (l *matchLoop) cutName(line string) (seat int, rest string, ok bool) {
	name, rest, found := strings.Cut(line, ":")
	if !found || !l.match.Rules.Race || len(l.match.YourSeats) < 2 {
		return 0, "", false
	}
	for _, seat := range l.match.YourSeats {
		if strings.EqualFold(strings.TrimSpace(name), l.match.Players[seat].Name) {
			return seat, strings.TrimSpace(rest), true
		}
	}
	return 0, "", false
}

// answerOutOfTurn acts on a line that came while there was no prompt.
func (l *matchLoop) answerOutOfTurn(line string) error {
	switch command := readCommand(line); {
	case command == helpCommand:
		l.help()
	case command == quitCommand:
		return errQuit
	case l.promptWasCut():
		l.screen.say(tooLateNotice)
	case l.match.Status == wire.StatusActive && l.match.TurnSeat == nil:
		l.screen.say("The next game has not started.")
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
	if l.match.Kind != wire.KindCasual {
		l.screen.say("There are no hints in a %s match.", l.match.Kind)
		return nil
	}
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
