package bench

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// BenchmarkCostOfTokenStreams follows a token that has just created 20,000 matches: by reconnecting 90
// times a second, and then with 400 streams while it moves in any of them 20 times a second. Their
// first messages come to 120 MB, which one address is sent in half a minute.
func BenchmarkCostOfTokenStreams(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		var token string
		paths := make([]string, scaled(20000))
		server := serveFilled(b, empty(), func(c testkit.Caller) {
			token = c.Token
			inParallel(b, len(paths), func(i int) error {
				var entry wire.Entry
				err := c.Call(b.Context(), "POST /v1/matches", `{"players":["Alan","Betty"]}`, &entry)
				paths[i] = fmt.Sprint("/v1/matches/", entry.Match.ID)
				return err
			})
		})
		b.Run("reconnecting", func(b *testing.B) {
			c := as(from(server, loadAddress), token)
			withBystander(b, server, 15*time.Second, func(ctx context.Context) map[string]float64 {
				return repeat(ctx, b, 90, func() error {
					messages := 0
					return c.Follow(ctx, "/v1/me/stream", func([]byte) bool {
						messages++
						return messages < game.MaxPage
					})
				})
			})
		})
		b.Run("open", func(b *testing.B) {
			c := as(from(server, loadAddress+1), token)
			withBystander(b, server, 35*time.Second, func(ctx context.Context) map[string]float64 {
				var readers sync.WaitGroup
				var open atomic.Int64
				for range 400 {
					readers.Go(func() {
						for ctx.Err() == nil { // again after a 503, as a client would
							stream, err := openRaw(ctx, c, "/v1/me/stream")
							if err == nil {
								open.Add(1)
								_, _ = io.Copy(io.Discard, stream)
								return
							}
							time.Sleep(time.Second)
						}
					})
				}
				repeat(ctx, b, 20, func() error { return c.Call(ctx, "POST "+paths[rand.N(len(paths))]+"/skips", nil, nil) })
				readers.Wait()
				if open.Load() < 400 {
					b.Errorf("only %d streams were opened", open.Load())
				}
				return nil
			})
		})
	})
}
