package game

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/feed"
	"digitduel/internal/job"
)

const (
	pollPeriod = time.Second
	pollSize   = 256 // matches in one query

	// refreshLimit is above the most events that one commit can have.
	refreshLimit = 1000

	// keptEvents from before the latest change serve watchers that lag a little.
	keptEvents = 32
)

// A tail is the latest that this instance knows of a watched match.
type tail struct {
	match   *Match  // nil until the first read or change
	recent  []Event // the end of the log, up to match.Version
	deleted bool

	restarts int // counts the times that the store was found to have lost changes
}

// feeds keeps the tail of each watched match current.
type feeds struct {
	*feed.Hub[uuid.UUID, tail]
	store Reader
}

func newFeeds(store Reader, jobs *job.Runner) *feeds {
	f := &feeds{store: store}
	f.Hub = feed.NewHub(jobs, "refresh_matches", nil, f.refresh)
	jobs.Every("poll_matches", pollPeriod, f.poll)
	return f
}

// publish passes on a change that this instance has committed.
func (f *feeds) publish(c *Change) {
	gap := false // the change was not made from the tail
	f.Update(c.After.ID, func(t tail) (tail, bool) {
		gap = t.match != nil && !sameState(t.match, c.Before)
		if gap {
			return t, false
		}
		return t.advance(c.After, c.Events)
	})
	if gap {
		f.Invalidate(c.After.ID)
	}
}

func (f *feeds) refresh(ctx context.Context, id uuid.UUID, have tail) error {
	q := MatchQuery{ID: id}
	if have.match != nil {
		q.After, q.Limit = have.match.Version-1, refreshLimit // with the last known event, for lostIn
	}
	found, err := ReadOne(ctx, f.store, q)
	if errors.Is(err, ErrNotFound) {
		f.Update(id, func(t tail) (tail, bool) {
			return tail{match: t.match, deleted: true, restarts: t.restarts}, !t.deleted
		})
		return nil
	} else if err != nil {
		return err
	}
	f.restartIfLost(have, found.Match, found.Events)
	f.Update(id, func(t tail) (tail, bool) {
		if t.restarts != have.restarts {
			return t, false // the events may not follow on from it
		}
		return t.advance(found.Match, found.Events)
	})
	return nil
}

// poll finds the changes whose notice was lost. Many matches are spread over half the period, so that no move waits behind them all.
func (f *feeds) poll(ctx context.Context) error {
	ids := f.Keys()
	slices.SortFunc(ids, func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }) // so that each keeps its time
	for page := range slices.Chunk(ids, pollSize) {
		if err := admit.Background(ctx, func(ctx context.Context) error { return f.compare(ctx, page) }); err != nil {
			return err
		}
		if len(page) == pollSize {
			job.Sleep(ctx, pollPeriod/2*pollSize/time.Duration(len(ids)))
		}
	}
	return nil
}

func (f *feeds) compare(ctx context.Context, ids []uuid.UUID) error {
	revisions, err := f.store.Revisions(ctx, ids)
	if err != nil {
		return err
	}
	for i, id := range ids {
		if t, _ := f.Value(id); t.match != nil && !t.deleted && revisions[i] != t.match.Revision {
			f.Invalidate(id)
		}
	}
	return nil
}

// advance moves a tail on to m, given events that leave no gap after its own.
func (t tail) advance(m *Match, events []Event) (_ tail, changed bool) {
	if t.deleted || t.match != nil && m.Revision <= t.match.Revision {
		return t, false
	}
	if len(events) == 0 || events[len(events)-1].Seq != m.Version {
		return tail{match: m, restarts: t.restarts}, true
	}
	older := eventsAfter(t.recent, events[0].Seq-1-keptEvents)
	overlap := len(eventsAfter(older, events[0].Seq-1))
	return tail{match: m, recent: slices.Concat(older[:len(older)-overlap], events), restarts: t.restarts}, true
}

// eventsAfter returns the part of a run of events that comes after seq.
func eventsAfter(events []Event, seq int) []Event {
	if len(events) == 0 {
		return nil
	}
	return events[min(max(seq+1-events[0].Seq, 0), len(events)):]
}
