package game

import (
	"context"

	"github.com/google/uuid"

	"digitduel/internal/feed"
)

// A Watcher follows one match's log, each event once and in order. It is for one
// goroutine at a time, and holds no database connection while it waits.
type Watcher struct {
	service *Service
	feed    *feed.Subscription[uuid.UUID, tail]
	seq     int // of the last event returned
	version int // of the last match returned, which may be further on

	restarts int // of the feed, when the watch began
}

// Watch begins to follow a match. The outcome has the first events after the
// given seq, or none if that is nil. The Watcher must be closed.
func (s *Service) Watch(ctx context.Context, id uuid.UUID, caller Caller, after *int) (*Watcher, Outcome, error) {
	w := &Watcher{service: s, feed: s.feeds.Subscribe(id)}
	limit := 0
	if after != nil {
		w.seq, limit = *after, MaxPage
	}
	known := w.feed.Latest()
	first, err := s.Read(ctx, id, caller, w.seq, limit)
	if err != nil {
		w.Close()
		return nil, Outcome{}, err
	}
	s.feeds.restartIfLost(known, first.Match, first.Events)
	s.feeds.Update(id, func(t tail) (tail, bool) {
		w.restarts = t.restarts
		return tail{match: first.Match, deleted: t.deleted}, t.match == nil
	})
	return w, w.advance(first), nil
}

// Seq is how far the watcher has got: the place to resume from.
func (w *Watcher) Seq() int { return w.seq }

// AfterNews calls wake, once and in a new goroutine, when Next may have something to return.
func (w *Watcher) AfterNews(wake func()) { w.feed.AfterNews(w.behind, wake) }

func (w *Watcher) behind(t tail) bool {
	return t.deleted || t.restarts != w.restarts || w.seq < max(w.version, t.match.Version)
}

// Next returns the next events, which may be none, and the match as it is now.
// The error is ErrNotFound once the match is deleted. After any other, the reader must start again.
func (w *Watcher) Next(ctx context.Context) (Outcome, error) {
	t := w.feed.Latest()
	switch events := eventsAfter(t.recent, w.seq); {
	case t.deleted:
		return Outcome{}, ErrNotFound
	case t.restarts != w.restarts:
		return Outcome{}, errChangesLost
	case !w.behind(t):
		return Outcome{}, nil // the feed changed, but has nothing that this watcher lacks
	case t.match.Version >= w.version && len(events) > 0 && events[0].Seq == w.seq+1:
		return w.advance(Outcome{Match: t.match, Events: events[:min(len(events), MaxPage)]}), nil
	}
	stored, err := w.service.readPage(ctx, w.feed.Key, w.seq, MaxPage)
	if err != nil {
		return Outcome{}, err
	}
	if stored.Match.Version < w.version || t.lostIn(stored.Match, stored.Events) {
		return Outcome{}, errChangesLost
	}
	return w.advance(stored), nil
}

// advance notes what is about to be returned.
func (w *Watcher) advance(o Outcome) Outcome {
	w.seq, w.version = o.Match.Version, o.Match.Version
	if n := len(o.Events); n > 0 {
		w.seq = o.Events[n-1].Seq
	}
	return o
}

// Close ends the watch.
func (w *Watcher) Close() { w.feed.Close() }
