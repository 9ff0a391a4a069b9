package feed_test

import (
	"context"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"digitduel/internal/feed"
	"digitduel/internal/job"
)

func TestInvalidationsDuringARefreshLeadToOneMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		runner := job.NewRunner(slog.New(slog.DiscardHandler), func(string) {})
		defer runner.Stop()
		var hub *feed.Hub[string, int]
		var refreshes atomic.Int32
		hub = feed.NewHub(runner, "count", nil, func(_ context.Context, key string, have int) error {
			time.Sleep(time.Second)
			if refreshes.Add(1) == 1 {
				panic("the first fails")
			}
			hub.Update(key, func(int) (int, bool) { return have + 1, true })
			return nil
		})
		reader := hub.Subscribe("watched")
		for range 5 {
			hub.Invalidate("watched")
			hub.Invalidate("unwatched")
			synctest.Wait()
		}
		news := make(chan struct{})
		reader.AfterNews(func(n int) bool { return n > 0 }, func() { close(news) })
		<-news
		time.Sleep(time.Minute)
		if reader.Latest() != 1 || refreshes.Load() != 2 {
			t.Errorf("the value is %d after %d refreshes", reader.Latest(), refreshes.Load())
		}
		reader.Close()
		if len(hub.Keys()) != 0 {
			t.Errorf("%v is left", hub.Keys())
		}
	})
}
