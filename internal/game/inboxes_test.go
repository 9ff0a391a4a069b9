package game

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/feed"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
)

// listingStore has one token's listings, for tests whose minutes must take no time.
type listingStore struct {
	Store

	mu       sync.Mutex
	away     bool
	upSince  time.Time
	versions Activity
	listed   map[uuid.UUID]time.Time
}

func (s *listingStore) do(change func()) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	if s.away {
		return admit.ErrUnavailable
	}
	return nil
}

func (s *listingStore) change(id uuid.UUID) {
	_ = s.do(func() { s.versions[id], s.listed[id] = s.versions[id]+1, time.Now() })
}

func (s *listingStore) Activity(_ context.Context, owners ...rules.Owner) (map[rules.Owner]Activity, error) {
	found := Activity{}
	return map[rules.Owner]Activity{owners[0]: found}, s.do(func() {
		for id := range s.listed {
			found[id] = s.versions[id]
		}
	})
}

func (s *listingStore) DropActivity(_ context.Context, before time.Time) error {
	return s.do(func() { maps.DeleteFunc(s.listed, func(_ uuid.UUID, at time.Time) bool { return at.Before(before) }) })
}

func (s *listingStore) List(context.Context, MatchFilter) ([]*Match, error) { return nil, nil }

func (s *listingStore) Read(_ context.Context, queries []MatchQuery) ([]Snapshot, error) {
	m := &Match{ID: queries[0].ID}
	return []Snapshot{{Match: m}}, s.do(func() { m.Version = s.versions[m.ID] })
}

func (s *listingStore) Revisions(_ context.Context, ids []uuid.UUID) ([]int, error) {
	revisions := make([]int, len(ids))
	return revisions, s.do(func() {
		for i, id := range ids {
			revisions[i] = s.versions[id]
		}
	})
}

func watchListings(t *testing.T) (*listingStore, *InboxWatcher) {
	store := &listingStore{versions: Activity{}, listed: map[uuid.UUID]time.Time{}}
	jobs := job.NewRunner(slog.New(slog.DiscardHandler), func(string) {})
	t.Cleanup(jobs.Stop)
	upSince := func() (since time.Time, known bool) {
		err := store.do(func() { since = store.upSince })
		return since, err == nil
	}
	s := New(Config{Store: store, Gate: admit.NewGate(), Relay: feed.NewRelay(nil), Jobs: jobs, Now: time.Now, UpSince: upSince})
	w, _, err := s.WatchInbox(t.Context(), rules.Owner{1})
	if err != nil {
		t.Fatal(err)
	}
	time.Sleep(pollPeriod / 2)
	return store, w
}

func TestATokensWatchOutlastsAnOutageUnlessOthersKeptTheServiceUp(t *testing.T) {
	for _, c := range []struct {
		outage       time.Duration
		wholeService bool
		want         error
	}{
		{35 * time.Second, true, nil},
		{time.Hour, true, nil},
		{55 * time.Second, false, nil},
		{2 * time.Minute, false, errInboxBroken},
	} {
		synctest.Test(t, func(t *testing.T) {
			store, w := watchListings(t)
			id := uuid.UUID{1}
			store.change(id) // too late for the last poll
			_ = store.do(func() { store.away = true })
			time.Sleep(c.outage)
			_ = store.do(func() {
				store.away = false
				if c.wholeService {
					store.upSince = time.Now()
				}
			})
			time.Sleep(2 * listingPeriod)
			if news, _, err := w.Next(t.Context()); !errors.Is(err, c.want) || err == nil && news.ID != id {
				t.Errorf("%+v: got %v, %v", c, news, err)
			}
		})
	}
}

func TestATokensWatchEndsOnlyIfAChangeExpiresBeforeItIsTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, w := watchListings(t)
		for _, step := range []struct {
			wait time.Duration
			want error
		}{{time.Minute, nil}, {time.Minute, nil}, {time.Minute, nil}, {2 * time.Minute, errInboxBroken}} {
			id := uuid.New()
			store.change(id)
			time.Sleep(step.wait)
			if news, _, err := w.Next(t.Context()); !errors.Is(err, step.want) || err == nil && news.ID != id {
				t.Errorf("%+v: got %v, %v", step, news, err)
			}
		}
	})
}
