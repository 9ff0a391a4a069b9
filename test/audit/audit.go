// Package audit compares a database with what its servers acknowledged, and with what the
// rules give. It reads one match at a time, and keeps only the results of those that count.
//
// It works out ratings, daily ranks and standings from the matches alone, and shares no
// code with the server for that. It knows nothing of deleted matches, users or members.
package audit

import (
	"context"
	"fmt"
	"maps"
	"math"
	"runtime"
	"sync"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"digitduel/internal/game"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

type auditor struct {
	t      testing.TB
	db     testkit.Database
	store  store.Store
	ledger *Ledger
	others func(*game.Match) bool

	mu      sync.Mutex
	report  Report
	unseen  map[uuid.UUID][]Act // the ledger's matches that have not been read yet
	results []result
}

// Run audits a database that no server is changing, and in which no result waits to count.
// The matches that others selects were played without the ledger, and are only replayed.
func Run(t testing.TB, db testkit.Database, ledger *Ledger, others func(*game.Match) bool) Report {
	t.Helper()
	a := &auditor{t: t, db: db, store: db.Open(t), ledger: ledger, others: others, unseen: maps.Clone(ledger.matches)}
	a.report.Counts = Counts{}
	a.checkMatches()
	a.checkRatings()
	a.checkDays()
	a.checkRooms()
	return a.report
}

func (a *auditor) checkMatches() {
	readers, ctx := errgroup.WithContext(a.t.Context())
	readers.SetLimit(2 * runtime.GOMAXPROCS(0))
	a.eachID("matches", func(id uuid.UUID) { readers.Go(func() error { return a.checkMatch(ctx, id) }) })
	a.must(readers.Wait())
	for id, acts := range a.unseen {
		a.report.add(Lost, "match %s is gone, with %d acts", id, len(acts))
	}
}

func (a *auditor) checkMatch(ctx context.Context, id uuid.UUID) error {
	found, err := a.store.Read(ctx, game.MatchQuery{ID: id, Limit: math.MaxInt32})
	if err != nil {
		return fmt.Errorf("reading match %s: %w", id, err)
	}
	m, log := found.Match, found.Events
	difference := testkit.Replay(m, log)

	a.mu.Lock()
	defer a.mu.Unlock()
	if difference != nil {
		a.report.add(Replay, "%v", difference)
	}
	if !a.others(m) {
		a.checkActs(m, log)
		a.report.Counts.addMatch(m, log)
	}
	if m.Kind != game.Casual && len(m.Winners) > 0 {
		a.results = append(a.results, newResult(m, log))
	}
	return nil
}

func (a *auditor) eachID(table string, visit func(uuid.UUID)) {
	rows, err := a.db.SQL(a.t).QueryContext(a.t.Context(), `select id from `+table)
	a.must(err)
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var id uuid.UUID
		a.must(rows.Scan(&id))
		visit(id)
	}
	a.must(rows.Err())
}

func (a *auditor) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}
