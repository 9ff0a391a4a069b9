package bench

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// serveWithHistory stores matches in which a token met strangers and typed its name three times. One in ten is still in play.
func serveWithHistory(b *testing.B, db testkit.Database, matches int) (_ *testkit.Server, token string) {
	return serveFilled(b, db, func(c testkit.Caller) {
		token = c.Token
		inParallelOf(b, 64, matches, func(i int) error {
			host := withNewToken(c)
			var entry wire.Entry
			if err := host.Call(b.Context(), "POST /v1/matches", `{"players":["Alan"],"open_seats":1,"rules":{"race":true}}`, &entry); err != nil {
				return err
			}
			path := fmt.Sprint("POST /v1/matches/", entry.Match.ID)
			err := c.Call(b.Context(), "POST /v1/lobbies/"+*entry.Match.JoinCode+"/players", `{"name":"Zebedee"}`, nil)
			for n := 0; n < 6 && err == nil; n++ {
				err = []testkit.Caller{c, host}[n%2].Call(b.Context(), path+"/expressions", []string{`{"expression":"I am Zebedee"}`, `{"expression":"0"}`}[n%2], nil)
			}
			if err == nil && i%10 > 0 {
				err = host.Call(b.Context(), path+"/cancel", nil, nil)
			}
			return err
		})
	}), token
}

// BenchmarkErasure erases an account with 1,000 matches while a bystander plays. The bystander is
// timed for the first three seconds, when the job is busiest. The whole must take under a minute.
func BenchmarkErasure(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		server, token := serveWithHistory(b, db, scaled(1000))
		withBystander(b, server, 3*time.Second, func(context.Context) map[string]float64 {
			began := time.Now()
			if err := as(from(server, loadAddress), token).Call(b.Context(), "POST /v1/me/erasure", nil, nil); err != nil {
				b.Error(err)
			}
			secondsUntilNo := func(rows string) float64 {
				for countRows(b, db, rows) > 0 && time.Since(began) < time.Minute {
					time.Sleep(200 * time.Millisecond)
				}
				return time.Since(began).Seconds()
			}
			figures := map[string]float64{"first-pass-s": secondsUntilNo(`accounts where erasure_due = erased_at`), "whole-s": secondsUntilNo(`accounts`)}
			if figures["whole-s"] >= 60 {
				b.Error("the erasure took a minute or more")
			}
			return figures
		})
		if strings.Contains(db.Contents(b), "Zebedee") {
			b.Error("the name is still stored")
		}
	})
}

// BenchmarkExport compares how much a server grows while it sends 10,000 matches with how much it does for 1,000.
func BenchmarkExport(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		figures := map[string]float64{}
		for size, matches := range map[string]int{"1k": scaled(1000), "10k": scaled(10_000)} {
			server, token := serveWithHistory(b, empty(), matches)
			time.Sleep(warmUp)
			before := megabytes(b, server, "VmHWM")
			a, err := server.Caller(token).Send(b.Context(), "GET /v1/me/export", nil)
			ok(b, err)
			var export struct{ Matches []json.RawMessage }
			ok(b, a.Decode(&export))
			if len(export.Matches) != matches {
				b.Errorf("%d of %d matches were exported", len(export.Matches), matches)
			}
			figures[size+"-s"], figures[size+"-sent-MB"] = a.Took.Seconds(), float64(len(a.Body))/1e6
			figures[size+"-before-MB"], figures[size+"-peak-MB"] = before, megabytes(b, server, "VmHWM")
			server.Kill()
		}
		report(b, figures)
		if more := figures["10k-peak-MB"] - figures["1k-peak-MB"]; more > 10 {
			b.Errorf("the larger export took %.0f MB more", more)
		}
	})
}
