package bench

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/test/testkit"
)

// A filledStore is a store full of matches. Each owner has 100, of which half have
// finished, and half of the rest have a clock that is running.
type filledStore struct {
	*game.Service
	app *app.App
	ids []uuid.UUID
}

func (s *filledStore) owner(i int) rules.Owner {
	n := i % (len(s.ids) / 100)
	return rules.Owner{1, byte(n), byte(n >> 8)}
}

// kind is 0 for a match with a clock, 1 for one without, and 2 or 3 if it has finished.
func (s *filledStore) kind(i int) int { return i / (len(s.ids) / 100) % 4 }

func fillStore(b *testing.B, db testkit.Database, size int) *filledStore {
	s, store, clock := &filledStore{ids: make([]uuid.UUID, size)}, db.Open(b), &testkit.Clock{}
	start := func() {
		s.app = clock.StartApp(b, store)
		s.Service = s.app.Game
	}
	start()
	inParallel(b, size, func(i int) error {
		setup := game.Setup{Players: []string{"Alan", "Betty"}, Options: rules.Defaults()}
		if s.kind(i) == 0 {
			setup.Options.TurnSeconds = 86400
		}
		created, err := s.Create(b.Context(), game.Caller{Owner: s.owner(i)}, setup)
		if err != nil {
			return err
		}
		s.ids[i] = created.Match.ID
		if s.kind(i) >= 2 {
			_, err = s.Cancel(b.Context(), s.ids[i], game.Caller{Owner: s.owner(i)}, "")
		}
		return err
	})
	s.app.Stop()
	db.Exec(b, "vacuum")
	if db.URL != "" {
		db.Exec(b, "analyze")
	}
	start() // with an empty cache
	return s
}

// BenchmarkGrowth compares the median time of a call among 100,000 stored matches
// with that among 10,000. The calls alternate, one at a time, and each is for
// another match, so that the server's cache saves no read.
func BenchmarkGrowth(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		stores := []*filledStore{fillStore(b, empty(), 10_000), fillStore(b, empty(), 100_000)}
		compare(b, "move", stores, func(s *filledStore, i int) error {
			_, err := s.Play(b.Context(), s.ids[i], game.Caller{Owner: s.owner(i), Key: fmt.Sprint(i)}, game.Guard{}, "7*8-4/2")
			return err
		})
		compare(b, "read", stores, func(s *filledStore, i int) error {
			_, err := s.Read(b.Context(), s.ids[i], game.Caller{}, 0, 0)
			return err
		})
		compare(b, "listing", stores, func(s *filledStore, i int) error {
			_, err := s.List(b.Context(), game.MatchFilter{Owner: s.owner(i), Before: uuid.Max, Limit: 50})
			return err
		})
		compare(b, "deadline scan", stores, func(s *filledStore, _ int) error { return s.app.Deadlines(b.Context()) })
	})
}

// compare times a call on active matches, drawn at random and each only once.
func compare(b *testing.B, name string, stores []*filledStore, call func(s *filledStore, i int) error) {
	b.Run(name, func(b *testing.B) {
		var active [2][]int
		for n, s := range stores {
			for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(s.ids)) {
				if s.kind(i) < 2 {
					active[n] = append(active[n], i)
				}
			}
		}
		small, large := alternate(b, 2000, func(n, turn int) error { return call(stores[n], active[n][turn]) })
		report(b, map[string]float64{"10k-µs": small, "100k-µs": large, "ratio": large / small})
	})
}

// BenchmarkListingByStatus compares listing the few active matches of a token that has
// 50,000 finished ones with that of a token that has 5,000.
func BenchmarkListingByStatus(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		service := new(testkit.Clock).StartApp(b, db.Open(b)).Game
		finished := []int{5000, 50_000}
		for n, count := range finished {
			host := game.Caller{Owner: rules.Owner{byte(1 + n)}}
			inParallel(b, 5+count, func(i int) error {
				created, err := service.Create(b.Context(), host, game.Setup{Players: []string{"Alan", "Betty"}, Options: rules.Defaults()})
				if err == nil && i >= 5 {
					_, err = service.Cancel(b.Context(), created.Match.ID, host, "")
				}
				return err
			})
		}
		small, large := alternate(b, 500, func(n, _ int) error {
			_, err := service.List(b.Context(), game.MatchFilter{Owner: rules.Owner{byte(1 + n)}, Status: rules.Active, Before: uuid.Max, Limit: 50})
			return err
		})
		report(b, map[string]float64{"5k-µs": small, "50k-µs": large, "ratio": large / small})
	})
}

// alternate times call 0 and call 1 in turn, and returns their medians in microseconds.
func alternate(b *testing.B, turns int, call func(n, turn int) error) (first, second float64) {
	var micros [2][]float64
	for turn := range turns {
		for n := range micros {
			began := time.Now()
			ok(b, call(n, turn))
			micros[n] = append(micros[n], time.Since(began).Seconds()*1e6)
		}
	}
	return percentile(micros[0], 50), percentile(micros[1], 50)
}

// onBothStores runs a benchmark with a way to make empty databases of each kind, fully durable.
func onBothStores(b *testing.B, benchmark func(b *testing.B, empty func() testkit.Database)) {
	b.Run("postgres", func(b *testing.B) {
		cluster := testkit.StartCluster(b)
		benchmark(b, func() testkit.Database { return emptyDatabase(b, cluster) })
	})
	b.Run("sqlite", func(b *testing.B) {
		benchmark(b, func() testkit.Database { return testkit.Database{Dir: b.TempDir()} })
	})
}
