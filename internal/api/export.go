package api

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/daily"
	"digitduel/internal/arena/group"
	"digitduel/internal/arena/room"
	"digitduel/internal/arena/user"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/reason"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

// An export holds one page of what it reads, for as long as its client takes.
const (
	maxExports           = 64
	maxExportsPerAddress = 2

	exportPage     = 50
	exportRoomPage = 5
	exportBuffer   = 32 << 10
)

var errNoExportSlot = refusal.New(refusal.Unavailable, reason.Unavailable("The server is busy with other exports. Try again shortly."))

// An export writes the contract's Export as it reads it, so its memory does not grow with the account.
type export struct {
	*call
	owner rules.Owner
	out   *bufio.Writer
	begun bool // some of it has been sent
}

func (a *api) export(c *call, owner rules.Owner) error {
	release, err := c.awaitSlot(a.exports)
	if err != nil {
		return errNoExportSlot
	}
	defer release()
	e := &export{call: c, owner: owner}
	e.out = bufio.NewWriterSize(e, exportBuffer)
	err = e.document(c.r.Context())
	if err == nil {
		err = e.out.Flush()
	}
	if err == nil || !e.begun {
		return err
	}
	// It is too late for a status. This breaks the connection, so that no client takes a part for the whole.
	a.Log.Warn("export broke off", "request_id", c.w.Header().Get(requestIDHeader), "error", err)
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Unix(1, 0))
	return nil
}

// Write sends a part at the pace of the address's other long answers, if the caller's token is still in force.
func (e *export) Write(part []byte) (int, error) {
	e.api.reads.await(addressOf(e.r)).end(len(part))
	if err := e.verifyAgain(); err != nil {
		return 0, err
	}
	if !e.begun {
		e.begun = true
		e.w.Header().Set("Content-Type", "application/json")
		e.w.Header().Set("Content-Disposition", `attachment; filename="digitduel-export.json"`)
		e.w.Header().Set("Cache-Control", "no-store")
	}
	_ = http.NewResponseController(e.w).SetWriteDeadline(time.Now().Add(e.api.Timeouts.Write)) // fails only if the client has gone
	return e.w.Write(part)
}

// put writes JSON that is already text, and then a value. The error is also that of any earlier write.
func (e *export) put(text string, value any) error {
	_, _ = e.out.WriteString(text)
	_, err := e.out.Write(mustEncode(value))
	return err
}

// putList writes text, and then a list that is read in pages. next is given the last item so far, or nil, and
// returns an empty page at the end. put writes an item after the text that it is given.
func putList[T any](e *export, text string, next func(last *T) ([]T, error), put func(text string, item T) error) error {
	_, _ = e.out.WriteString(text + "[")
	var last *T
	for separator := ""; ; {
		page, err := next(last)
		if err != nil || len(page) == 0 {
			return cmp.Or(err, e.out.WriteByte(']'))
		}
		for _, item := range page {
			if err := put(separator, item); err != nil {
				return err
			}
			separator = ","
		}
		last = &page[len(page)-1]
	}
}

func (e *export) document(ctx context.Context) error {
	for _, part := range []func(context.Context) error{e.tokens, e.user, e.groups, e.weeks, e.rooms, e.matches} {
		if err := part(ctx); err != nil {
			return err
		}
	}
	_, err := e.out.WriteString("}\n")
	return err
}

func (e *export) tokens(ctx context.Context) error {
	tokens, err := e.api.Accounts.Tokens(ctx, e.owner)
	return cmp.Or(err, e.put(`{"exported_at":`, e.api.Accounts.Now()), e.put(`,"tokens":`, each(tokens, e.showToken)))
}

func (e *export) user(ctx context.Context) error {
	p, err := e.api.Users.ProfileOf(ctx, e.owner)
	if errors.Is(err, user.ErrNotFound) {
		return e.put(`,"ratings":[],"attempts":[],"user":`, nil)
	} else if err != nil {
		return err
	}
	attempts, err := e.api.Daily.Attempts(ctx, p.ID)
	if err := cmp.Or(err, e.put(`,"user":`, showProfile(p, game.Caller{Owner: e.owner})), e.put(`,"attempts":`, each(attempts, showAttempt))); err != nil {
		return err
	}
	return putList(e, `,"ratings":`, func(last *user.RatingChange) ([]user.RatingChange, error) {
		return e.api.Users.RatingChanges(ctx, p.ID, or(last, user.RatingChange{Number: maxSeq}).Number, game.MaxPage)
	}, func(text string, c user.RatingChange) error { return e.put(text, showRatingChange(c)) })
}

func showAttempt(a daily.Attempt) wire.ExportedAttempt {
	shown := wire.ExportedAttempt{Date: string(a.Day), MatchID: a.MatchID}
	if a.Turns > 0 {
		shown.Turns, shown.Milliseconds = &a.Turns, &a.Milliseconds
	}
	return shown
}

func (e *export) groups(ctx context.Context) error {
	return putList(e, `,"groups":`, func(last *group.Group) ([]group.Group, error) {
		return e.api.Groups.List(ctx, e.owner, or(last, group.Group{ID: uuid.Max}).ID, exportPage)
	}, func(text string, g group.Group) error { return e.put(text, showGroup(g, e.owner)) })
}

func (e *export) weeks(ctx context.Context) error {
	weeks, err := e.api.Groups.WeeksOf(ctx, e.owner)
	return cmp.Or(err, e.put(`,"weeks":`, each(weeks, showWeek)))
}

func (e *export) rooms(ctx context.Context) error {
	before := uuid.Max
	return putList(e, `,"rooms":`, func(**room.Room) (rooms []*room.Room, _ error) {
		for len(rooms) == 0 { // all of a page may have gone between the two reads
			page, err := e.api.Rooms.Summaries(ctx, e.owner, before, exportRoomPage)
			if err != nil || len(page) == 0 {
				return nil, err
			}
			before = page[len(page)-1].Room.ID
			rooms, err = e.api.Rooms.WithMembers(ctx, e.owner, page)
			if err != nil {
				return nil, err
			}
		}
		return rooms, nil
	}, func(text string, r *room.Room) error { return e.put(text, showRoom(r, e.owner)) })
}

func (e *export) matches(ctx context.Context) error {
	return putList(e, `,"matches":`, func(last **game.Match) ([]*game.Match, error) {
		return e.api.Game.List(ctx, game.MatchFilter{Owner: e.owner, Before: or(last, &game.Match{ID: uuid.Max}).ID, Limit: exportPage})
	}, func(text string, m *game.Match) error { return e.match(ctx, text, m) })
}

// match writes the log up to the version that was listed, or as far as it got if the match is deleted meanwhile.
func (e *export) match(ctx context.Context, text string, m *game.Match) error {
	v := e.api.view(m, e.owner)
	if err := e.put(text+`{"match":`, v.match()); err != nil {
		return err
	}
	err := putList(e, `,"events":`, func(last *game.Event) ([]game.Event, error) {
		after := or(last, game.Event{}).Seq
		if after == m.Version {
			return nil, nil
		}
		page, err := e.api.Game.Read(ctx, m.ID, game.Caller{Owner: e.owner, GroupID: m.GroupID}, after, min(m.Version-after, game.MaxPage))
		if errors.Is(err, game.ErrNotFound) {
			return nil, nil
		}
		return page.Events, err
	}, func(text string, event game.Event) error { return e.put(text, v.event(event)) })
	return cmp.Or(err, e.out.WriteByte('}'))
}
