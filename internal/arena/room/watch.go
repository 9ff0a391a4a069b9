package room

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/feed"
	"digitduel/internal/game"
	"digitduel/internal/job"
)

const (
	// pollPeriod bounds how late a stream is after a lost notice, or a ticket that lapses.
	pollPeriod = time.Second

	// These keep a busy room from being read for each renewal of a ticket, the more so the more that costs.
	minRefreshGap       = 100 * time.Millisecond
	refreshGapPerMember = 1500 * time.Microsecond
)

// latest is what this instance knows of a watched room.
type latest struct {
	room    *Room // nil until the first refresh
	deleted bool

	restarts int // counts the times that the room's version has gone down, as it can in a failover
}

// next is what follows l, given a read that began after l was known. The room is nil if there is none.
func (l latest) next(r *Room) latest {
	if r != nil && (l.deleted || l.room != nil && r.Version < l.room.Version) {
		l.restarts++
	}
	return latest{room: r, deleted: r == nil, restarts: l.restarts}
}

func (l latest) refreshGap() time.Duration {
	if l.room == nil {
		return minRefreshGap
	}
	return max(minRefreshGap, time.Duration(len(l.room.Members))*refreshGapPerMember)
}

// feeds keeps each watched room current.
type feeds struct {
	*feed.Hub[uuid.UUID, latest]
	store Store
	now   func() time.Time
}

func newFeeds(store Store, now func() time.Time, jobs *job.Runner) *feeds {
	f := &feeds{store: store, now: now}
	f.Hub = feed.NewHub(jobs, "refresh_rooms", latest.refreshGap, f.refresh)
	jobs.Every("poll_rooms", pollPeriod, f.poll)
	return f
}

func (f *feeds) refresh(ctx context.Context, id uuid.UUID, have latest) error {
	r, err := f.store.Room(ctx, id, f.now())
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if next := have.next(r); !reflect.DeepEqual(next, have) {
		f.Update(id, func(l latest) (latest, bool) { return next, l.restarts == have.restarts })
	}
	return nil
}

// poll reads each room again, since what tickets show changes with no write to the room.
func (f *feeds) poll(context.Context) error {
	for _, id := range f.Keys() {
		f.Invalidate(id)
	}
	return nil
}

// A Watcher follows one room's latest state. It is for one goroutine at a time.
type Watcher struct {
	feed *feed.Subscription[uuid.UUID, latest]
	last *Room // that was returned

	restarts int // of the feed, when last was returned
}

// Watch begins to follow a room, and returns it as it is. The Watcher must be closed.
func (s *Service) Watch(ctx context.Context, id uuid.UUID, caller game.Caller) (*Watcher, *Room, error) {
	w := &Watcher{feed: s.feeds.Subscribe(id)}
	known := w.feed.Latest()
	first, err := s.Read(ctx, id, caller)
	if err != nil {
		w.Close()
		return nil, nil, err
	}
	next := known.next(first)
	s.feeds.Update(id, func(l latest) (latest, bool) { return next, l.restarts < next.restarts })
	w.last, w.restarts = first, next.restarts
	return w, first, nil
}

func (w *Watcher) behind(l latest) bool {
	return l.deleted || l.restarts != w.restarts || l.room != nil && l.room != w.last && l.room.Version >= w.last.Version
}

// AfterNews calls wake, once and in a new goroutine, when Next may have something to return.
func (w *Watcher) AfterNews(wake func()) { w.feed.AfterNews(w.behind, wake) }

// Next returns the room if it has changed, and else nil. The error is ErrNotFound once it is deleted.
func (w *Watcher) Next() (*Room, error) {
	l, was := w.feed.Latest(), w.last
	if l.deleted {
		return nil, ErrNotFound
	}
	if !w.behind(l) {
		return nil, nil
	}
	w.last, w.restarts = l.room, l.restarts
	if l.room.Version == was.Version && slices.Equal(l.room.Members, was.Members) && reflect.DeepEqual(l.room, was) {
		return nil, nil
	}
	return l.room, nil
}

// Close ends the watch.
func (w *Watcher) Close() { w.feed.Close() }
