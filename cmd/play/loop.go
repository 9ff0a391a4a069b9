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
