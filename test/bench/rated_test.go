package bench

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// BenchmarkRatedRaces has 2,000 users play two rated races each, from the queue to the rating.
// They poll four times a second while they wait, and play the best move as soon as they see a deal.
func BenchmarkRatedRaces(b *testing.B) {
	const users, races = 2000, 2
	server := testkit.StartServer(b, "DATABASE_URL="+testkit.StartCluster(b).URL, "RATE_LIMIT=0")
	time.Sleep(warmUp)
	pool, began := newSocketPool(b, address(server), 64), time.Now()
	racers := make([]racer, users)
	var all sync.WaitGroup
	for i := range racers {
		all.Go(func() {
			time.Sleep(time.Duration(i) * 5 * time.Millisecond)
			r := &racers[i]
			r.pool = pool
			r.token, _ = game.NewToken()
			r.ask("PUT /v1/me", `{"name":"Racer"}`, &wire.UserEntry{})
			for played := 1; played <= races && r.err == nil; played++ {
				r.race(played)
			}
		})
	}
	all.Wait()
	var toPair, toRate []float64
	moves := 0
	for _, r := range racers {
		ok(b, r.err)
		toPair, toRate, moves = append(toPair, r.toPair...), append(toRate, r.toRate...), moves+r.moves
	}
	report(b, map[string]float64{
		"races": float64(len(toRate)) / 2, "moves": float64(moves), "seconds": time.Since(began).Seconds(),
		"pairing-p50-ms": percentile(toPair, 50), "pairing-p99-ms": percentile(toPair, 99),
		"rating-p50-ms": percentile(toRate, 50), "rating-p99-ms": percentile(toRate, 99),
	})
}

// A racer stops at its first error.
type racer struct {
	pool  socketPool
	token string
	err   error

	moves          int
	toPair, toRate []float64 // in milliseconds
}

func (r *racer) ask(line, body string, into any) {
	if r.err == nil {
		r.err = r.pool.send(line, r.token, body, func(answer []byte) error { return json.Unmarshal(answer, into) })
	}
}

// until repeats a look until it sees what is waited for, for up to 15 seconds.
func (r *racer) until(seen func() bool) bool {
	for range 60 {
		if seen() || r.err != nil {
			return r.err == nil
		}
		time.Sleep(250 * time.Millisecond)
	}
	return false
}

func (r *racer) race(played int) {
	var place wire.QueuePlace
	queued := time.Now()
	if !r.until(func() bool { r.ask("PUT /v1/queue", "", &place); return place.Match != nil }) {
		r.ask("DELETE /v1/queue", "", &place)
		if place.Match == nil {
			return // the last user may be left with nobody to play
		}
	}
	m := *place.Match
	r.toPair = append(r.toPair, max(m.CreatedAt.Sub(queued), 0).Seconds()*1000)
	for path := "/v1/matches/" + m.ID.String(); m.Status == wire.StatusActive && r.err == nil; {
		if seat := m.YourSeats[0]; slices.Contains(m.ToMove, seat) {
			best := solver.Best(m.Players[seat].Hand, *m.Target, rules.MaxHand, expr.AllOperators)
			r.ask("POST "+path+"/expressions", fmt.Sprintf(`{"expression":%q,"game":%d,"round":%d}`, best.Expression, m.Game, m.Round), &struct{}{})
			if r.err == nil {
				r.moves++
			} else if strings.Contains(r.err.Error(), ": 409 ") {
				r.err = nil // beaten to it
			}
		} else {
			time.Sleep(250 * time.Millisecond)
			if m.Target == nil {
				time.Sleep(time.Until(*m.Deadline))
			}
		}
		m = wire.Match{}
		r.ask("GET "+path, "", &m)
	}
	var me wire.User
	if r.until(func() bool { r.ask("GET /v1/me", "", &me); return len(me.Recent) >= played }) {
		r.toRate = append(r.toRate, time.Since(m.UpdatedAt).Seconds()*1000)
	} else if r.err == nil {
		r.err = fmt.Errorf("match %s was never rated", m.ID)
	}
}
