package api_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"
	"sync"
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
	"digitduel/test/testkit"
)

const endless = `{"players":["Alan","Betty"],"rules":{"wins_needed":9}}`

func TestWhereAStreamBegins(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	log, m := p.events(), p.match()
	first := func(query string, headers ...string) []any {
		got := p.follow(query, headers...).next()
		equal(t, got.Match, m)
		return []any{got.id, got.Events}
	}
	equal(t, first(""), []any{3, wire.Events{}})
	equal(t, first("?after=0"), []any{3, log})
	equal(t, first("?after=0", "Last-Event-ID", "2"), []any{3, log[2:]})
	equal(t, first("?after=99"), []any{3, wire.Events{}})
	p.get("/stream?after=x", "Last-Event-ID", "-1").blames("after", "Last-Event-ID")

	header := p.follow("").header
	equal(t, []string{header.Get("Content-Type"), header.Get("X-Accel-Buffering")}, []string{"text/event-stream", "no"})
}

func TestABacklogComesInMessagesOf200(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(endless)
	for range 280 {
		p.play("")
	}
	r, version := p.follow("?after=0"), p.match().Version
	for _, id := range []int{200, 400, version} {
		m := r.next()
		equal(t, []int{m.id, len(m.Events), m.Match.Version}, []int{id, (id-1)%200 + 1, version})
	}
}

func TestAStreamOutlastsTheMatchButNotItsDeletion(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		p := in.create(sample)
		r := p.via(in.peer()).follow("")
		r.next()
		p.post("/cancel", "").is("200")
		equal(in, r.next().Match.Status, "finished")
		next := read[wire.Update](p.post("/rematch", "")).Match
		equal(in, only[wire.RematchOfferedEvent](r.next().Events)[0].RematchID, next.ID)
		p.delete().is("204")
		r.ends()
	})
}

func TestAReaderThatKeepsDroppingGetsEachEventOnce(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		instances := []*instance{in, in.peer()}
		p := in.create(endless)
		var moving sync.WaitGroup
		moving.Go(func() {
			race(2, func(i int) answer {
				for range 120 {
					p.via(instances[i]).play("")
				}
				return answer{}
			})
			p.post("/cancel", "").is("200")
		})
		got := make([]wire.Events, 4)
		race(len(got), func(i int) answer {
			random := rand.New(rand.NewPCG(uint64(i), 0))
			for len(only[wire.MatchFinishedEvent](got[i])) == 0 {
				r := p.via(instances[random.IntN(2)]).follow("", "Last-Event-ID", strconv.Itoa(len(got[i])))
				for n := random.IntN(20); n >= 0 && len(only[wire.MatchFinishedEvent](got[i])) == 0; n-- {
					m := r.next()
					got[i] = append(got[i], m.Events...)
					equal(in, m.id, len(got[i]))
				}
				r.close()
				got[i] = got[i][:max(0, len(got[i])-random.IntN(2))] // may resume inside a commit
			}
			return answer{}
		})
		moving.Wait()
		for _, events := range got {
			equal(in, events, p.events())
		}
	})
}

// withoutNotifications makes an instance miss every notification.
func withoutNotifications(c *app.Config, _ *api.Config) { c.Store = unnotifiedStore{c.Store} }

type unnotifiedStore struct{ store.Store }

func (s unnotifiedStore) Listen(ctx context.Context, ready func(), _ func(string)) error {
	return s.Store.Listen(ctx, ready, func(string) {})
}

func TestALostNotificationOnlyDelays(t *testing.T) {
	t.Parallel()
	a := onPostgres(t)
	p := a.create(sample)
	r := p.via(a.peer(withoutNotifications)).follow("")
	r.next()
	moved := p.play("5+1")
	equal(t, r.next().Events, moved.Events)
	p.delete().is("204")
	r.ends()
}

// countingStore counts reads and, so that they come of notifications alone, lets
// the poll learn nothing.
type countingStore struct {
	store.Store
	reads, listens atomic.Int32
}

func (s *countingStore) Read(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	s.reads.Add(int32(len(queries)))
	return s.Store.Read(ctx, queries)
}

func (s *countingStore) ReadToCommit(ctx context.Context, queries []game.MatchQuery) ([]game.Snapshot, error) {
	s.reads.Add(int32(len(queries)))
	return s.Store.ReadToCommit(ctx, queries)
}

// Revisions fails, so that the poll learns nothing.
func (s *countingStore) Revisions(context.Context, []uuid.UUID) ([]int, error) {
	return nil, admit.ErrUnavailable
}

func (s *countingStore) Listen(ctx context.Context, ready func(), changed func(string)) error {
	return s.Store.Listen(ctx, func() { ready(); s.listens.Add(1) }, changed)
}

func (in *instance) countingPeer() (*instance, *countingStore) {
	counts := &countingStore{}
	peer := in.peer(func(c *app.Config, _ *api.Config) { counts.Store, c.Store = c.Store, counts })
	testkit.Eventually(in, "the peer listens", func() bool { return counts.listens.Load() == 1 })
	return peer, counts
}

func TestAChangeCostsOneReadHoweverManyWatch(t *testing.T) {
	t.Parallel()
	a := onPostgres(t)
	b, counts := a.countingPeer()
	p := b.create(endless)
	var readers []*reader
	for range 50 { // five times the pool, so none can be holding a connection
		readers = append(readers, p.via(b).follow(""))
		readers[len(readers)-1].next()
	}
	readsFor := func(mover *instance) int32 {
		counts.reads.Store(0)
		moved := p.via(mover).play("")
		for _, r := range readers {
			equal(t, r.next().Events, moved.Events)
		}
		return counts.reads.Load()
	}
	equal(t, []int32{readsFor(b), readsFor(a), readsFor(a), readsFor(b), readsFor(b)}, []int32{0, 1, 1, 1, 0})
}

func TestListeningResumesAfterItsConnectionIsCut(t *testing.T) {
	t.Parallel()
	a := onPostgres(t)
	b, counts := a.countingPeer()
	p := a.create(sample)
	unaided, polled := p.via(b).follow(""), p.via(a.peer()).follow("")
	unaided.next()
	polled.next()

	_, err := testkit.Connect(t, a.db.URL).Exec(t.Context(),
		`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and query like 'listen %'`)
	equal(t, err, nil)
	during := p.play("5+1")
	equal(t, polled.next().Events, during.Events)

	testkit.Eventually(t, "the peer listens again", func() bool { return counts.listens.Load() == 2 })
	after := p.play("")
	equal(t, unaided.until(after.Match.Version), append(during.Events, after.Events...))
}

// It is not parallel, since its short timeout holds for the lively reader too.
func TestAStuckReaderDelaysNobodyAndIsDropped(t *testing.T) {
	in := onAnyStore(t, func(_ *app.Config, c *api.Config) { c.Timeouts.Write = 300 * time.Millisecond })
	p := in.create(endless)
	conn, err := net.Dial("tcp", strings.TrimPrefix(in.url, "http://"))
	equal(t, err, nil)
	defer func() { _ = conn.Close() }()
	_, _ = fmt.Fprintf(conn, "GET %s/stream HTTP/1.1\r\nHost: test\r\n\r\n", p.path)
	lively := p.follow("")
	lively.next()
	streams := func(n int) func() bool {
		return func() bool { return in.metric("digitduel_streams") == strconv.Itoa(n) }
	}
	testkit.Eventually(t, "both streams are open", streams(2))

	testkit.Eventually(t, "the stuck reader is dropped", func() bool {
		for range 10 {
			moved := p.play(strings.Repeat("<", 500))
			equal(t, lively.next().Events, moved.Events)
		}
		return streams(1)()
	})
}

// It is not parallel, since its own requests must keep to the short timeouts.
func TestAQuietStreamGetsCommentsAndOutlivesTheRequestTimeouts(t *testing.T) {
	p := onAnyStore(t, func(_ *app.Config, c *api.Config) {
		c.Timeouts.Request, c.Timeouts.Write, c.Timeouts.Heartbeat = 400*time.Millisecond, 400*time.Millisecond, 500*time.Millisecond
	}).create(sample)
	r := p.follow("")
	r.next()
	for range 3 {
		equal(t, []byte{r.line()[0]}, []byte(":"))
		equal(t, r.line(), "")
	}
	moved := p.play("")
	equal(t, r.next().Events, moved.Events)
}

func TestAMessagePutsOffTheNextComment(t *testing.T) {
	t.Parallel()
	const heartbeat = 400 * time.Millisecond
	p := onAnyStore(t, func(_ *app.Config, c *api.Config) { c.Timeouts.Heartbeat = heartbeat }).create(sample)
	r := p.follow("")
	r.next()
	time.Sleep(heartbeat / 2)
	beforeMessage := time.Now()
	p.play("")
	r.next()
	equal(t, []any{r.line()[0], time.Since(beforeMessage) >= heartbeat}, []any{byte(':'), true})
}

func TestStreamsAreLimited(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t, func(_ *app.Config, c *api.Config) { c.MaxStreams = 2 }).create(sample)
	first, _ := p.follow(""), p.follow("")
	equal(t, p.get("/stream").is("503 unavailable").header.Get("Retry-After"), "1")
	p.play("")
	first.close()
	testkit.Eventually(t, "there is room again", func() bool { return p.get("/stream").outcome() == "200" })
}

func TestShuttingDownEndsStreams(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	r := p.follow("")
	equal(t, p.server.Shutdown(t.Context()), nil)
	r.ends()
}

func TestAStreamTellsProxiesNotToCompressIt(t *testing.T) {
	t.Parallel()
	equal(t, onAnyStore(t).create(sample).follow("").header.Get("Cache-Control"), "private, no-cache, no-transform")
}
