package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// leaveTimeout limits how long an unreachable server can delay the exit.
const leaveTimeout = 5 * time.Second

// lateLineWait holds back the prompt after one that was cut short, so that the end
// of a line that was being typed for the old turn is not played in the new one.
const lateLineWait = time.Second

const tooLateNotice = "That came too late for its turn, so it was not played and costs nothing."

var errRemoved = errors.New("the host removed the player")

// A matchLoop plays one match. It learns of every move from the stream, its own too,
// so each is printed once and in order whoever made it.
type matchLoop struct {
	api       *client.Client
	screen    *console
	narrator  *narrator
	match     wire.Match
	updates   chan wire.Update
	streamErr chan error
	hinted    bool        // the digits of the best play have been named in this turn
	held      wire.Events // what rivals have done during this turn's prompt
	cutAt     time.Time   // when a prompt was cut short, until its line or the next prompt comes
}

func newMatchLoop(api *client.Client, screen *console, match wire.Match) *matchLoop {
	return &matchLoop{
		api: api, screen: screen, narrator: newNarrator(screen), match: match,
		updates: make(chan wire.Update), streamErr: make(chan error, 1),
	}
}

func (l *matchLoop) play(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go l.follow(ctx, l.match.ID)

	l.introduce()
	err := l.awaitUpdate()
	for err == nil && l.match.Status != wire.StatusFinished {
		switch seat := l.match.TurnSeat; {
		case len(l.match.YourSeats) == 0:
			return errRemoved
		case seat == nil || !slices.Contains(l.match.YourSeats, *seat):
			l.narrator.announceWait()
			err = l.watch(nil)
		case time.Since(l.cutAt) < lateLineWait:
			err = l.watch(time.After(lateLineWait - time.Since(l.cutAt)))
		default:
			err = l.takeTurn(ctx, *seat)
		}
	}
	return err
}

func (l *matchLoop) introduce() {
	l.narrator.announceRules(l.match)
	switch {
	case l.screen.terminal == nil:
	case l.match.Kind == wire.KindCasual:
		l.screen.say(commandsNotice)
	default:
		l.screen.say(commandsNoticeWithoutHint)
	}
}

// follow holds events back until they reach the match's version, so that nobody is
// asked to move before seeing all that led up to it.
func (l *matchLoop) follow(ctx context.Context, id uuid.UUID) {
	var pending wire.Events
	seen := 0
	for update, err := range l.api.Follow(ctx, id, seen) {
		if err != nil {
			l.streamErr <- err
			return
		}
		pending, seen = append(pending, update.Events...), seen+len(update.Events)
		if len(pending) > 0 && seen >= update.Match.Version {
			select {
			case l.updates <- wire.Update{Events: pending, Match: update.Match}:
				pending = nil
			case <-ctx.Done():
			}
		}
	}
}

func (l *matchLoop) apply(update wire.Update) {
	update.Events = append(l.held, update.Events...)
	l.match, l.hinted, l.held = update.Match, false, nil
	l.narrator.narrate(update)
}

func (l *matchLoop) awaitUpdate() error {
	select {
	case update := <-l.updates:
		l.apply(update)
		return nil
	case err := <-l.streamErr:
		return err
	}
}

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

// leave gives up an unfinished match, so that nobody is left waiting.
func (l *matchLoop) leave() {
	if l.match.Status == wire.StatusFinished {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), leaveTimeout)
	defer cancel()
	// A guest's seat may have moved since the last update that was printed.
	match, err := l.api.Match(ctx, l.match.ID)
	if err != nil {
		return
	}
	if match.IsHost && match.Status == wire.StatusWaiting {
		_, _ = l.api.Cancel(ctx, match.ID)
		return
	}
	for _, seat := range match.YourSeats {
		_, _ = l.api.Resign(ctx, match.ID, seat)
	}
}
