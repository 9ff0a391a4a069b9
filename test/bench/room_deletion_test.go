package bench

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// BenchmarkRoomDeletion times moves in other matches, one at a time: for three seconds, and
// then while a room with 5,000 finished matches is being deleted.
func BenchmarkRoomDeletion(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		server, sql := testkit.StartServer(b, append(db.Env(), "RATE_LIMIT=0")...), db.SQL(b)
		c := connect(b, server)
		token, _ := game.NewToken()
		host := testkit.Caller{HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}, URL: server.URL, Token: token}
		var created wire.RoomEntry
		ok(b, host.Call(b.Context(), "POST /v1/rooms", wire.CreateRoomRequest{Name: "League"}, &created))

		// The matches are casual ones with three rounds of bots' moves, which are then moved into the room.
		setup := wire.CreateMatchRequest{Players: []string{"Alan"}, Bots: slices.Repeat([]wire.BotLevel{"easy"}, 7), Rules: &wire.RulesRequest{WinsNeeded: new(9)}}
		inParallel(b, scaled(5000), func(int) error {
			var entry wire.Entry
			err := host.Call(b.Context(), "POST /v1/matches", setup, &entry)
			for _, route := range []string{"/skips", "/skips", "/skips", "/cancel"} {
				err = errors.Join(err, host.Call(b.Context(), "POST /v1/matches/"+entry.Match.ID.String()+route, nil, nil))
			}
			return err
		})
		db.Exec(b, fmt.Sprintf(`update matches set kind = 'room', room_id = '%s'`, created.Room.ID))
		matches := longMatches(b, c, 100)
		timeMoves := func(until func() bool) (millis []float64) {
			for n := 0; n == 0 || n%20 != 0 || !until(); n++ {
				began := time.Now()
				mover := testkit.Caller{HTTP: host.HTTP, URL: server.URL, Token: c.Token()}
				ok(b, mover.Call(b.Context(), "POST /v1/matches/"+matches[n%len(matches)].ID.String()+"/expressions", map[string]string{"expression": "7*8-4/2"}, nil))
				millis = append(millis, time.Since(began).Seconds()*1e3)
			}
			return millis
		}
		began := time.Now()
		before := timeMoves(func() bool { return time.Since(began) > 3*time.Second })

		began = time.Now()
		deleted := make(chan error, 1)
		go func() { deleted <- host.Call(b.Context(), "DELETE /v1/rooms/"+created.Room.ID.String(), nil, nil) }()
		during := timeMoves(func() bool {
			var rooms int
			ok(b, sql.QueryRowContext(b.Context(), `select count(*) from rooms`).Scan(&rooms))
			return rooms == 0
		})
		ok(b, <-deleted)
		report(b, map[string]float64{
			"deletion-s": time.Since(began).Seconds(), "p50-ratio": percentile(during, 50) / percentile(before, 50),
			"before-p99-ms": percentile(before, 99), "during-p99-ms": percentile(during, 99), "before-max-ms": slices.Max(before), "during-max-ms": slices.Max(during),
		})
	})
}
