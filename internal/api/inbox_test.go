package api_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/store"
	"digitduel/internal/wire"
)

// An inbox reads a token's stream, and checks that no match on it goes back.
type inbox struct {
	*reader
	latest map[uuid.UUID]*wire.Match // nil once deleted
}

func (in *instance) openInbox(token string) inbox {
	in.Helper()
	return inbox{in.openStream("/v1/me/stream", token), map[uuid.UUID]*wire.Match{}}
}

func (b inbox) take() {
	b.Helper()
	news := nextState[wire.MatchNews](b.reader)
	if news.Match == nil {
		b.latest[*news.DeletedID] = nil
		return
	}
	if last, seen := b.latest[news.Match.ID]; seen && (last == nil || last.Version > news.Match.Version) {
		b.Errorf("version %d came after %+v", news.Match.Version, last)
	}
	b.latest[news.Match.ID] = news.Match
}

func (b inbox) reaches(want wire.Match) {
	b.Helper()
	for b.latest[want.ID] == nil || b.latest[want.ID].Version < want.Version {
		b.take()
	}
	equal(b, *b.latest[want.ID], want)
}

func (b inbox) loses(id uuid.UUID) {
	b.Helper()
	for b.latest[id] != nil {
		b.take()
	}
}

func TestTheTokensStreamFollowsAllItsMatches(t *testing.T) {
	t.Parallel()
	for name, tweaks := range map[string][]tweak{"with notices": nil, "with notices lost": {withoutNotifications}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			onBothStores(t, func(in *instance) {
				token := in.newToken()
				finished, active := in.createWith(token, sample), in.createWith(token, sample)
				finished.post("/cancel", "").is("200")
				box := in.peer(tweaks...).openInbox(token)
				box.reaches(active.match())

				other := in.create(`{"players":["Alan"],"open_seats":2,"rules":{"hidden_hands":true}}`)
				unrelated := in.create(sample).match()
				guest, brief := other.as(token), in.createWith(token, sample)
				other.joining(token, "Betty").is("201")
				other.post("/start", "").is("200")
				brief.post("/cancel", "").is("200")
				race(10, func(int) answer { return active.post("/skips", "") })
				for _, p := range []player{guest, brief, active} {
					box.reaches(p.match())
				}
				_, hasUnrelated := box.latest[unrelated.ID]
				equal(in, []any{hasUnrelated, len(box.latest)}, []any{false, 3})

				deleted := active.match().ID
				active.delete().is("204")
				finished.post("/rematch", "").is("200")
				box.loses(deleted)
				box.reaches(finished.match())
			})
		})
	}
}

func TestTheTokensStreamTellsAGuestWhoWasRemoved(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host := in.create(`{"open_seats":3}`)
		guest := host.invite("Betty")
		box := in.peer().openInbox(guest.token)
		box.reaches(guest.match())
		host.remove(0).is("200")
		box.reaches(guest.match())
	})
}

func TestTheTokensStreamBeginsAtOnceAndWithTheNewest200(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token := in.newToken()
		empty := in.openInbox(token)
		equal(in, strings.HasPrefix(empty.line(), ":"), true)
		empty.close()

		oldest := in.createWith(token, sample)
		race(200, func(i int) answer {
			return in.send("POST /v1/matches", token, []string{sample, `{"open_seats":2}`}[i%2]).is("201")
		})
		box := in.openInbox(token)
		for range 200 {
			box.take()
		}
		equal(in, []any{len(box.latest), box.latest[oldest.match().ID] == nil}, []any{200, true})
		moved := oldest.play("")
		equal(in, *nextState[wire.MatchNews](box.reader).Match, moved.Match)
	})
}

func TestOnlyMatchesThatChangedLatelyCostATokensStreamAnything(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		token := in.newToken()
		owner, _ := game.OwnerOf(token)
		old := in.createWith(token, endless)
		in.createWith(token, endless)
		listed := func(after time.Duration) int {
			in.clock.Advance(after)
			equal(in, in.store.DropActivity(in.Context(), in.clock.Now().Add(-90*time.Second)), nil)
			found, err := in.store.Activity(in.Context(), owner)
			equal(in, err, nil)
			return len(found[owner])
		}
		equal(in, []int{listed(0), listed(2 * time.Minute)}, []int{2, 0})

		box := in.peer(withoutNotifications).openInbox(token)
		box.reaches(old.play("").Match)
		for range 12 { // moves that follow closely keep it listed, though most write no listing
			old.play("")
			equal(in, listed(10*time.Second), 1)
		}
		box.reaches(old.match())
	})
}

// unreadableStore fails so many reads of matches, and counts them down.
type unreadableStore struct {
	store.Store
	failures atomic.Int32
}

func (s *unreadableStore) Read(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	if s.failures.Add(-1) >= 0 {
		return nil, admit.ErrUnavailable
	}
	return s.Store.Read(ctx, queries)
}

func TestAStreamWhoseReadFindsTheDatabaseAwayStaysOpen(t *testing.T) {
	t.Parallel()
	in, unreadable := onAnyStore(t), &unreadableStore{}
	other := start(t, in.db, in.clock, func(c *app.Config, _ *api.Config) { unreadable.Store, c.Store = c.Store, unreadable })
	p := in.create(endless)
	box := other.openInbox(p.token)
	unreadable.failures.Store(1)
	box.reaches(p.play("").Match)
	equal(t, unreadable.failures.Load() < 0, true)
}
