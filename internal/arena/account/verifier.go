package account

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"digitduel/internal/admit"
	"digitduel/internal/arena"
	"digitduel/internal/batch"
	"digitduel/internal/game"
	"digitduel/internal/job"
)

const (
	// remembered tokens take about 40 MB. Those that are used again outlast a flood of ones that are not.
	remembered = 1 << 16
	maxLookUps = 256 // in one statement

	// Every instance reads the latest withdrawals at this period, so no notice is needed and none can be lost.
	pollPeriod = 500 * time.Millisecond
	pollSize   = 5000
	// refusalTime bounds how long a withdrawn token is accepted: an instance that has not read the
	// withdrawals for this long does not trust what it remembers.
	refusalTime = 1500 * time.Millisecond
)

// A Verifier finds what tokens stand for. It looks each up once, and forgets it when it is withdrawn.
type Verifier struct {
	base    arena.Base
	store   Store
	lookUps *batch.Group[Hash, Credential] // one statement at a time, however many tokens are made up
	known   *lru.TwoQueueCache[Hash, Credential]

	caughtUpAt atomic.Pointer[time.Time] // when the last complete read of the withdrawals began

	mu      sync.Mutex
	last    int64 // the number of the last withdrawal that has been applied, or unread
	watches map[*watch]bool
}

const unread = -1

type watch struct {
	Credential
	ended func()
}

func newVerifier(base arena.Base, store Store, jobs *job.Runner) *Verifier {
	v := &Verifier{base: base, store: store, last: unread, watches: map[*watch]bool{}}
	v.known, _ = lru.New2Q[Hash, Credential](remembered) // fails only for a size below 1
	v.lookUps = batch.New(jobs, batch.Config[Hash, Credential]{Name: "look_up_tokens", MaxSize: maxLookUps, Serve: v.lookUp})
	jobs.Every("poll_tokens", pollPeriod, func(ctx context.Context) error {
		now := base.Now()
		v.endWatches(func(c Credential) bool { return !c.inForce(now) })
		return admit.Background(ctx, v.catchUp)
	})
	return v
}

// Verify returns a token's credential, or ErrEnded.
func (v *Verifier) Verify(ctx context.Context, hash Hash) (c Credential, err error) {
	found := v.current()
	if found {
		c, found = v.known.Get(hash)
	}
	if !found {
		c, err = admit.Request(ctx, v.base.Gate, func(ctx context.Context) (Credential, error) { return v.lookUps.Do(ctx, hash) })
	}
	if err == nil && !c.inForce(v.base.Now()) {
		err = ErrEnded
	}
	return c, err
}

// NewAccount makes a token that is an account of its own. It is remembered at once, since nothing can be stored about it yet.
func (v *Verifier) NewAccount() (token string, _ Credential) {
	token, owner := game.NewToken()
	c := OwnCredential(Hash(owner))
	if v.current() { // or its withdrawal might be among those that are passed over
		v.known.Add(c.Hash, c)
	}
	return token, c
}

// Watch calls ended, which must not block, when a token expires or is withdrawn. It may do so more than once, until stop is called.
func (v *Verifier) Watch(ctx context.Context, c Credential, ended func()) (stop func()) {
	w := &watch{c, ended}
	v.mu.Lock()
	v.watches[w] = true
	v.mu.Unlock()
	if _, err := v.Verify(ctx, c.Hash); err != nil { // it may have been withdrawn before the watch began
		ended()
	}
	return func() {
		v.mu.Lock()
		defer v.mu.Unlock()
		delete(v.watches, w)
	}
}

func (v *Verifier) current() bool {
	at := v.caughtUpAt.Load()
	return at != nil && time.Since(*at) < refusalTime
}

func (v *Verifier) lastApplied() int64 {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.last
}

func (v *Verifier) lookUp(ctx context.Context, hashes []Hash) ([]Credential, error) {
	if !v.current() {
		if err := v.catchUp(ctx); err != nil {
			return nil, err
		}
	}
	last := v.lastApplied()
	recorded, err := v.store.Credentials(ctx, hashes)
	if err != nil {
		return nil, err
	}
	credentials := make([]Credential, len(hashes))
	v.mu.Lock()
	defer v.mu.Unlock()
	for i, hash := range hashes {
		credentials[i] = cmp.Or(recorded[hash], OwnCredential(hash))
		if v.last == last { // or a withdrawal that the read came too early for may have been applied already
			v.known.Add(hash, credentials[i])
		}
	}
	return credentials, nil
}

// catchUp applies the withdrawals that are new. Several calls may overlap.
func (v *Verifier) catchUp(ctx context.Context) error {
	began := time.Now()
	if v.lastApplied() == unread {
		if err := v.skipEarlier(ctx); err != nil {
			return err
		}
	}
	for more := true; more; {
		withdrawn, last, err := v.store.WithdrawnAfter(ctx, v.lastApplied(), pollSize)
		if err != nil {
			return err
		}
		if len(withdrawn) > 0 {
			v.forget(withdrawn, last)
		}
		more = len(withdrawn) >= pollSize
	}
	v.caughtUpAt.Store(&began)
	return nil
}

// skipEarlier passes over the withdrawals from before anything was remembered.
func (v *Verifier) skipEarlier(ctx context.Context) error {
	last, err := v.store.LastWithdrawal(ctx)
	v.mu.Lock()
	defer v.mu.Unlock()
	if err == nil && v.last == unread {
		v.last = last
	}
	return err
}

func (v *Verifier) forget(withdrawn map[Hash]bool, last int64) {
	v.mu.Lock()
	for hash := range withdrawn {
		v.known.Remove(hash)
	}
	v.last = max(v.last, last)
	v.mu.Unlock()
	v.endWatches(func(c Credential) bool { return withdrawn[c.Hash] })
}

func (v *Verifier) endWatches(ended func(Credential) bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for w := range v.watches {
		if ended(w.Credential) {
			w.ended()
		}
	}
}
