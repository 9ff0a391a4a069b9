package bench

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// scaled is a tenth of a size with -short, which is for seeing that a benchmark works.
func scaled(size int) int {
	if testing.Short() {
		return size / 10
	}
	return size
}

type storedUser struct {
	id    uuid.UUID
	token string
	owner rules.Owner
}

// fillUsers stores users with ratings from 1000 to 2000, who last played in the 60 days
// before now. So half are off the leaderboard, but not yet out of its index.
func fillUsers(b *testing.B, db testkit.Database, size int, now time.Time) []storedUser {
	users, rows, random := make([]storedUser, size), make([]string, size), rand.New(rand.NewPCG(1, 1))
	hash := `x'%x'`
	if db.URL != "" {
		hash = `'\x%x'`
	}
	for i := range users {
		u := &users[i]
		u.id = uuid.Must(uuid.NewV7())
		u.token, u.owner = game.NewToken()
		played := now.Add(-time.Duration(random.Int64N(int64(60 * 24 * time.Hour)))).UTC().Format("2006-01-02T15:04:05.000Z")
		rows[i] = fmt.Sprintf(`('%s', 'User %d', `+hash+`, %f, 80, 0.06, %d, %d, true, '%s', '%[7]s')`,
			u.id, i, u.owner[:], 1000+1000*random.Float64(), 5+random.IntN(20), random.IntN(100_000), played)
	}
	sql := db.SQL(b)
	for chunk := range slices.Chunk(rows, 5000) {
		_, err := sql.ExecContext(b.Context(), `insert into users (id, name, token_hash, rating, deviation, volatility, wins, losses, listed, played_at, created_at)
			values `+strings.Join(chunk, ","))
		ok(b, err)
	}
	return users
}

// BenchmarkUsers compares the median time of a call among 100,000 users with that among
// 10,000. Each has five rated matches, and has won today's challenge and yesterday's.
func BenchmarkUsers(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		var apps [2]*app.App
		var users [2][]storedUser
		for n, size := range []int{scaled(10_000), scaled(100_000)} {
			db, clock := empty(), &testkit.Clock{}
			store := db.Open(b)
			users[n] = fillUsers(b, db, size, clock.Now())
			db.Exec(b, fmt.Sprintf(`
				insert into rating_changes select id, n, id, played_at, 'win', rating, rating
				from users, (select 1 as n union select 2 union select 3 union select 4 union select 5) numbers order by id, n;
				insert into days values ('2030-03-03', 'a', %d), ('2030-03-04', 'b', %[1]d);
				insert into attempts select id, day, id, wins, losses, played_at from users, days`, size))
			if db.URL != "" {
				db.Exec(b, "vacuum analyze")
			}
			apps[n] = clock.StartApp(b, store)
		}
		compare := func(name string, turns int, limit float64, call func(*app.App, storedUser) error) {
			b.Run(name, func(b *testing.B) {
				small, large := alternate(b, turns, func(n, _ int) error { return call(apps[n], users[n][rand.IntN(len(users[n]))]) })
				report(b, map[string]float64{"10k-µs": small, "100k-µs": large, "ratio": large / small})
				if limit > 0 && large > limit*small {
					b.Errorf("the ratio is %.2f, and must be at most %.1f", large/small, limit)
				}
			})
		}
		compare("leaderboard", 500, 1.5, func(a *app.App, _ storedUser) error {
			leaders, err := a.Users.Leaderboard(b.Context(), 50)
			return counted(len(leaders), 50, err)
		})
		compare("profile", 500, 1.5, func(a *app.App, u storedUser) error {
			p, err := a.Users.Profile(b.Context(), u.id)
			return counted(len(p.Recent)+p.DailyStreak, 7, err)
		})
		page := func(a *app.App, u storedUser) error {
			r, err := a.Daily.Ranking(b.Context(), u.owner, "", 50)
			return counted(len(r.Leaders), 50, err)
		}
		compare("daily page", 500, 1.5, func(a *app.App, _ storedUser) error { return page(a, storedUser{}) })
		compare("daily page with own rank", 100, 0, page)
	})
}

func counted(got, want int, err error) error {
	if err == nil && got != want {
		return fmt.Errorf("got %d items, want %d", got, want)
	}
	return err
}

// BenchmarkPairing has 5,000 users ask for a ticket at once, over 256 connections, and
// renew it every three seconds. It times from the first request until the last match is stored.
func BenchmarkPairing(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		server := testkit.StartServer(b, append(db.Env(), "RATE_LIMIT=0", "LOG_LEVEL=warn")...)
		users, sql := fillUsers(b, db, scaled(5000), time.Now()), db.SQL(b)
		pool := &http.Client{Transport: &http.Transport{MaxConnsPerHost: 256, MaxIdleConnsPerHost: 256}}
		time.Sleep(warmUp)

		var waiting sync.WaitGroup
		began := time.Now()
		for _, u := range users {
			waiting.Go(func() {
				c := testkit.Caller{HTTP: pool, URL: server.URL, Token: u.token}
				for place := (wire.QueuePlace{}); !b.Failed(); time.Sleep(3 * time.Second) {
					if err := c.Call(b.Context(), "PUT /v1/queue", nil, &place); err != nil {
						b.Error(err)
					} else if place.Match != nil {
						return
					}
				}
			})
		}
		for matches := 0; matches < len(users)/2 && !b.Failed(); time.Sleep(50 * time.Millisecond) {
			ok(b, sql.QueryRowContext(b.Context(), `select count(*) from matches`).Scan(&matches))
		}
		took := time.Since(began)
		waiting.Wait()
		report(b, map[string]float64{"seconds": took.Seconds()})
		if took > 10*time.Second {
			b.Errorf("pairing took %s, and must take at most ten seconds", took)
		}
	})
}
