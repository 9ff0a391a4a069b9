package bench

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/test/testkit"
)

// A stock is a store full of matches. Each owner has 100, of which half have
// finished, and half of the rest have a clock that is running.
type stock struct {
	*game.Service
	ids []uuid.UUID
}

func (s *stock) owner(i int) rules.Owner {
	n := i % (len(s.ids) / 100)
	return rules.Owner{1, byte(n), byte(n >> 8)}
}

// kind is 0 for a match with a clock, 1 for one without, and 2 or 3 if it has finished.
func (s *stock) kind(i int) int { return i / (len(s.ids) / 100) % 4 }

func newStock(b *testing.B, db testkit.Database, size int) *stock {
	config := game.Config{Store: db.Open(b), Log: slog.New(slog.DiscardHandler)}
	s := &stock{Service: game.Start(config), ids: make([]uuid.UUID, size)}
	inParallel(b, size, func(i int) error {
		setup := game.Setup{Players: []string{"Alan", "Betty"}, Options: rules.Defaults()}
		if s.kind(i) == 0 {
			setup.Options.TurnSeconds = 86400
		}
		created, err := s.Create(b.Context(), game.Caller{Owner: s.owner(i)}, setup)
		if err != nil {
			return err
		}
		if s.ids[i] = created.Match.ID; s.kind(i) >= 2 {
			_, err = s.Cancel(b.Context(), s.ids[i], game.Caller{Owner: s.owner(i)})
		}
		return err
	})
	s.Stop()
	db.Exec(b, "vacuum")
	if db.URL != "" {
		db.Exec(b, "analyze")
	}
	s.Service = game.Start(config) // with an empty cache
	b.Cleanup(s.Stop)
	return s
}

// BenchmarkGrowth compares the median time of a call among 100,000 stored matches
// with that among 10,000. The calls alternate, one at a time, and each is for
// another match, so that the server's cache saves no read.
func BenchmarkGrowth(b *testing.B) {
	for _, store := range []string{"postgres", "sqlite"} {
		b.Run(store, func(b *testing.B) {
			empty := func() testkit.Database { return testkit.Database{Dir: b.TempDir()} }
			if store == "postgres" {
				cluster := testkit.StartCluster(b)
				empty = func() testkit.Database { return emptyDatabase(b, cluster) }
			}
			stocks := []*stock{newStock(b, empty(), 10_000), newStock(b, empty(), 100_000)}
			compare(b, "move", stocks, func(s *stock, i int) error {
				_, err := s.Play(b.Context(), s.ids[i], game.Caller{Owner: s.owner(i), Key: fmt.Sprint(i)}, game.Guard{}, "7*8-4/2")
				return err
			})
			compare(b, "read", stocks, func(s *stock, i int) error {
				_, err := s.Read(b.Context(), s.ids[i], 0, 0)
				return err
			})
			compare(b, "listing", stocks, func(s *stock, i int) error {
				_, err := s.List(b.Context(), game.Listing{Owner: s.owner(i), Before: uuid.Max, Limit: 50})
				return err
			})
			compare(b, "deadline scan", stocks, func(s *stock, _ int) error { return s.Sweep(b.Context()) })
		})
	}
}

// compare times a call on active matches, drawn at random and each only once.
func compare(b *testing.B, name string, stocks []*stock, call func(s *stock, i int) error) {
	b.Run(name, func(b *testing.B) {
		var active [2][]int
		var micros [2][]float64
		for n, s := range stocks {
			for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(s.ids)) {
				if s.kind(i) < 2 {
					active[n] = append(active[n], i)
				}
			}
		}
		for turn := range 2000 {
			for n, s := range stocks {
				began := time.Now()
				ok(b, call(s, active[n][turn]))
				micros[n] = append(micros[n], time.Since(began).Seconds()*1e6)
			}
		}
		small, large := percentile(micros[0], 50), percentile(micros[1], 50)
		report(b, map[string]float64{"10k-µs": small, "100k-µs": large, "ratio": large / small})
	})
}
