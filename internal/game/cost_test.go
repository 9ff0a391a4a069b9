package game

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"digitduel/internal/game/rules"
	"digitduel/internal/refusal"
)

func TestAMatchThatIsLeftAloneStoresNoMoreThanWasPaidFor(t *testing.T) {
	t.Parallel()
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 3))
		setup := Setup{Players: []string{"A", "B"}[:1+r.IntN(2)], Seed: new(fmt.Sprint(seed)), Options: rules.Defaults()}
		o := &setup.Options
		o.Race, o.WinsNeeded, o.TurnSeconds, o.PauseSeconds = r.IntN(2) == 0, 1+r.IntN(9), 60*r.IntN(2), r.IntN(2)
		o.StartingHandSize, o.PenaltyDigits = 1+r.IntN(4), r.IntN(2)
		for range 1 + r.IntN(6) {
			setup.Bots = append(setup.Bots, []rules.Level{rules.Easy, rules.Medium, rules.Hard}[r.IntN(3)])
		}
		owner := rules.Owner{1}
		d, err := openMatch(setup.match(owner), rules.Open{Options: *o, Players: setup.seat(new(refusal.Faults), owner)}, time.Now())
		paid, stored := d.unattendedBytes(), 0
		for err == nil && d.Status != rules.Finished {
			d = newDraft(d.Match, d.NextAt())
			err = d.applyDeadlines(time.Time{})
			stored += d.change.Cost() + d.change.Before.unattendedBytes() - d.unattendedBytes()
		}
		if err != nil || stored > paid {
			t.Errorf("%+v stored %d bytes, and paid for %d: %v", setup, stored, paid, err)
		}
	}
}
