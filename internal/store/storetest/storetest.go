// Package storetest is the conformance suite that every store must pass.
package storetest

import (
	"database/sql"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store"
	"digitduel/test/testkit"
)

// Run tests a kind of store, given a way to make a migrated database of that kind.
func Run(t *testing.T, migrated func(testing.TB) testkit.Database) {
	for name, test := range map[string]func(*fixture){
		"random matches read back as they were written":         randomMatchesReadBack,
		"any one field is written when it alone changes":        loneFieldsAreWritten,
		"heartbeats keep the earliest time until one resets it": heartbeatsShareATime,
		"a deadline that has moved is found at its new time":    movedDeadlinesAreFound,
		"many matches are read at once":                         manyAreReadAtOnce,
		"a match is kept until its result counts":               aMatchIsKeptUntilItsResultCounts,
		"the log is read in pages":                              logIsPaged,
		"a stale change is left out of a batch":                 staleChangeIsLeftOut,
		"a change to a lost copy of a revision is left out":     changeToALostCopyIsLeftOut,
		"the store tells the time":                              clockIsRead,
		"a key is used once and finds its events":               keyIsUsedOnce,
		"a failed batch writes nothing":                         failedBatchWritesNothing,
		"of racing commits one is applied":                      oneRacerWins,
		"a creation key or join code is used once":              creationIsUnique,
		"a rematch is created with its offer or not":            rematchIsAtomic,
		"deleting leaves no row":                                deletingLeavesNothing,
		"listing pages through hosted and seated matches":       listingPages,
		"due and finished matches are found":                    scansFindTheirMatches,
		"tables hold hands by game and the fate of a card":      tablesAreReadable,
		"deleting a user raises the revision, not the version":  deletingAUserRevises,
		"data of a newer release is left alone":                 newerDataIsLeftAlone,
		"a page of withdrawals ends with a whole one":           withdrawalsArePagedWhole,
		"an ended token keeps only its hash":                    endedTokensKeepOnlyTheirHashes,
		"a code is one member's":                                aCodeHasOneMember,
		"a group's result gets one seq, however often applied":  aResultGetsOneSeq,
		"an empty group is not found until its last pass":       onlyGroupsThatNeedWorkAreFound,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := migrated(t)
			test(&fixture{T: t, Store: db.Open(t), db: db, sql: db.SQL(t)})
		})
	}
}

type fixture struct {
	*testing.T
	store.Store
	db    testkit.Database
	sql   *sql.DB
	clock testkit.Clock
}

var ann, bob = rules.Owner{1}, rules.Owner{2}

// opening is the first change of a match that ann hosts for the given owners.
func (f *fixture) opening(openSeats int, owners ...rules.Owner) *game.Change {
	open := rules.Open{Options: rules.Defaults(), OpenSeats: openSeats}
	for _, owner := range owners {
		open.Players = append(open.Players, rules.Player{ID: uuid.New(), Name: uuid.NewString(), Owner: owner})
	}
	return f.change(&game.Match{
		ID: uuid.Must(uuid.NewV7()), Kind: game.Casual, Host: ann, Seed: testkit.SampleSeed, CreatedAt: f.clock.Now(),
	}, open)
}

func (f *fixture) change(before *game.Match, command rules.Command) *game.Change {
	after := *before
	c := &game.Change{Before: before, After: &after}
	after.UpdatedAt, after.DueAt = f.clock.Now(), f.clock.Now().Add(time.Hour)
	for more := true; more; more, command = after.AwaitsDeal(), (rules.Deal{}) {
		state, events, err := rules.Apply(after.State, rules.Seeded(before.Seed), command)
		f.ok(err)
		if len(state.Games) > len(after.Games) {
			c.EndedGames = append(c.EndedGames, state)
		}
		after.State = state
		for _, event := range events {
			after.Version++
			after.Revision++
			c.Events = append(c.Events, game.Event{Seq: after.Version, At: after.UpdatedAt, What: event})
		}
	}
	if after.Status == rules.Finished {
		after.DueAt, after.FinishedAt = time.Time{}, f.clock.Now()
	}
	return c
}

func (f *fixture) create(c *game.Change) *game.Match {
	f.Helper()
	f.equal(f.commit(c), []bool{true})
	return c.After
}

func (f *fixture) newMatch() *game.Match {
	return f.create(f.opening(0, ann, bob))
}

// commit reports for each change whether it was applied.
func (f *fixture) commit(changes ...*game.Change) []bool {
	f.Helper()
	applied, err := f.Commit(f.Context(), changes)
	f.ok(err)
	each := make([]bool, len(changes))
	for i, c := range changes {
		each[i] = slices.Contains(applied, c)
	}
	return each
}

func (f *fixture) delete(id uuid.UUID, version int) error {
	_, err := f.Delete(f.Context(), game.MatchVersion{ID: id, Version: version}, f.clock.Now())
	return err
}

func (f *fixture) do(m *game.Match, command rules.Command) *game.Match {
	f.Helper()
	c := f.change(m, command)
	f.equal(f.commit(c), []bool{true})
	return c.After
}

func (f *fixture) read(q game.MatchQuery) game.Snapshot {
	f.Helper()
	found, err := game.ReadOne(f.Context(), f, q)
	f.ok(err)
	return found
}

// holds checks that the store has exactly this match, and a log of its length.
func (f *fixture) holds(m *game.Match) {
	f.Helper()
	found := f.read(game.MatchQuery{ID: m.ID, Limit: 1 << 20})
	f.equal(found.Match, m)
	f.equal(len(found.Events), m.Version)
}

// column runs a query for one column of text.
func (f *fixture) column(query string) []string {
	f.Helper()
	rows, err := f.sql.QueryContext(f.Context(), query)
	f.ok(err)
	defer func() { _ = rows.Close() }()
	var values []string
	for rows.Next() {
		var value string
		f.ok(rows.Scan(&value))
		values = append(values, value)
	}
	f.ok(rows.Err())
	return values
}

func (f *fixture) ok(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) fails(err, want error) {
	f.Helper()
	if !errors.Is(err, want) {
		f.Fatalf("got %v, want %v", err, want)
	}
}

func (f *fixture) equal(got, want any) {
	f.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		f.Fatalf("-want +got:\n%s", diff)
	}
}
