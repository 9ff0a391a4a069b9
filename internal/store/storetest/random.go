package storetest

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

// randomMatchesReadBack drives the real service through every kind of event.
func randomMatchesReadBack(f *fixture) {
	service := game.Start(game.Config{Store: f.Store, Log: slog.New(slog.DiscardHandler), Now: f.clock.Now})
	defer service.Stop()
	kinds := map[string]bool{}
	check := func(o game.Outcome, err error) *game.Match {
		f.Helper()
		f.ok(err)
		found := f.read(game.Query{ID: o.Match.ID, After: o.Events[0].Seq - 1, Limit: 1000})
		f.equal(found, game.Reading{Match: o.Match, Events: o.Events})
		return o.Match
	}
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 1))
		m := check(service.Create(f.Context(), game.Caller{Owner: ann}, randomSetup(r)))
		m = check(service.Join(f.Context(), m.JoinCode, bob, "Zoë \"\\ 👩‍👧"))
		m = check(service.Resign(f.Context(), m.ID, game.Caller{Owner: []rules.Owner{ann, bob}[seed%2]}, nil))
		m = check(service.Join(f.Context(), m.JoinCode, bob, "'); --"))
		m = check(service.StartEarly(f.Context(), m.ID, game.Caller{Owner: ann}))
		for step := 0; m.Status == rules.Active; step++ {
			f.clock.Advance(time.Millisecond)
			player := m.Players[m.Turn]
			caller := game.Caller{Owner: player.Owner}
			switch roll := r.IntN(20); {
			case step > 30:
				m = check(service.Cancel(f.Context(), m.ID, game.Caller{Owner: ann}))
			case roll == 0:
				m = check(service.Resign(f.Context(), m.ID, caller, &m.Turn))
			case roll < 4:
				m = f.runOut(service, m, time.Duration(r.IntN(2))*time.Minute)
			case roll < 9:
				m = check(service.Play(f.Context(), m.ID, caller, game.Guard{}, []string{"", "7 ÷ 2", "1/(\t"}[roll%3]))
			default:
				m = check(service.Play(f.Context(), m.ID, caller, game.Guard{}, solver.Best(player.Hand, m.Target, 4, expr.AllOperators).Expression))
			}
		}
		if next := check(service.Rematch(f.Context(), m.ID, bob)); next.Status != rules.Finished {
			check(service.Cancel(f.Context(), next.ID, game.Caller{Owner: bob}))
		}
		for _, event := range f.read(game.Query{ID: m.ID, Limit: 1 << 20}).Events {
			kinds[fmt.Sprintf("%T", event.What)] = true
		}
	}
	f.equal(len(kinds), 11)
}

func randomSetup(r *rand.Rand) game.Setup {
	return game.Setup{
		Players: []string{"Ann"}, Bots: []rules.Level{rules.Easy, rules.Hard, rules.Medium}[:1+r.IntN(3)], OpenSeats: 3,
		Seed: new(fmt.Sprint("ünï ", r.Int())),
		Options: rules.Options{
			StartingHandSize: 1 + r.IntN(8), WinsNeeded: 1 + r.IntN(4), PenaltyDigits: r.IntN(6), TargetMin: 1 + r.IntN(5),
			TargetMax: 9 + r.IntN(20), FinishRound: r.IntN(2) == 0, TurnSeconds: 5 + r.IntN(86395),
		},
	}
}

// runOut moves the clock past a match's deadline, and waits for what follows.
func (f *fixture) runOut(service *game.Service, m *game.Match, overdue time.Duration) *game.Match {
	f.clock.Advance(m.DueAt.Sub(f.clock.Now()) + overdue)
	for {
		f.ok(service.Sweep(f.Context()))
		if now := f.read(game.Query{ID: m.ID}).Match; now.Version > m.Version {
			return now
		}
	}
}
