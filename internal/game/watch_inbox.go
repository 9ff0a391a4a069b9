package game

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/feed"
	"digitduel/internal/game/rules"
)

var errInboxBroken = errors.New("the token's stream may have missed a change")

// News is a match as it now is or, if Match is nil, the id of one that was deleted.
type News struct {
	ID    uuid.UUID
	Match *Match
}

// An InboxWatcher follows all the matches of one token. It may pass over states, but
// never goes back. It is for one goroutine at a time.
type InboxWatcher struct {
	service  *Service
	feed     *feed.Subscription[uuid.UUID, inbox]
	changes  int // of the inbox when it was last compared
	restarts int // of the inbox when the watch began

	known   Activity       // what has been returned, or need not be
	pending []MatchVersion // still to be returned
	began   time.Time      // when pending was filled
}

// WatchInbox begins to follow a token's matches, and returns the newest that are
// unfinished. The watcher must be closed.
func (s *Service) WatchInbox(ctx context.Context, owner rules.Owner) (*InboxWatcher, []*Match, error) {
	w := &InboxWatcher{service: s, feed: s.inboxes.Subscribe(topicOf(owner))}
	known, lost := w.feed.Latest(), false
	first, err := admit.Request(ctx, s.config.Gate, func(ctx context.Context) (first []*Match, err error) {
		first, err = w.start(ctx, owner)
		if err == nil {
			lost, err = known.activity.lostIn(ctx, s.store, w.known)
		}
		return first, err
	})
	if err != nil {
		w.Close()
		return nil, nil, err
	}
	s.inboxes.Update(topicOf(owner), func(box inbox) (inbox, bool) {
		box = box.restartIf(lost, known)
		box.owner, w.restarts = owner, box.restarts
		return box, true
	})
	s.inboxes.Invalidate(topicOf(owner))
	return w, first, nil
}

// start notes the versions before it reads the matches, so that what changes in between counts as news.
func (w *InboxWatcher) start(ctx context.Context, owner rules.Owner) (first []*Match, _ error) {
	found, err := w.service.store.Activity(ctx, owner)
	if err != nil {
		return nil, err
	}
	w.known = Activity{}
	maps.Copy(w.known, found[owner])
	if len(w.known) == 0 {
		return nil, nil
	}
	for _, status := range []rules.Status{rules.Waiting, rules.Active} {
		page, err := w.service.store.List(ctx, MatchFilter{Owner: owner, Status: status, Before: uuid.Max, Limit: MaxPage})
		if err != nil {
			return nil, err
		}
		first = append(first, page...)
	}
	// A match that started between the two pages is on both, and the later state is kept.
	slices.SortFunc(first, func(a, b *Match) int { return cmp.Or(bytes.Compare(b.ID[:], a.ID[:]), b.Version-a.Version) })
	first = slices.CompactFunc(first, func(a, b *Match) bool { return a.ID == b.ID })
	first = first[:min(len(first), MaxPage)]
	for _, m := range first {
		w.known[m.ID] = m.Version
	}
	return first, nil
}

// AfterNews calls wake, once and in a new goroutine, when Next may have something to return.
func (w *InboxWatcher) AfterNews(wake func()) {
	w.feed.AfterNews(func(box inbox) bool { return len(w.pending) > 0 || box.changes != w.changes || box.broken }, wake)
}

// Next returns the next match that has changed, if any has. After an error the reader must start again.
func (w *InboxWatcher) Next(ctx context.Context) (_ News, ok bool, err error) {
	if w.feed.Latest().restarts != w.restarts {
		return News{}, false, errChangesLost
	}
	if len(w.pending) == 0 {
		w.compare(w.feed.Latest())
	}
	if w.feed.Latest().broken || time.Since(w.began) > maxPollGap {
		return News{}, false, errInboxBroken
	}
	if len(w.pending) == 0 {
		return News{}, false, nil
	}
	next := w.pending[0]
	w.pending = w.pending[1:]
	m, err := w.atLeast(ctx, next)
	if errors.Is(err, ErrNotFound) {
		w.known[next.ID] = Deleted
		return News{ID: next.ID}, true, nil
	} else if err != nil {
		return News{}, false, err
	}
	w.known[m.ID] = m.Version
	return News{ID: m.ID, Match: m}, true, nil
}

// atLeast returns a match at a version that has been committed, or at a later one.
func (w *InboxWatcher) atLeast(ctx context.Context, wanted MatchVersion) (*Match, error) {
	if cached, current := w.service.cache.get(wanted.ID); current && cached.Version == wanted.Version { // a later one may have been lost
		return cached, nil
	}
	found, err := w.service.Read(ctx, wanted.ID, 0, 0)
	return found.Match, err
}

func (w *InboxWatcher) compare(box inbox) {
	for id, version := range box.activity {
		if version > w.known[id] {
			w.pending = append(w.pending, MatchVersion{ID: id, Version: version})
		}
	}
	slices.SortFunc(w.pending, func(a, b MatchVersion) int { return bytes.Compare(a.ID[:], b.ID[:]) })
	if w.changes > 0 { // the first inbox may be older than this watcher's own look
		maps.DeleteFunc(w.known, func(id uuid.UUID, _ int) bool { return box.activity[id] == 0 })
	}
	w.changes, w.began = box.changes, time.Now()
}

// Close ends the watch.
func (w *InboxWatcher) Close() { w.feed.Close() }
