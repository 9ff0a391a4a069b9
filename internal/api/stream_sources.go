package api

import (
	"context"

	"github.com/google/uuid"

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
	return a.serveStream(c, a.messages, func() (source, []message, error) {
		watcher, first, err := a.Game.Watch(c.r.Context(), id, c.who, after)
		if err != nil {
			return nil, nil, err
		}
		s := matchSource{watcher, a, c.who.Owner}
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
	return a.serveStream(c, a.messages, func() (source, []message, error) {
		watcher, first, err := a.Game.WatchInbox(c.r.Context(), c.who.Owner)
		if err != nil {
			return nil, nil, err
		}
		c.turn.add(watcher.Listed * listedMatchBytes)
		s := inboxSource{watcher, a, c.who.Owner}
		return s, each(first, s.message), nil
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
