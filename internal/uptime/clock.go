package uptime

import (
	"context"
	"log/slog"
	"time"

	"digitduel/internal/admit"
)

const (
	// ClockPeriod is the time between comparisons with the database's clock.
	ClockPeriod = 5 * time.Second

	maxClockOffset = time.Second
)

// A Clock tells the database's time.
type Clock interface {
	Now(ctx context.Context) (time.Time, error)
}

// CompareClocks returns a job that reports how far the machine's clock is ahead of the database's,
// and logs when that becomes too far and when it no longer is.
func CompareClocks(db Clock, log *slog.Logger, report func(offset time.Duration)) func(context.Context) error {
	wasOff := false
	return func(ctx context.Context) error {
		offset, err := clockOffset(ctx, db)
		if err != nil {
			return err
		}
		report(offset)
		off := offset.Abs() > maxClockOffset
		if off && !wasOff {
			log.Warn("this instance's clock differs from the database's", "offset_seconds", offset.Seconds())
		} else if !off && wasOff {
			log.Info("this instance's clock agrees with the database's again")
		}
		wasOff = off
		return nil
	}
}

// clockOffset counts only what the time of the call cannot explain, so a slow answer is no offset.
func clockOffset(ctx context.Context, db Clock) (offset time.Duration, _ error) {
	err := admit.Background(ctx, func(ctx context.Context) error {
		asked := time.Now()
		theirs, err := db.Now(ctx)
		offset = max(asked.Sub(theirs), 0) + min(time.Since(theirs), 0)
		return err
	})
	return offset, err
}
