package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/batch"
	"digitduel/internal/game/rules"
	"digitduel/internal/job"
)

// matches is how the use cases read and write. It puts admission, the cache and
// grouped commits in front of the store.
type matches struct {
	reader   Reader
	writer   Writer
	gate     *admit.Gate
	now      func() time.Time
	onCommit func([]*Change, time.Duration)

	cache    cache
	reads    *batch.Group[MatchQuery, Snapshot]
	versions *batch.Group[uuid.UUID, int]
	commits  *batch.Group[write, writeResult]

	// These are called once a write is durable.
	committed func(*Change)
	deleted   func(id uuid.UUID, participants []rules.Owner)
}

func newMatches(config Config) *matches {
	m := &matches{reader: config.Store, writer: config.Store, gate: config.Gate, now: config.Now, onCommit: config.OnCommit}
	m.cache, m.commits = newCache(), newCommits(config)
	m.reads, m.versions = newReads(config, "read", config.Store.ReadMany), newReads(config, "read_versions", config.Store.Versions)
	return m
}

// update is the one way in which a stored match changes. It lets decide work on
// a draft and commits the result; if another instance got there first, it starts
// again. So decide may run several times, perhaps in the committer's goroutine. It must not
// block, and must change nothing but the draft.
func (m *matches) update(ctx context.Context, id uuid.UUID, receipt Receipt, decide func(*draft) error) (Outcome, error) {
	propose := func(before *Match) (*Change, error) {
		d := newDraft(before, m.now())
		d.change.Receipt = receipt
		if err := decide(d); err != nil || !d.changed() {
			return nil, err
		}
		return &d.change, nil
	}
	// The line keeps this instance's changes to a match from colliding, and out of
	// one batch. Between instances, the version does that.
	return admit.InLine(ctx, m.gate, id, func(ctx context.Context) (Outcome, error) {
		// A cached match may be stale, so it counts only if the store takes the change
		// made from it. A refusal, or nothing to do, has to come from a fresh read.
		if cached := m.cache.get(id); cached != nil {
			if change, _ := propose(cached); change != nil {
				if err := m.commit(ctx, change); !errors.Is(err, ErrConflict) {
					return change.outcome(), err
				}
			}
		}
		return RetryOnConflict(ctx, func() (Outcome, error) { return m.readAndCommit(ctx, id, receipt, propose) })
	})
}

// readAndCommit makes a change from the match as it is stored, unless the receipt is there already.
func (m *matches) readAndCommit(ctx context.Context, id uuid.UUID, receipt Receipt, propose func(*Match) (*Change, error)) (Outcome, error) {
	q := MatchQuery{ID: id, Key: receipt.Key}
	result, err := inGroup(ctx, m.commits, write{query: q, propose: propose})
	if err != nil {
		m.cache.markShared(id)
		return Outcome{}, err
	}
	if result.found.Request != (Digest{}) {
		found, err := m.read(ctx, q)
		if err != nil {
			return Outcome{}, err
		}
		return receipt.replay(found)
	}
	if result.found.Match != nil {
		m.cache.compare(result.found.Match)
	}
	if result.change == nil {
		return Outcome{Match: result.found.Match}, result.err
	}
	m.afterCommit(result.change, result.err)
	return result.change.outcome(), result.err
}

// inGroup waits for a group's answer. Running out of time is the database's fault.
func inGroup[In, Out any](ctx context.Context, group *batch.Group[In, Out], in In) (Out, error) {
	out, err := group.Do(ctx, in)
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	return out, err
}

// commit stores a change together with any others that are waiting.
func (m *matches) commit(ctx context.Context, c *Change) error {
	result, err := inGroup(ctx, m.commits, write{change: c})
	err = cmp.Or(err, result.err)
	m.afterCommit(c, err)
	return err
}

// commitWith stores a new match with what it uses up, in a transaction of their own.
func (m *matches) commitWith(ctx context.Context, c *Change, claim Claim) error {
	began := time.Now()
	err := m.writer.CommitWith(ctx, c, claim)
	if err == nil {
		m.onCommit([]*Change{c}, time.Since(began))
	}
	if other, ok := claim.(*Change); ok {
		m.afterCommit(other, err)
	}
	m.afterCommit(c, err)
	return err
}

func (m *matches) afterCommit(c *Change, err error) {
	if err != nil {
		m.cache.markShared(c.After.ID)
		return
	}
	m.cache.put(c.After)
	m.committed(c)
}

// deleteIf deletes a match at a version that check has allowed.
func (m *matches) deleteIf(ctx context.Context, id uuid.UUID, check func(*Match) error) error {
	_, err := admit.InLine(ctx, m.gate, id, func(ctx context.Context) (Snapshot, error) {
		return RetryOnConflict(ctx, func() (Snapshot, error) {
			found, err := m.read(ctx, MatchQuery{ID: id})
			if err == nil {
				err = check(found.Match)
			}
			if err == nil {
				err = m.delete(ctx, MatchVersion{ID: id, Version: found.Match.Version})
			}
			return found, err
		})
	})
	return err
}

func (m *matches) delete(ctx context.Context, match MatchVersion) error {
	participants, err := m.writer.Delete(ctx, match, m.now())
	if err != nil {
		return err
	}
	m.cache.remove(match.ID)
	m.deleted(match.ID, participants)
	return nil
}

// RetryOnConflict repeats an attempt until it gets through or ctx ends. The random
// wait keeps two instances from colliding again and again.
func RetryOnConflict[T any](ctx context.Context, attempt func() (T, error)) (T, error) {
	for wait := time.Millisecond; ; wait = min(2*wait, 50*time.Millisecond) {
		result, err := attempt()
		if !errors.Is(err, ErrConflict) {
			return result, err
		}
		if !job.Sleep(ctx, rand.N(wait)) {
			return result, ErrUnavailable
		}
	}
}
