package api

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
	"digitduel/internal/wire"
)

type matchSource struct {
	*game.Watcher
	api    *api
	viewer rules.Owner
}

func (a *api) streamMatch(c *call, id uuid.UUID) error {
	after, err := c.resumePoint()
	if err != nil {
		return err
	}
	return a.serveStream(c, func() (source, []message, error) {
		watcher, first, err := a.Game.Watch(c.r.Context(), id, after)
		if err != nil {
			return nil, nil, err
		}
		s := matchSource{watcher, a, c.owner}
		return s, []message{s.message(first)}, nil
	})
}

// resumePoint prefers the header, because EventSource reconnects to the same URL.
func (c *call) resumePoint() (*int, error) {
	var faults refusal.Faults
	after := number(&faults, "after", c.query(&faults).Get("after"), 0, maxSeq)
	if last := number(&faults, "Last-Event-ID", c.r.Header.Get("Last-Event-ID"), 0, maxSeq); last != nil {
		after = last
	}
	return after, faults.Err()
}

func (s matchSource) next() (message, error) {
	o, err := s.Next(context.Background())
	if len(o.Events) == 0 {
		return message{}, err
	}
	return s.message(o), nil
}

func (s matchSource) message(o game.Outcome) message {
	return message{id: new(s.Seq()), data: s.api.view(o.Match, s.viewer).update(o.Events)}
}

type inboxSource struct {
	*game.InboxWatcher
	api    *api
	viewer rules.Owner
}

func (a *api) streamInbox(c *call) error {
	return a.serveStream(c, func() (source, []message, error) {
		watcher, first, err := a.Game.WatchInbox(c.r.Context(), c.owner)
		s := inboxSource{watcher, a, c.owner}
		return s, each(first, s.message), err
	})
}

func (s inboxSource) next() (message, error) {
	switch news, ok, err := s.Next(context.Background()); {
	case !ok:
		return message{}, err
	case news.Match == nil:
		return message{data: wire.MatchNews{DeletedID: &news.ID}}, nil
	default:
		return s.message(news.Match), nil
	}
}

func (s inboxSource) message(m *game.Match) message {
	return message{data: wire.MatchNews{Match: new(s.api.view(m, s.viewer).match())}}
}

// roomGap keeps a room's stream to four messages a second, since each has every member.
const roomGap = 250 * time.Millisecond

type roomSource struct {
	*room.Watcher
	viewer rules.Owner
	sentAt time.Time
}

func (a *api) streamRoom(c *call, id uuid.UUID) error {
	return a.serveStream(c, func() (source, []message, error) {
		watcher, first, err := a.Rooms.Watch(c.r.Context(), id)
		if err != nil {
			return nil, nil, err
		}
		s := &roomSource{Watcher: watcher, viewer: c.owner}
		return s, []message{s.message(first)}, nil
	})
}

func (s *roomSource) next() (message, error) {
	time.Sleep(roomGap - time.Since(s.sentAt))
	r, err := s.Next()
	if r == nil {
		return message{}, err
	}
	return s.message(r), nil
}

func (s *roomSource) message(r *room.Room) message {
	s.sentAt = time.Now()
	return message{data: wire.RoomNews{Room: showRoom(r, s.viewer)}}
}
