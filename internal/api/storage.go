package api

import (
	"net/http"

	"digitduel/internal/budget"
)

const (
	// usualRateLimit is the default. The limits on an address's costs grow with a higher one, and do not shrink with a lower.
	usualRateLimit = 6000

	// bytesPerRequest is more than any ordinary request stores, and comes to under 30 MB a minute.
	bytesPerRequest = 4700
)

// limitStorage has a request pay for what it stores. A DELETE need not, so that one can always leave.
func (a *api) limitStorage() func(http.Handler) http.Handler {
	ledger := budget.NewLedger(max(a.RateLimit, usualRateLimit) * bytesPerRequest)
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !isRead(r) && r.Method != http.MethodDelete {
				r = r.WithContext(ledger.WithAccount(r.Context(), addressOf(r)))
			}
			next.ServeHTTP(w, r)
		})
	}
}
