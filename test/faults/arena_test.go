package faults

import (
	"errors"
	"math"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

// An arena is two instances on one Postgres, with people who go on until they are stopped.
type arena struct {
	t       *testing.T
	servers [2]*testkit.Server
	db      testkit.Database
	store   store.Store
	http    *http.Client

	people            sync.WaitGroup
	stopped           atomic.Bool
	retries, finishes atomic.Int64
}

func startArena(t *testing.T) *arena {
	a := &arena{t: t, db: testkit.Postgres(t)}
	a.http = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 200}}
	for i := range a.servers {
		a.servers[i] = testkit.StartServer(t, append(a.db.Env(), "RATE_LIMIT=0", "LOG_LEVEL=warn")...)
	}
	a.store = a.db.Open(t)
	t.Cleanup(a.stop)
	return a
}

func (a *arena) stop() {
	a.stopped.Store(true)
	a.people.Wait()
}

func (a *arena) running() bool { return !a.stopped.Load() && !a.t.Failed() }

// call sends a request to either instance until it is answered. It returns the code of a
// refusal, which fails the test unless it is among those allowed.
func (a *arena) call(token, line string, body, answer any, allowed ...string) (code string) {
	for giveUp := time.Now().Add(time.Minute); ; time.Sleep(100 * time.Millisecond) {
		err := testkit.Caller{HTTP: a.http, URL: a.servers[rand.IntN(2)].URL, Token: token}.Call(a.t.Context(), line, body, answer)
		refused, answered := errors.AsType[testkit.Refusal](err)
		switch {
		case err == nil || slices.Contains(allowed, refused.Code):
			return refused.Code
		case answered && refused.Status != http.StatusServiceUnavailable || a.t.Context().Err() != nil || time.Now().After(giveUp):
			a.t.Error(err)
			return "failed"
		}
		a.retries.Add(1)
	}
}

// awaitFinishes waits for play rather than for time, so that each fault meets traffic.
func (a *arena) awaitFinishes(n int64) {
	goal := a.finishes.Load() + n
	testkit.Eventually(a.t, "matches finish", func() bool { return a.finishes.Load() >= goal || a.t.Failed() })
}

func (a *arena) restart(servers ...*testkit.Server) {
	for _, server := range servers {
		server.Kill()
	}
	for _, server := range servers {
		server.Start()
	}
}

// settledMatches waits until all results have counted, and returns every match with its log,
// oldest first. It checks each against the rules, and that nobody was in two at once.
func (a *arena) settledMatches() (matches []game.Snapshot) {
	testkit.Eventually(a.t, "every result has counted", func() bool {
		_, waiting, err := a.store.NextResults(a.t.Context(), 1)
		return err == nil && waiting == 0
	})
	rows, _ := testkit.Connect(a.t, a.db.URL).Query(a.t.Context(), `select id from matches order by created_at, id`)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
	must(a.t, err)
	last := map[rules.Owner]*game.Match{}
	for _, id := range ids {
		found, err := a.store.Read(a.t.Context(), game.MatchQuery{ID: id, Limit: math.MaxInt32})
		must(a.t, err)
		must(a.t, testkit.Replay(found.Match, found.Events))
		for _, p := range found.Match.Players {
			if before := last[p.Owner]; before != nil && (before.FinishedAt.IsZero() || before.FinishedAt.After(found.Match.CreatedAt)) {
				a.t.Errorf("%s was in matches %s and %s at once", p.Name, before.ID, id)
			}
			last[p.Owner] = found.Match
		}
		matches = append(matches, found)
	}
	return matches
}
