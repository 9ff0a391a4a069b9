// Package budget bounds how much one address can have the server store. A request carries its
// address's account in its context, and whatever is about to store something pays for it first.
package budget

import (
	"context"
	"sync"
	"time"

	"digitduel/internal/reason"
	"digitduel/internal/refusal"
)

const (
	period = 5 * time.Second

	// periods cover a whole minute, even when the present one has only just begun.
	periods = int(time.Minute/period) + 1
)

// A Ledger has what each address has spent in the last minute. Unlike the count of requests it
// is exact, since an estimate from two fixed minutes lets twice the limit through.
type Ledger struct {
	limit int
	began time.Time

	mu      sync.Mutex
	present int // the number of the latest period
	spent   [periods]map[string]int
	totals  map[string]int
}

// NewLedger returns a Ledger that allows each address so many bytes in any minute.
func NewLedger(limit int) *Ledger {
	l := &Ledger{limit: limit, began: time.Now(), totals: map[string]int{}}
	l.spent[0] = map[string]int{}
	return l
}

type accountKey struct{}

type account struct {
	ledger  *Ledger
	address string
}

// WithAccount returns a context whose work an address pays for.
func (l *Ledger) WithAccount(ctx context.Context, address string) context.Context {
	return context.WithValue(ctx, accountKey{}, account{l, address})
}

// Spend charges bytes to the context's account, or refuses them all. Without an account, as in
// a job, it does nothing. A write that then fails is not refunded.
func Spend(ctx context.Context, bytes int) error {
	a, found := ctx.Value(accountKey{}).(account)
	if !found || bytes <= 0 {
		return nil
	}
	return a.ledger.spend(a.address, bytes)
}

func (l *Ledger) spend(address string, bytes int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.forgetOld()
	if l.totals[address]+bytes > l.limit {
		return refusal.New(refusal.RateLimited,
			reason.RateLimited("This address may have the server store %d MB a minute, counting the moves that bots and clocks can go on to make.", l.limit/1e6))
	}
	l.totals[address] += bytes
	l.spent[l.present%periods][address] += bytes
	return nil
}

func (l *Ledger) forgetOld() {
	now := int(time.Since(l.began) / period)
	l.present = max(l.present, now-periods)
	for l.present < now {
		l.present++
		for address, bytes := range l.spent[l.present%periods] {
			l.totals[address] -= bytes
			if l.totals[address] == 0 {
				delete(l.totals, address)
			}
		}
		l.spent[l.present%periods] = map[string]int{}
	}
}
