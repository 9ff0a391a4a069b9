package main

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"digitduel/test/testkit"
)

func TestOnlyRequestsLinesWaitAndNotForLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out, err := os.Create(filepath.Join(t.TempDir(), "log"))
		ok(t, err)
		defer func() { _ = out.Close() }()
		log, _ := newLog(out, slog.LevelInfo)
		lines := func() int {
			synctest.Wait()
			return strings.Count(string(testkit.ReadFile(t, out.Name())), "\n")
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
