package bench

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

const (
	sevenBots   = `"bots":["hard","hard","hard","hard","hard","hard","hard"]`
	longestRace = `{"players":["Alan"],` + sevenBots + `,"rules":{"race":true,"wins_needed":9,"starting_hand_size":12}}`
)

// BenchmarkCostOfBotRaces has one address ask for the longest race 90 times a second, and never move.
// Meanwhile 200 pupils at another each start a race against a bot at once.
func BenchmarkCostOfBotRaces(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		server := testkit.StartServer(b, empty().Env()...)
		withBystander(b, server, 20*time.Second, func(ctx context.Context) map[string]float64 {
			c, school := from(server, loadAddress), as(from(server, loadAddress+1), "")
			var pupils sync.WaitGroup
			defer pupils.Wait()
			for range 200 {
				pupils.Go(func() {
					if err := school.Call(ctx, "POST /v1/matches", `{"players":["Alan"],"bots":["hard"],"rules":{"race":true,"turn_seconds":60,"pause_seconds":3}}`, nil); err != nil {
						b.Error(err)
					}
				})
			}
			return repeat(ctx, b, 90, func() error { return c.Call(ctx, "POST /v1/matches", longestRace, nil) })
		})
	})
}

// BenchmarkStorage has one address use up a minute's limits in each of the costliest ways, and then lets every
// match run to its end on a faster clock. The database may grow by 30 MB.
func BenchmarkStorage(b *testing.B) {
	create := func(body string) func(testkit.Caller) error {
		return func(c testkit.Caller) error { return c.Call(b.Context(), "POST /v1/matches", body, nil) }
	}
	var longNames []string
	for i := range 8 {
		longNames = append(longNames, fmt.Sprintf(`"%d%s"`, i, strings.Repeat("𠀀", 31)))
	}
	ways := []struct {
		name  string
		least int64 // of them that must be allowed
		do    func(testkit.Caller) error
	}{
		{"plain", 6000, create(`{"players":["Alan","Betty"]}`)},
		{"races", 1, create(longestRace)},
		{"short races", 200, create(`{"players":["Alan"],"bots":["hard"],"rules":{"race":true,"turn_seconds":60,"pause_seconds":3}}`)},
		{"clocks", 1, create(`{"players":[` + strings.Join(longNames, ",") + `],"rules":{"turn_seconds":60,"starting_hand_size":12,"penalty_digits":5}}`)},
		{"long moves", 1, func(c testkit.Caller) error { return playLongMoves(b.Context(), c) }},
		{"daily", 1, func(c testkit.Caller) error { return asNewUser(b.Context(), c, "POST /v1/daily") }},
		{"queue", 1, func(c testkit.Caller) error { return asNewUser(b.Context(), c, "PUT /v1/queue") }},
		{"tokens", 6000, func(c testkit.Caller) error {
			return withNewToken(c).Call(b.Context(), "POST /v1/me/tokens", wire.TokenRequest{Label: &longestName}, nil)
		}},
		{"groups", 6000, func(c testkit.Caller) error {
			return withNewToken(c).Call(b.Context(), "POST /v1/groups", wire.CreateGroupRequest{Name: longestName}, nil)
		}},
		{"members", 1, func(c testkit.Caller) error { return fillGroup(b.Context(), c, 100, 0) }},
		{"group matches", 1, func(c testkit.Caller) error { return fillGroup(b.Context(), c, 8, 25) }},
		{"homework", 1, func(c testkit.Caller) error { return playInClass(b.Context(), c, true) }},
		{"lessons", 1, func(c testkit.Caller) error { return playInClass(b.Context(), c, false) }},
		{"erasures", 6000, func(c testkit.Caller) error {
			return withNewToken(c).Call(b.Context(), "POST /v1/me/erasure", nil, nil)
		}},
	}
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		for _, way := range ways {
			b.Run(way.name, func(b *testing.B) {
				db := empty()
				server := testkit.StartServer(b, db.Env()...)
				before, c := storedMegabytes(b, db), from(server, loadAddress)
				var done atomic.Int64
				inParallel(b, 16, func(int) error { return untilLimited(&done, func() error { return way.do(c) }) })
				time.Sleep(time.Second) // for the last pairs
				server.Stop()
				runOut(b, db)
				grown := storedMegabytes(b, db) - before
				report(b, map[string]float64{"times": float64(done.Load()), "MB": grown})
				if grown > 30 || done.Load() < way.least {
					b.Errorf("%d were allowed, and stored %.1f MB", done.Load(), grown)
				}
			})
		}
	})
}

func untilLimited(done *atomic.Int64, do func() error) error {
	for {
		err := do()
		refused, _ := errors.AsType[testkit.Refusal](err)
		if refused.Status == http.StatusTooManyRequests {
			return nil
		} else if err != nil {
			return err
		}
		done.Add(1)
	}
}

func playLongMoves(ctx context.Context, c testkit.Caller) error {
	var entry wire.Entry
	err := c.Call(ctx, "POST /v1/matches", `{"players":["Alan","Betty"]}`, &entry)
	for i := 0; i < 100 && err == nil; i++ {
		err = c.Call(ctx, fmt.Sprint("POST /v1/matches/", entry.Match.ID, "/expressions"), wire.ExpressionRequest{Expression: new("1" + strings.Repeat("\v", 499))}, nil)
	}
	return err
}

func asNewUser(ctx context.Context, c testkit.Caller, line string) error {
	c = withNewToken(c)
	if err := c.Call(ctx, "PUT /v1/me", `{"name":"Alan"}`, nil); err != nil {
		return err
	}
	return c.Call(ctx, line, nil, nil)
}

var longestName = strings.Repeat("𠀀", 64)

// longestID is random, or Postgres would compress it.
func longestID() []rune {
	id := make([]rune, 128)
	for n := range id {
		id[n] = '𠀀' + rand.Int32N(40_000)
	}
	return id
}

// playInClass has the members of a group's room take five matches each. They leave the last to its clock.
func playInClass(ctx context.Context, c testkit.Caller, solo bool) error {
	r, err := openClassRoom(ctx, withNewToken(c), 12, fmt.Sprintf(`"solo":%t,"rules":{"turn_seconds":60,"starting_hand_size":12,"penalty_digits":5}`, solo))
	for left := 5; left > 0 && err == nil; left-- {
		var matches [12]string
		for i := 0; slices.Contains(matches[:], "") && err == nil; i = (i + 1) % len(matches) {
			matches[i], err = r.takeMatch(ctx, as(c, r.members[i]))
			if i == len(matches)-1 && !solo {
				time.Sleep(300 * time.Millisecond) // for the pairing
			}
		}
		for i := 0; i < len(matches) && left > 1 && err == nil; i++ {
			if slices.Index(matches[:], matches[i]) == i {
				err = as(c, r.members[i]).Call(ctx, "POST "+matches[i]+"/resignations", nil, nil)
			}
		}
	}
	return err
}

// fillGroup makes a group whose members have the longest ids and names, and matches of them all.
func fillGroup(ctx context.Context, c testkit.Caller, members, matches int) error {
	c = withNewToken(c)
	path, err := newGroup(ctx, c)
	var setup wire.GroupMatchRequest
	for i := 0; i < members && err == nil; i++ {
		id := longestID()
		setup.Members = append(setup.Members, string(id))
		err = c.Call(ctx, "PUT "+path+"/members/"+string(id), wire.GroupMemberRequest{Name: string(id[:64])}, nil)
	}
	for i := 0; i < matches && err == nil; i++ {
		err = c.Call(ctx, "POST "+path+"/matches", setup, nil)
	}
	return err
}

// runOut applies every deadline that the stored matches will ever have.
func runOut(b *testing.B, db testkit.Database) {
	clock, store := &testkit.Clock{}, db.Open(b)
	instance := clock.StartApp(b, store)
	defer instance.Stop()
	anyDue := func() bool {
		due, err := store.Due(b.Context(), clock.Now(), 1)
		ok(b, err)
		return len(due) > 0
	}
	for anyDue() {
		for anyDue() {
			ok(b, instance.Deadlines(b.Context()))
		}
		clock.Advance(31 * 24 * time.Hour)
	}
	testkit.Eventually(b, "the results have counted", func() bool { return countRows(b, db, "results") == 0 })
}

func storedMegabytes(b *testing.B, db testkit.Database) float64 {
	query := `select page_count * page_size from pragma_page_count, pragma_page_size`
	if db.URL != "" {
		query = `select pg_database_size(current_database())`
	}
	var bytes float64
	ok(b, db.SQL(b).QueryRowContext(b.Context(), query).Scan(&bytes))
	return bytes / 1e6
}
