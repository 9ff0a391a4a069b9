package main

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// leaveTimeout limits how long an unreachable server can delay the exit.
const leaveTimeout = 5 * time.Second

// A matchLoop plays one match. It learns of every move from the stream, its own too,
// so each is printed once and in order whoever made it.
type matchLoop struct {
	api       *client.Client
	screen    *console
	narrator  *narrator
	match     wire.Match
	updates   chan wire.Update
	streamErr chan error
	hinted    bool // the digits of the best play have been named in this turn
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

	if l.screen.terminal != nil {
		l.screen.say(commandsNotice)
	}
	err := l.awaitUpdate()
	for err == nil && l.match.Status != wire.StatusFinished {
		if seat := l.match.TurnSeat; seat != nil && slices.Contains(l.match.YourSeats, *seat) {
			err = l.takeTurn(ctx, *seat)
		} else {
			err = l.watch()
		}
	}
	return err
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
	l.match, l.hinted = update.Match, false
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

// takeTurn prompts for a move, and stops prompting if the match changes first.
func (l *matchLoop) takeTurn(ctx context.Context, seat int) error {
	l.narrator.announceTurn(seat)
	l.screen.prompt("Enter expression:")
	select {
	case line, ok := <-l.screen.lines:
		if !ok {
			return errInputEnded
		}
		l.screen.accept(line)
		return l.answer(ctx, seat, line)
	case update := <-l.updates:
		l.screen.discardTyping()
		l.screen.cancelPrompt()
		l.apply(update)
		return nil
	case err := <-l.streamErr:
		return err
	}
}

// submit sends an empty line as it is, since the API takes that for a skip.
func (l *matchLoop) submit(ctx context.Context, line string) error {
	_, err := l.api.Play(ctx, l.match, line)
	switch code := client.Code(err); {
	case badInput(err):
		l.screen.say("That was not played, and costs nothing: %v", err)
		return nil
	case code == "stale_version", code == "not_your_turn", code == "match_finished":
		l.screen.say("That was not played, because the match had moved on.")
	case err != nil:
		return err
	}
	return l.awaitUpdate()
}

// watch waits for somebody else. A pipe's lines are kept for later turns, but a line
// typed now was most likely meant for a turn that has just run out.
func (l *matchLoop) watch() error {
	l.narrator.announceWait()
	if l.screen.terminal == nil {
		return l.awaitUpdate()
	}
	for {
		select {
		case line, ok := <-l.screen.lines:
			if !ok {
				return errInputEnded
			}
			if err := l.answerOutOfTurn(line); err != nil {
				return err
			}
		case update := <-l.updates:
			l.screen.discardTyping()
			l.apply(update)
			return nil
		case err := <-l.streamErr:
			return err
		}
	}
}

// leave gives up an unfinished match. The token ends with this process, so anyone
// still playing would wait for ever.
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
