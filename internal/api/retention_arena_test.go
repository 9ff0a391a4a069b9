package api_test

import (
	"context"
	"testing"
	"time"

	"digitduel/internal/admit"
	"digitduel/internal/api"
	"digitduel/internal/app"
	"digitduel/test/testkit"
)

func keepAnHour(c *app.Config, _ *api.Config) { c.Retention = time.Hour }

// retain moves the clock, and runs the jobs of RETENTION until some paths are gone.
func (in *instance) retain(d time.Duration, gone ...string) {
	in.Helper()
	in.clock.Advance(d)
	due, err := in.app.Rooms.FindToDelete(time.Hour)(in.Context(), 10)
	equal(in, err, nil)
	for _, id := range due {
		equal(in, admit.Background(in.Context(), func(ctx context.Context) error { return in.app.Rooms.Discard(ctx, id) }), nil)
	}
	equal(in, in.app.Retention(in.Context()), nil)
	for _, path := range gone {
		testkit.Eventually(in, path+" is gone", func() bool { return in.send("GET "+path, "", "").status == 404 })
	}
}

func TestRetentionChangesNoRatingOrRank(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		alan, betty := in.newUser("Alan"), in.newUser("Betty")
		daily := alan.winsDaily()
		var rated []string
		for range 5 {
			rated = append(rated, alan.beats(betty).path)
		}
		shown := func() []any { return []any{alan.me(), betty.me(), in.leaders(""), alan.daily("?date=2030-03-04")} }
		before := shown()

		in.retain(alan.daily("").EndsAt.Sub(in.clock.Now())-time.Millisecond, rated...)
		in.send("POST /v1/daily", alan.token, "").is("200")
		in.retain(time.Millisecond, daily.path)
		equal(in, shown(), before)
		equal(in, alan.queue("PUT").Status, "waiting") // though the ticket's last match is gone
	}, keepAnHour)
}

func TestRetentionDeletesARoomOnceItsLastMatchIsOldEnough(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(in *instance) {
		host, alan, betty, cy := in.startRoom(`"turn_seconds":0`)
		early, late := alan.beats(betty), alan.meets(cy)
		host.ask("POST /finish", "").is("200")
		in.retain(2 * time.Hour)
		late.resign()
		in.applyResults()
		in.retain(59 * time.Minute)
		early.get("").is("200")
		equal(in, host.standings(), []string{"1 Alan 2", "1 Cy 2", "3 Betty 0"})
		in.retain(2*time.Minute, host.path, early.path, late.path)
	}, keepAnHour)
}
