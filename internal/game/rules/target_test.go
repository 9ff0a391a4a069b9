package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/refusal"
)

// sumsOf is a brute force for plus and minus. It notes each sum that the digits add to one so far, by how many are used.
func sumsOf(digits []int, sum, used int, found map[[2]int]bool) {
	found[[2]int{sum, used}] = true
	for i := 0; i < len(digits) && used < 6; i++ {
		if i == 0 || digits[i] != digits[i-1] {
			sumsOf(digits[i+1:], sum+digits[i], used+1, found)
			sumsOf(digits[i+1:], sum-digits[i], used+1, found)
		}
	}
}

// mostDigits returns how many digits of a hand, up to six, can make each target. With all four
// operators it asks the solver's search, which the solver's own tests compare with a brute force.
func mostDigits(hand []int, o rules.Options) map[int]int {
	most, sums := map[int]int{}, map[[2]int]bool{}
	if o.Operators == expr.PlusMinus {
		sumsOf(slices.Sorted(slices.Values(hand)), 0, 0, sums)
		for made := range sums {
			most[made[0]] = max(most[made[0]], made[1])
		}
		return most
	}
	for target := o.TargetMin; target <= o.TargetMax; target++ {
		most[target] = len(solver.Best(hand, target, 6, o.Operators).Used)
	}
	return most
}

// candidates returns those of the round that has just begun, and which of the three rules gave them.
func candidates(s rules.State) (_ []int, rule int) {
	var byRule [3][]int
	for _, p := range s.Players {
		if p.Resigned {
			continue
		}
		most := mostDigits(p.Hand, s.Options)
		for target := s.Options.TargetMin; target <= s.Options.TargetMax; target++ {
			for rule, fits := range []bool{most[target] == len(p.Hand), most[target] > 0, true} {
				if fits {
					byRule[rule] = append(byRule[rule], target)
				}
			}
		}
	}
	rule = slices.IndexFunc(byRule[:], func(targets []int) bool { return targets != nil })
	slices.Sort(byRule[rule])
	return slices.Compact(byRule[rule]), rule
}

// playRounds plays a seeded match for a while, and calls check as each round begins.
func playRounds(t *testing.T, seed uint64, clearable bool, check func(_ rules.State, draw uint64)) {
	r, chance := rand.New(rand.NewPCG(seed, 24)), rules.Seeded(fmt.Sprint(seed))
	low := 1 + r.IntN([]int{9, 80}[seed/4%2])
	m := &match{t: t, chance: chance}
	m.do(rules.Open{Players: people(2 + r.IntN(3)), Options: rules.Options{
		ClearableTargets: clearable, Race: seed%2 == 0, Operators: []expr.Operators{expr.AllOperators, expr.PlusMinus}[seed/2%2],
		StartingHandSize: 1 + r.IntN(7), WinsNeeded: 2, PenaltyDigits: r.IntN(2), TargetMin: low, TargetMax: low + r.IntN(20),
	}})
	for moves := 0; moves < 25 && m.Status == rules.Active; moves++ {
		if _, began := m.events[len(m.events)-1].(rules.RoundStarted); began {
			check(m.State, chance.Draw("target", m.Game, m.Round))
		}
		seat := m.ToMove()[r.IntN(len(m.ToMove()))]
		if roll := r.IntN(20); roll == 0 {
			m.do(rules.Resign{Seat: seat})
		} else if roll < 10 {
			m.do(rules.As{Seat: seat, Move: rules.Skip{}})
		} else {
			m.do(rules.As{Seat: seat, Move: rules.Play{Expression: solver.Best(m.Players[seat].Hand, m.Target, 1+r.IntN(6), m.Options.Operators).Expression}})
		}
	}
}

func TestAClearableTargetIsDrawnFromItsCandidates(t *testing.T) {
	t.Parallel()
	seen := map[string]bool{}
	for seed := range uint64(160) {
		playRounds(t, seed, true, func(s rules.State, draw uint64) {
			targets, rule := candidates(s)
			if want := targets[draw%uint64(len(targets))]; s.Target != want {
				t.Fatalf("match %d: the target is %d, want %d of %v, in %+v", seed, s.Target, want, targets, s)
			}
			seen[fmt.Sprint(rule, s.Options.Race, s.Options.Operators)] = true
		})
	}
	equal(t, len(seen), 3*2*2) // each rule, in races and in turns, with each set of operators
}

func TestWithoutClearableTargetsTheHandsHaveNoPartInTheTarget(t *testing.T) {
	t.Parallel()
	for seed := range uint64(80) {
		playRounds(t, seed, false, func(s rules.State, draw uint64) {
			equal(t, s.Target, s.Options.TargetMin+int(draw%uint64(s.Options.TargetMax-s.Options.TargetMin+1)))
		})
	}
}

func TestClearableTargetsWouldGiveAwayHiddenHands(t *testing.T) {
	var faults refusal.Faults
	options(func(o *rules.Options) { o.ClearableTargets, o.HiddenHands = true, true }).Check(&faults)
	equal(t, len(faults), 1)
	equal(t, faults[0].Field, "rules.clearable_targets")
}

// BenchmarkClearableTargets times the move that ends a round of eight seats with targets up to 99, with the option and
// without. Each hand is compared with every short one, and those of 40 digits hold the most of them.
func BenchmarkClearableTargets(b *testing.B) {
	for _, size := range []int{2, 6, rules.MaxHand} {
		for _, clearable := range []bool{false, true} {
			b.Run(fmt.Sprintf("digits=%d/clearable=%t", size, clearable), func(b *testing.B) {
				chance := rules.Seeded("seed")
				s, _, err := rules.Apply(rules.State{}, chance, rules.Open{Players: people(rules.MaxSeats), Options: options(func(o *rules.Options) {
					o.ClearableTargets, o.StartingHandSize, o.PenaltyDigits, o.TargetMax = clearable, size, 0, 99
				})})
				for _, command := range append([]rules.Command{rules.Deal{}}, slices.Repeat([]rules.Command{rules.Skip{}}, rules.MaxSeats-1)...) {
					if err == nil {
						s, _, err = rules.Apply(s, chance, command)
					}
				}
				for b.Loop() {
					if next, _, _ := rules.Apply(s, chance, rules.Skip{}); err != nil || next.Round != 2 {
						b.Fatalf("no round began: %v", err)
					}
				}
			})
		}
	}
}
