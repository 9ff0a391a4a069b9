package main

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/client"
	"digitduel/internal/wire"
)

// leaveWait keeps a dead server from holding up the exit.
const leaveWait = 5 * time.Second

// A table plays one match. It learns of every move from the stream, its own too,
// so each is told once and in order whoever made it.
type table struct {
	api     *client.Client
	screen  *console
	story   *narrator
	match   wire.Match
	updates chan wire.Update
	lost    chan error // why no more updates will come
	hinted  bool       // the digits of the best play have been named in this turn
}

func newTable(api *client.Client, screen *console, match wire.Match) *table {
	return &table{
		api: api, screen: screen, story: newNarrator(screen), match: match,
		updates: make(chan wire.Update), lost: make(chan error, 1),
	}
}

func (t *table) play(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go t.follow(ctx, t.match.ID)

	if t.screen.terminal != nil {
		t.screen.say(commandsNotice)
	}
	err := t.awaitUpdate()
	for err == nil && t.match.Status != wire.StatusFinished {
		if seat := t.match.TurnSeat; seat != nil && slices.Contains(t.match.YourSeats, *seat) {
			err = t.takeTurn(ctx, *seat)
		} else {
			err = t.watch()
		}
	}
	return err
}

// follow holds events back until they reach the match's version, so that nobody is
// asked to move before hearing all that led up to it.
func (t *table) follow(ctx context.Context, id uuid.UUID) {
	var untold wire.Events
	seen := 0
	for update, err := range t.api.Follow(ctx, id, seen) {
		if err != nil {
			t.lost <- err
			return
		}
		untold, seen = append(untold, update.Events...), seen+len(update.Events)
		if len(untold) > 0 && seen >= update.Match.Version {
			select {
			case t.updates <- wire.Update{Events: untold, Match: update.Match}:
				untold = nil
			case <-ctx.Done():
			}
		}
	}
}

func (t *table) apply(update wire.Update) {
	t.match, t.hinted = update.Match, false
	t.story.tell(update)
}

func (t *table) awaitUpdate() error {
	select {
	case update := <-t.updates:
		t.apply(update)
		return nil
	case err := <-t.lost:
		return err
	}
}

// takeTurn prompts for a move, but gives way if the match moves on without one.
func (t *table) takeTurn(ctx context.Context, seat int) error {
	t.story.announceTurn(seat)
	t.screen.prompt("Enter expression:")
	select {
	case line, ok := <-t.screen.lines:
		if !ok {
			return errInputEnded
		}
		t.screen.accept(line)
		return t.answer(ctx, seat, line)
	case update := <-t.updates:
		t.screen.forgetTyping()
		t.screen.abandonPrompt()
		t.apply(update)
		return nil
	case err := <-t.lost:
		return err
	}
}

// submit sends an empty line as it is, since the API takes that for a skip.
func (t *table) submit(ctx context.Context, line string) error {
	_, err := t.api.Play(ctx, t.match, line)
	switch code := client.Code(err); {
	case badInput(err):
		t.screen.say("That was not played, and costs nothing: %v", err)
		return nil
	case code == "stale_version", code == "not_your_turn", code == "match_finished":
		t.screen.say("That was not played, because the match had moved on.")
	case err != nil:
		return err
	}
	return t.awaitUpdate()
}

// watch waits for somebody else. A pipe's lines are kept for later turns, but a line
// typed now was most likely meant for a turn that has just run out.
func (t *table) watch() error {
	t.story.announceWait()
	if t.screen.terminal == nil {
		return t.awaitUpdate()
	}
	for {
		select {
		case line, ok := <-t.screen.lines:
			if !ok {
				return errInputEnded
			}
			if err := t.answerOutOfTurn(line); err != nil {
				return err
			}
		case update := <-t.updates:
			t.screen.forgetTyping()
			t.apply(update)
			return nil
		case err := <-t.lost:
			return err
		}
	}
}

// leave gives up an unfinished match. The token ends with this process, so anyone
// still playing would wait in vain.
func (t *table) leave() {
	if t.match.Status == wire.StatusFinished {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), leaveWait)
	defer cancel()
	// A guest's seat may have moved since the last update that was told.
	match, err := t.api.Match(ctx, t.match.ID)
	if err != nil {
		return
	}
	if match.IsHost && match.Status == wire.StatusWaiting {
		_, _ = t.api.Cancel(ctx, match.ID)
		return
	}
	for _, seat := range match.YourSeats {
		_, _ = t.api.Resign(ctx, match.ID, seat)
	}
}
