package bench

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// BenchmarkMadeUpTokens sends 1,200,000 requests that each have a new token and read nothing else, with no limit on
// the address. The server's memory must stop growing, and each read of the database must serve several.
func BenchmarkMadeUpTokens(b *testing.B) {
	db := emptyDatabase(b, testkit.StartCluster(b))
	server := testkit.StartServer(b, "DATABASE_URL="+db.URL, "RATE_LIMIT=0")
	time.Sleep(warmUp)
	const sockets = 64
	pool, half := newSocketPool(b, address(server), sockets), scaled(600_000)
	flood := func() (peak float64) {
		inParallelOf(b, sockets, half, func(int) error {
			token, _ := game.NewToken()
			s := <-pool
			defer func() { pool <- s }()
			if answer, err := s.send("GET /v1/matches/none", token, ""); !bytes.Contains(answer, []byte("not_found")) {
				return fmt.Errorf("a request was not answered 404: %w", err)
			}
			return nil
		})
		return megabytes(b, server, "VmHWM")
	}
	idle, began := megabytes(b, server, "VmHWM"), time.Now()
	first, second := flood(), flood()
	seconds := time.Since(began).Seconds()
	server.Stop() // whereupon its connections report what they did
	time.Sleep(time.Second)
	var reads float64
	ok(b, db.SQL(b).QueryRow(`select xact_commit from pg_stat_database where datname = current_database()`).Scan(&reads))
	requests := float64(2 * half)
	report(b, map[string]float64{
		"idle-MB": idle, "halfway-MB": first, "peak-MB": second, "requests/s": requests / seconds, "reads/s": reads / seconds, "requests/read": requests / reads,
	})
	if second > 1.15*first || requests < 2*reads {
		b.Errorf("the server grew from %.0f to %.0f MB, and made %.0f reads for %.0f requests", first, second, reads, requests)
	}
}

// BenchmarkWithdrawal withdraws tokens at one instance, and times how long another goes on serving each and its stream.
func BenchmarkWithdrawal(b *testing.B) {
	db := emptyDatabase(b, testkit.StartCluster(b))
	one, other := testkit.StartServer(b, "DATABASE_URL="+db.URL), testkit.StartServer(b, "DATABASE_URL="+db.URL)
	millis := make([]float64, 160)
	inParallel(b, len(millis), func(i int) error {
		time.Sleep(time.Duration(i%16) * 31 * time.Millisecond) // or all would fall at the same point of the poll's period
		c := withNewToken(other.Caller(""))
		opened, err := c.Send(b.Context(), "GET /v1/me/stream", nil)
		if err != nil || opened.Stream == nil {
			return fmt.Errorf("opening a stream: %s, %w", opened, err)
		}
		defer opened.Stream.Close()
		began := time.Now()
		if err := one.Caller(c.Token).Call(b.Context(), "DELETE /v1/me/tokens/current", nil, nil); err != nil {
			return err
		}
		_, _ = opened.Stream.Next() // it has no message, so this waits for its end
		a, err := c.Send(b.Context(), "GET /v1/matches", nil)
		millis[i] = time.Since(began).Seconds() * 1e3
		if a.Problem().Code != "unauthorized" {
			return fmt.Errorf("after its stream closed, the token got %s, %w", a, err)
		}
		return nil
	})
	report(b, map[string]float64{"p50-ms": percentile(millis, 50), "max-ms": slices.Max(millis)})
	if slices.Max(millis) > 2000 {
		b.Errorf("a token lasted %.0f ms", slices.Max(millis))
	}
}

// BenchmarkCostOfAccounts has one address do each of the things that leave work for a job or take a shared lock, as often as it may.
func BenchmarkCostOfAccounts(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		db := empty()
		server := testkit.StartServer(b, db.Env()...)
		host := from(server, loadAddress)
		path, err := newGroup(b.Context(), host)
		ok(b, err)
		var member wire.GroupMember
		ok(b, host.Call(b.Context(), "PUT "+path+"/members/a", `{"name":"Ada"}`, nil))
		ok(b, host.Call(b.Context(), "POST "+path+"/members/a/code", nil, &member))
		for i, load := range []struct {
			name      string
			perSecond time.Duration
			do        func(context.Context, testkit.Caller) error
		}{
			{"sign-ins", 90, func(ctx context.Context, c testkit.Caller) error {
				return c.Call(ctx, "POST /v1/sign-ins", wire.SignInRequest{Code: *member.Code}, nil)
			}},
			{"erasures", 90, func(ctx context.Context, c testkit.Caller) error { return c.Call(ctx, "POST /v1/me/erasure", nil, nil) }},
			{"groups deleted", 45, func(ctx context.Context, c testkit.Caller) error {
				path, err := newGroup(ctx, c)
				if err != nil {
					return err
				}
				return c.Call(ctx, "DELETE "+path, nil, nil)
			}},
		} {
			b.Run(load.name, func(b *testing.B) {
				c := from(server, loadAddress+1+i)
				withBystander(b, server, 20*time.Second, func(ctx context.Context) map[string]float64 {
					figures := repeat(ctx, b, load.perSecond, func() error { return load.do(ctx, withNewToken(c)) })
					figures["pending"] = float64(countRows(b, db, `accounts where erased_at is not null`) + countRows(b, db, `groups where deleted_at is not null`))
					return figures
				})
			})
		}
	})
}
