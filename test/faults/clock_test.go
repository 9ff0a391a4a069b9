package faults

import (
	"testing"
	"time"

	"digitduel/internal/client"
	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

// The deadline falls while the server is down, or within five seconds of its return.
func TestSlowAShortRestartCostsNoTurn(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		server := testkit.StartServer(t, db.Env()...)
		player, err := client.Connect(t.Context(), client.Config{URLs: []string{server.URL}, RetryFor: time.Minute})
		must(t, err)
		entry, err := player.Create(t.Context(), wire.CreateMatchRequest{Players: []string{"Alan", "Betty"}, Rules: &wire.RulesRequest{TurnSeconds: new(5)}})
		must(t, err)
		server.Kill()
		server.Start()

		var log wire.Events
		testkit.Eventually(t, "two deadlines have passed", func() bool {
			time.Sleep(200 * time.Millisecond)
			log, err = player.Log(t.Context(), entry.Match.ID)
			must(t, err)
			return len(log) > 4
		})
		_, restarted := log[3].(wire.ClockRestartedEvent)
		if move, _ := log[4].(wire.MoveEvent); !restarted || move.Verdict != wire.VerdictTimedOut {
			t.Errorf("want the clock to restart and then run out, got %+v", log[3:])
		}
	})
}

func TestSlowRestartingOneOfTwoInstancesRestartsNoClock(t *testing.T) {
	skip.UnlessSlow(t, "slow faults")
	t.Parallel()
	db := testkit.Postgres(t)
	s, other := startSiteOn(t, db), testkit.StartServer(t, db.Env()...)
	_, err := s.player.Create(t.Context(), wire.CreateMatchRequest{Players: twoPlayers.Players, Rules: &wire.RulesRequest{TurnSeconds: new(5)}})
	must(t, err)
	other.Kill()
	time.Sleep(2 * time.Second)
	other.Start()

	testkit.Eventually(t, "the turn times out", func() bool {
		time.Sleep(200 * time.Millisecond)
		return count(t, db, `select count(*) from events where type = 'move'`) > 0
	})
	if count(t, db, `select count(*) from events where type = 'clock_restarted'`) > 0 {
		t.Error("the clock restarted")
	}
}
