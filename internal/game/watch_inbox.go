package game

import (
	"context"
	"errors"
	"slices"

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
	// Listed counts the recently changed matches that had to be read to begin the watch.
	Listed int

	service  *Service
	feed     *feed.Subscription[uuid.UUID, inbox]
	restarts int      // of the inbox when the watch began
	place    int      // the number of the last change that has been dealt with
	ahead    Activity // versions that have been returned, and that the inbox may have yet to list
}

// WatchInbox begins to follow a token's matches, and returns the newest that are
// unfinished. The watcher must be closed.
func (s *Service) WatchInbox(ctx context.Context, owner rules.Owner) (*InboxWatcher, []*Match, error) {
	w := &InboxWatcher{service: s, feed: s.inboxes.Subscribe(topicOf(owner))}
	first, err := admit.Request(ctx, s.config.Gate, func(ctx context.Context) ([]*Match, error) { return w.start(ctx, owner) })
	if err != nil {
		w.Close()
		return nil, nil, err
	}
	return w, first, nil
}

// start takes its place before it reads the matches, so that what changes in between counts as news.
func (w *InboxWatcher) start(ctx context.Context, owner rules.Owner) (first []*Match, err error) {
	box := w.feed.Latest()
	for box.owner == rules.Nobody {
		w.Listed, err = w.service.inboxes.load(ctx, owner)
		if err != nil {
			return nil, err
		}
		box = w.feed.Latest()
	}
	first, err = w.service.store.List(ctx, MatchFilter{Owner: owner, Status: Unfinished, Before: uuid.Max, Limit: MaxPage})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(first, func(m *Match) bool { return m.Version < box.activity[m.ID] }) { // a failover has lost changes
		w.service.inboxes.restart(box)
		return nil, admit.ErrConflict
	}
	w.restarts, w.place, w.ahead = box.restarts, box.latest, make(Activity, len(first))
	for _, m := range first {
		w.ahead[m.ID] = m.Version
	}
	return first, nil
}

// AfterNews calls wake, once and in a new goroutine, when Next may have something to return.
func (w *InboxWatcher) AfterNews(wake func()) {
	w.feed.AfterNews(func(box inbox) bool { return box.latest > w.place || box.restarts != w.restarts }, wake)
}

// Next returns the next match that has changed, if any has. If the store is unavailable it can
// be called again, and after any other error the reader must start again.
func (w *InboxWatcher) Next(ctx context.Context) (_ News, ok bool, _ error) {
	box := w.feed.Latest()
	if box.restarts != w.restarts || box.expired > w.place {
		return News{}, false, errInboxBroken
	}
	from, _ := slices.BinarySearchFunc(box.changes, w.place+1, func(c numberedChange, number int) int { return c.number - number })
	for _, change := range box.changes[from:] {
		if change.Version <= w.ahead[change.ID] {
			w.pass(change, w.ahead[change.ID])
			continue
		}
		m, err := w.atLeast(ctx, change.MatchVersion)
		if errors.Is(err, ErrNotFound) {
			w.pass(change, Deleted)
			return News{ID: change.ID}, true, nil
		} else if err != nil {
			return News{}, false, err
		}
		w.pass(change, m.Version)
		return News{ID: m.ID, Match: m}, true, nil
	}
	return News{}, false, nil
}

// pass moves on from a change, whose match has been returned at a version.
func (w *InboxWatcher) pass(change numberedChange, returned int) {
	w.place = change.number
	if returned > change.Version {
		w.ahead[change.ID] = returned
	} else {
		delete(w.ahead, change.ID)
	}
}

// atLeast returns a match at a version that has been committed, or at a later one.
func (w *InboxWatcher) atLeast(ctx context.Context, wanted MatchVersion) (*Match, error) {
	if cached, current := w.service.cache.get(wanted.ID); current && cached.Version == wanted.Version { // a later one may have been lost
		return cached, nil
	}
	found, err := w.service.readPage(ctx, wanted.ID, 0, 0)
	return found.Match, err
}

// Close ends the watch.
func (w *InboxWatcher) Close() { w.feed.Close() }
