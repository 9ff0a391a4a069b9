package game

import (
	"context"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/job"
)

// A write waits for the next grouped commit. It has either a change, or a query and
// a way to make the change from what that finds.
type write struct {
	change *Change

	query   MatchQuery
	propose func(*Match) (*Change, error) // gives nil if there is nothing to do
}

// A writeResult is what came of a write.
type writeResult struct {
	found  Snapshot
	change *Change // nil if there was none to make
	err    error   // a refusal, or admit.ErrConflict
}

// A committer serves batches of writes, each with at most one read and one commit. Reading
// here, and not before a write joins a batch, keeps the writes together for both.
type committer struct {
	store    Store
	onCommit func([]*Change, time.Duration)
}

func (c committer) serve(ctx context.Context, writes []write) (_ []writeResult, err error) {
	var queries []MatchQuery
	for _, w := range writes {
		if w.change == nil {
			queries = append(queries, w.query)
		}
	}
	var found []Snapshot
	if queries != nil {
		found, err = c.store.ReadToCommit(ctx, queries)
	}
	if err != nil {
		return nil, err
	}
	results := make([]writeResult, len(writes))
	for i, w := range writes {
		results[i].change = w.change
		if w.change == nil {
			results[i], found = w.decide(found[0]), found[1:]
		}
	}
	return results, c.commit(ctx, results)
}

func (w write) decide(found Snapshot) writeResult {
	result := writeResult{found: found}
	if found.Match != nil && !found.keyUsed() {
		result.err = job.Recover(func() (err error) { // or a broken match would have its whole batch read again
			result.change, err = w.propose(found.Match)
			return err
		})
	}
	return result
}

// commit stores the first change to each match. It marks any other, and those that the store did not apply, as conflicts.
func (c committer) commit(ctx context.Context, results []writeResult) error {
	changes := make([]*Change, 0, len(results))
	resultOf := make(map[uuid.UUID]*writeResult, len(results))
	for i, result := range results {
		if result.change == nil {
			continue
		}
		results[i].err = admit.ErrConflict
		if id := result.change.After.ID; resultOf[id] == nil {
			resultOf[id], changes = &results[i], append(changes, result.change)
		}
	}
	if len(changes) == 0 {
		return nil
	}
	began := time.Now()
	applied, err := c.store.Commit(ctx, changes)
	if err != nil {
		return err
	}
	for _, change := range applied {
		resultOf[change.After.ID].err = nil
	}
	c.onCommit(applied, time.Since(began))
	return nil
}
