package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
)

func randomOpening(r *rand.Rand) rules.Open {
	low := 1 + r.IntN(20)
	return rules.Open{Players: people(2 + r.IntN(7)), Options: rules.Options{
		Operators:        expr.AllOperators,
		StartingHandSize: 1 + r.IntN(12), WinsNeeded: 1 + r.IntN(3), PenaltyDigits: r.IntN(6),
		TargetMin: low, TargetMax: low + r.IntN(100-low), FinishRound: r.IntN(2) == 0, ClearableTargets: low%3 == 0,
	}}
}

// randomCommand plays well in skill turns out of ten, and otherwise anyhow.
func randomCommand(r *rand.Rand, s rules.State, skill int) rules.Command {
	hand := s.Players[s.Turn].Hand
	switch roll := r.IntN(1000); {
	case roll < 3:
		seats := s.Seats(func(p rules.Player) bool { return !p.Resigned })
		return rules.Resign{Seat: seats[r.IntN(len(seats))]}
	case roll < 50:
		return rules.TimeOut{}
	case roll < 50+95*skill:
		return rules.Play{Expression: solver.Best(hand, s.Target, 4, expr.AllOperators).Expression}
	case roll%3 == 0:
		return rules.Skip{}
	default:
		return rules.Play{Expression: fmt.Sprintf("%d%c%d", hand[0], "+-*/^"[r.IntN(5)], r.IntN(10))}
	}
}

// playOut plays a seeded match to its end, calling check after every command.
func playOut(t *testing.T, seed uint64, check func(*match)) {
	r := rand.New(rand.NewPCG(seed, 0))
	m := &match{t: t, chance: rules.Seeded(fmt.Sprint(seed))}
	m.do(randomOpening(r))
	check(m)
	seats, skill := len(m.Players), r.IntN(11)
	mostGames := seats*(m.Options.WinsNeeded-1) + 1
	for left := mostGames*rules.MaxRounds*seats + seats; m.Status == rules.Active; left-- {
		if left == 0 {
			t.Fatalf("match %d does not end", seed)
		}
		m.do(randomCommand(r, m.State, skill))
		check(m)
	}
}

func TestRandomPlayEndsAndConservesDigits(t *testing.T) {
	for seed := range uint64(100) {
		var used [rules.MaxSeats][]int // in this game
		playOut(t, seed, func(m *match) {
			for _, event := range m.events {
				if move, ok := event.(rules.Move); ok {
					used[move.Seat] = append(used[move.Seat], move.Used...)
				} else if _, dealt := event.(rules.GameStarted); dealt {
					used = [rules.MaxSeats][]int{}
				}
			}
			if m.Round%10 != 1 && m.Status == rules.Active {
				return // a digit that is lost or made stays so, and drawing them all again is slow
			}
			for seat, p := range m.Players {
				var received []int
				for k := range p.Received {
					received = append(received, m.chance.Digit(m.Game, seat, k+1))
				}
				has := slices.Concat(p.Hand, used[seat])
				slices.Sort(received)
				slices.Sort(has)
				if !slices.Equal(has, received) || len(p.Hand) > rules.MaxHand {
					t.Fatalf("match %d: seat %d received %v, but holds %v and used %v", seed, seat, received, p.Hand, used[seat])
				}
			}
		})
	}
}

func TestTheSameSeedAndMovesGiveTheSameMatch(t *testing.T) {
	for seed := range uint64(20) {
		// The first run is written down only at its end, and the second as it goes.
		// So they also differ if a command changes an earlier state or event in place.
		var first []match
		var second []string
		describe := func(m *match) string { return fmt.Sprint(m.State, m.events) }
		playOut(t, seed, func(m *match) { first = append(first, *m) })
		playOut(t, seed, func(m *match) { second = append(second, describe(m)) })
		equal(t, len(first), len(second))
		for i := range first {
			if got := describe(&first[i]); got != second[i] {
				t.Fatalf("match %d, step %d:\n%s\n%s", seed, i, got, second[i])
			}
		}
	}
}
