package postgres_test

import (
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/postgres"
	"digitduel/test/testkit"
)

func TestInstancesStartAndPlayThroughPgBouncer(t *testing.T) {
	t.Parallel()
	pooled := testkit.StartPgBouncer(t, testkit.EmptyPostgres(t).URL)
	var instances sync.WaitGroup
	for range 3 {
		instances.Go(func() {
			store, err := postgres.Open(t.Context(), postgres.Config{URL: pooled})
			if err != nil {
				t.Error(err)
				return
			}
			defer store.Close()
			if !strings.Contains(store.String(), "without LISTEN_URL") {
				t.Errorf("%q does not mention the pooler", store)
			}
			instance := app.Start(app.Config{Store: store, Log: slog.New(slog.DiscardHandler)})
			defer instance.Stop()
			for range 10 {
				if err := playAndDelete(t, instance.Game); err != nil {
					t.Error(err)
				}
			}
		})
	}
	instances.Wait()
}

func playAndDelete(t *testing.T, service *game.Service) error {
	created, err := service.Create(t.Context(), host, game.Setup{Players: []string{"A", "B"}, Options: rules.Defaults()})
	if err != nil {
		return err
	}
	if _, err := service.Skip(t.Context(), created.Match.ID, host, game.Guard{}); err != nil {
		return err
	}
	return service.Delete(t.Context(), created.Match.ID, host)
}

func TestPgBouncersRefusalOfALoginIsNotWaitedOut(t *testing.T) {
	t.Parallel()
	pooled := testkit.StartPgBouncer(t, testkit.EmptyPostgres(t).URL)
	for right, wrong := range map[string]string{":secret@": ":wrong@", "player:": "stranger:", "/pooled": "/missing"} {
		_, err := postgres.Open(t.Context(), postgres.Config{
			URL: strings.Replace(pooled, right, wrong, 1), Wait: time.Second,
			OnWait: func(err error) { t.Errorf("%s is waited out: %v", wrong, err) },
		})
		if err == nil {
			t.Errorf("%s was let in", wrong)
		}
	}
}
