package main

import (
	"context"
	"slices"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// lateLineWait holds back the prompt after one that was cut short, so that the end
// of a line that was being typed for the old turn is not played in the new one.
const lateLineWait = time.Second

const tooLateNotice = "That came too late for its turn, so it was not played and costs nothing."

// takeTurn prompts for a move, and stops prompting if the match changes first. In a race
// it stops only when the turn is over, since printing a rival's move would break into the typing.
func (l *matchLoop) takeTurn(ctx context.Context, seat int) error {
	l.cutAt = time.Time{}
	l.narrator.announceTurn(seat)
	l.screen.prompt("Enter expression:")
	for {
		select {
		case line, ok := <-l.screen.lines:
			if !ok {
				return errInputEnded
			}
			l.screen.accept(line)
			return l.answer(ctx, seat, line)
		case update := <-l.updates:
			if !sameTurn(l.match, update.Match, seat) {
				l.cutAt = time.Now()
			} else if l.match.Rules.Race {
				l.held = append(l.held, update.Events...)
				continue
			}
			l.screen.discardTyping()
			l.screen.cancelPrompt()
			l.apply(update)
			return nil
		case err := <-l.streamErr:
			return err
		}
	}
}

func (l *matchLoop) promptWasCut() bool { return !l.cutAt.IsZero() }

// sameTurn reports whether seat has still to make the move that it had to make before.
func sameTurn(before, now wire.Match, seat int) bool {
	return now.Game == before.Game && now.Round == before.Round && slices.Contains(now.ToMove, seat)
}

// submit sends an empty line as it is, since the API takes that for a skip.
func (l *matchLoop) submit(ctx context.Context, seat int, line string) error {
	turn := l.match
	turn.TurnSeat = &seat
	_, err := l.api.Play(ctx, turn, line)
	switch code := client.Code(err); {
	case badInput(err):
		l.screen.say("That was not played, and costs nothing: %v", err)
		return nil
	case code == "stale_round":
		l.screen.say(tooLateNotice)
	case code == "stale_version", code == "not_your_turn", code == "match_finished":
		l.screen.say("That was not played, because the match had moved on.")
	case err != nil:
		return err
	}
	if !turn.Rules.Race {
		return l.awaitUpdate()
	}
	// Rivals' moves may come down the stream before this one.
	for sameTurn(turn, l.match, seat) {
		if err := l.awaitUpdate(); err != nil {
			return err
		}
	}
	l.screen.discardTyping()
	return nil
}

// watch waits for the match to change, or for timeout. No line that is typed meanwhile is
// played. A pipe's lines are kept for later turns, but for the answer to a prompt that was cut short.
func (l *matchLoop) watch(timeout <-chan time.Time) error {
	for {
		lines := l.screen.typedLines()
		if l.promptWasCut() {
			lines = l.screen.lines
		}
		select {
		case line, ok := <-lines:
			if !ok {
				return errInputEnded
			}
			if err := l.answerOutOfTurn(line); err != nil {
				return err
			}
			l.cutAt = time.Time{}
		case <-timeout:
			l.screen.discardTyping()
			return nil
		case update := <-l.updates:
			l.screen.discardTyping()
			l.apply(update)
			return nil
		case err := <-l.streamErr:
			return err
		}
	}
}
