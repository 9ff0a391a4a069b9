package main

import (
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyRequestsLinesWaitAndNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		log, _ := newLog(&out, slog.LevelInfo)
		lines := func() int {
			synctest.Wait()
			return strings.Count(out.String(), "\n")
		}
		log.Info("request", "status", 200)
		equal(t, lines(), 0)
		time.Sleep(logDelay)
		equal(t, lines(), 1)
		log.Info("request", "status", 500)
		log.Error("request failed")
		equal(t, lines(), 3)
	})
}
