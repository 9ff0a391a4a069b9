package game

import (
	"context"
	"errors"
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/batch"
	"digitduel/internal/job"
)

const (
	maxBatchSize = 256

	// extraBatchSize calls need not wait for the batch that is under way. With fewer,
	// what each batch costs outweighs the second CPU that Postgres can then use.
	extraBatchSize = 16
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
	err    error   // a refusal, or ErrConflict
}

// A committer serves batches of writes, each with at most one read and one commit. Reading
// here, and not before a write joins a batch, keeps the writes together for both.
type committer struct {
	writer   Writer
	onCommit func([]*Change, time.Duration)
}

func newCommits(config Config) *batch.Group[write, writeResult] {
	group := batch.New(batch.Config[write, writeResult]{
		Name: "commit", MaxSize: maxBatchSize, Extra: 1, ExtraSize: extraBatchSize, Timeout: admit.StoreTimeout,
		Serve: committer{config.Store, config.OnCommit}.serve, Divisible: divisible,
	})
	config.Jobs.Go(group.Name(), group.Run)
	return group
}

func divisible(err error) bool {
	return !errors.Is(err, ErrUnavailable) && !errors.Is(err, ErrUnconfirmed)
}

func (c committer) serve(ctx context.Context, writes []write) ([]writeResult, error) {
	found, err := c.read(ctx, writes)
	if err != nil {
		return nil, err
	}
	results := make([]writeResult, len(writes))
	for i, w := range writes {
		if results[i].change = w.change; w.change == nil {
			results[i], found = w.decide(found[0]), found[1:]
		}
	}
	return results, c.commit(ctx, results)
}

// read answers the queries of the writes that have no change yet.
func (c committer) read(ctx context.Context, writes []write) ([]Snapshot, error) {
	var queries []MatchQuery
	for _, w := range writes {
		if w.change == nil {
			queries = append(queries, w.query)
		}
	}
	if queries == nil {
		return nil, nil
	}
	return c.writer.ReadToCommit(ctx, queries)
}

func (w write) decide(found Snapshot) writeResult {
	result := writeResult{found: found}
	if found.Match == nil {
		result.err = ErrNotFound
	} else if found.Request == (Digest{}) {
		result.err = job.Recover(func() (err error) { // or a broken match would have its whole batch read again
			result.change, err = w.propose(found.Match)
			return err
		})
	}
	return result
}

// commit stores the results' changes, and marks those that the store did not take.
func (c committer) commit(ctx context.Context, results []writeResult) error {
	changes := make([]*Change, 0, len(results))
	for _, result := range results {
		if result.change != nil {
			changes = append(changes, result.change)
		}
	}
	if len(changes) == 0 {
		return nil
	}
	began := time.Now()
	taken, err := c.writer.Commit(ctx, changes)
	if err != nil {
		return err
	}
	made := make([]*Change, 0, len(changes))
	for i, result := range results {
		if result.change == nil {
			continue
		}
		if taken[0] {
			made = append(made, result.change)
		} else {
			results[i].err = ErrConflict
		}
		taken = taken[1:]
	}
	c.onCommit(made, time.Since(began))
	return nil
}
