// Package audit compares a database with what its servers acknowledged, and with what the
// rules give. It reads one match at a time, and keeps only the results of those that count.
//
// It works out ratings, daily ranks and standings from the matches alone, and shares no
// code with the server for that. What the ledger says was deleted must be gone, and must
// still count for others.
package audit

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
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
	spans   map[rules.Owner][]span
}

// Run audits a database that no server is changing, and in which no result waits to count.
// The matches that others selects were played without the ledger, and are only replayed.
func Run(t testing.TB, db testkit.Database, ledger *Ledger, others func(*game.Match) bool) Report {
	t.Helper()
	a := &auditor{
		t: t, db: db, store: db.Open(t), ledger: ledger, others: others,
		unseen: maps.Clone(ledger.matches), results: slices.Clone(ledger.deletedResults), spans: map[rules.Owner][]span{},
	}
	a.report.Counts = Counts{}
	a.checkMatches()
	a.checkLogsHaveMatches()
	a.checkOverlaps()
	a.checkRatings()
	a.checkDays()
	a.checkRooms()
	a.checkGroups()
	return a.report
}

func (a *auditor) checkMatches() {
	readers, ctx := errgroup.WithContext(a.t.Context())
	readers.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, id := range selectIDs(a.t, a.db, `select id from matches`) {
		readers.Go(func() error { return a.checkMatch(ctx, id) })
	}
	a.must(readers.Wait())
	for id, acts := range a.unseen {
		if !a.ledger.Deleted(id) {
			a.report.add(Lost, "match %s is gone, with %d acts", id, len(acts))
			continue
		}
		a.report.Counts["deleted: matches"]++
		for _, act := range acts {
			if act.seq > 0 {
				a.report.DeletedMoves++
			}
		}
	}
}

func (a *auditor) checkMatch(ctx context.Context, id uuid.UUID) error {
	found, err := game.ReadOne(ctx, a.store, game.MatchQuery{ID: id, Limit: math.MaxInt32})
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
	if a.ledger.Deleted(m.ID) || a.ledger.Deleted(m.RoomID) {
		a.report.add(Kept, "match %s was deleted, and is still there", m.ID)
		return nil
	}
	if m.Kind == game.Rated || m.Kind == game.InRoom {
		a.addSpan(m)
	}
	if !a.others(m) {
		a.checkActs(m, log)
		a.checkStreamed(m.ID, log)
		a.checkUsersOf(m)
		a.report.Counts.addMatch(m, log)
	}
	// A room's or a group's match that nobody won still counts for its moves.
	if m.Kind != game.Casual && len(m.Winners) > 0 || (m.Kind == game.InRoom || m.Kind == game.InGroup) && m.Status == rules.Finished {
		a.results = append(a.results, a.newResult(m, log))
	}
	return nil
}

func selectIDs(t testing.TB, db testkit.Database, query string) (ids []uuid.UUID) {
	t.Helper()
	conn := db.SQL(t)
	defer func() { _ = conn.Close() }()
	rows, err := conn.QueryContext(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	for err == nil && rows.Next() {
		var id uuid.UUID
		err = rows.Scan(&id)
		ids = append(ids, id)
	}
	if err := errors.Join(err, rows.Err(), rows.Close()); err != nil {
		t.Fatal(err)
	}
	return ids
}

func (a *auditor) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}
