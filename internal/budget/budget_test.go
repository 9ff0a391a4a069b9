package budget_test

import (
	"testing"
	"testing/synctest"
	"time"

	"digitduel/internal/budget"
)

func TestNoMinuteHasMoreThanTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ledger := budget.NewLedger(100)
		for i, step := range []struct {
			after   time.Duration
			address string
			bytes   int
			allowed bool
		}{
			{59 * time.Second, "a", 60, true},
			{0, "a", 41, false},
			{0, "b", 100, true},
			{30 * time.Second, "a", 40, true},
			{0, "a", -50, true}, // which is no refund
			{30 * time.Second, "a", 1, false},
			{5 * time.Second, "a", 61, false},
			{0, "a", 60, true},
			{time.Hour, "a", 100, true},
			{0, "a", 1, false},
		} {
			time.Sleep(step.after)
			err := budget.Spend(ledger.WithAccount(t.Context(), step.address), step.bytes)
			if (err == nil) != step.allowed {
				t.Errorf("step %d: %v", i, err)
			}
		}
		if err := budget.Spend(t.Context(), 1000); err != nil {
			t.Errorf("with no account: %v", err)
		}
	})
}
