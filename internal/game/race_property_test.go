package game_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/test/testkit"
)

// playRandomRace plays a seeded race to its end, with pauses, bots, resignations,
// timeouts and outages, and returns it with its log.
func playRandomRace(t *testing.T, instance *app.App, clock *testkit.Clock, seed uint64) game.Outcome {
	r, s := rand.New(rand.NewPCG(seed, 12)), instance.Game
	setup := game.Setup{Players: []string{"A", "B", "C"}[:1+r.IntN(3)], Seed: new(fmt.Sprint(seed)), Options: rules.Options{
		Race: true, StartingHandSize: 1 + r.IntN(6), WinsNeeded: 1 + r.IntN(3), PenaltyDigits: r.IntN(4), TargetMin: 1, TargetMax: 1 + r.IntN(30),
		TurnSeconds: 10 * r.IntN(3), PauseSeconds: 3 * r.IntN(2), Operators: []expr.Operators{expr.AllOperators, expr.PlusMinus}[r.IntN(2)],
		ClearableTargets: seed%3 == 0,
	}}
	for range r.IntN(4) {
		setup.Bots = append(setup.Bots, []rules.Level{rules.Easy, rules.Medium, rules.Hard}[r.IntN(3)])
	}
	m := must(t)(s.Create(t.Context(), ann, setup)).Match
	seats := len(m.Players)
	for left := (seats*m.Options.WinsNeeded + 1) * rules.MaxRounds * 2 * seats; m.Status == rules.Active; left-- {
		if left == 0 {
			t.Fatalf("race %d does not end", seed)
		}
		mine := slices.DeleteFunc(m.ToMove(), func(seat int) bool { return !m.Plays(ann.Owner, seat) })
		switch roll := r.IntN(40); {
		case roll == 0:
			playing := m.Seats(func(p rules.Player) bool { return p.Bot == "" && !p.Resigned })
			must(t)(s.Resign(t.Context(), m.ID, ann, &playing[r.IntN(len(playing))], ""))
		case len(mine) == 0 || roll < 10 && (m.OnClock() || !m.BotAt.IsZero()):
			if wait := m.NextAt().Sub(clock.Now()); roll%4 == 1 {
				clock.Outage(wait)
			} else {
				clock.Advance(wait + time.Duration(r.IntN(2))*7*time.Second)
			}
			testkit.Eventually(t, "the deadline is applied", func() bool {
				equal(t, instance.Deadlines(t.Context()), nil)
				return must(t)(s.Read(t.Context(), m.ID, game.Caller{}, 0, 0)).Match.Version > m.Version
			})
		default:
			seat := mine[r.IntN(len(mine))]
			text := []string{"", "7*8", solver.Best(m.Players[seat].Hand, m.Target, 2+r.IntN(12), m.Options.Operators).Expression}[min(r.IntN(6), 2)]
			must(t)(s.Play(t.Context(), m.ID, ann, game.Guard{Game: &m.Game, Round: &m.Round, Seat: &seat}, text))
		}
		m = must(t)(s.Read(t.Context(), m.ID, game.Caller{}, 0, 0)).Match
	}
	return must(t)(s.Read(t.Context(), m.ID, game.Caller{}, 0, m.Version))
}

func TestRandomRacesEndAndKeepTheRules(t *testing.T) {
	t.Parallel()
	clock := &testkit.Clock{}
	instance := clock.StartApp(t, testkit.AnyDatabase(t).Open(t))
	seen := map[string]bool{}
	for seed := range uint64(60) {
		race := playRandomRace(t, instance, clock, seed)
		equal(t, testkit.Replay(race.Match, race.Events), nil)

		chance := rules.Seeded(race.Match.Seed)
		turns := map[[3]int]int{}
		var received, used [rules.MaxSeats][]int // in this game
		for _, event := range race.Events {
			seen[reflect.TypeOf(event.What).Name()] = true
			if deal, ok := event.What.(rules.GameStarted); ok {
				used = [rules.MaxSeats][]int{}
				copy(received[:], deal.Hands)
			}
			move, ok := event.What.(rules.Move)
			if !ok {
				continue
			}
			seen[string(move.Verdict)] = true
			turns[[3]int{move.Game, move.Round, move.Seat}]++
			if turns[[3]int{move.Game, move.Round, move.Seat}] > 1 {
				t.Fatalf("race %d: a second turn in a round: %+v", seed, move)
			}
			received[move.Seat], used[move.Seat] = slices.Concat(received[move.Seat], move.Drawn), append(used[move.Seat], move.Used...)
			for k, digit := range received[move.Seat] {
				equal(t, digit, chance.Digit(move.Game, 0, k+1))
			}
			equal(t, slices.Sorted(slices.Values(slices.Concat(move.Hand, used[move.Seat]))), slices.Sorted(slices.Values(received[move.Seat])))
		}
	}
	for _, wanted := range []string{"PauseStarted", "PlayerResigned", "ClockRestarted", "GameFinished", "timed_out", "skipped", "correct"} {
		equal(t, []any{wanted, seen[wanted]}, []any{wanted, true})
	}
}
