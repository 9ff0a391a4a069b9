package bench

import (
	"bytes"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"digitduel/internal/game/rules"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// BenchmarkReview times the review of the longest possible game: eight seats that skip
// through 100 rounds, with hands that grow to 40 digits and a target of up to 99.
func BenchmarkReview(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		server := testkit.StartServer(b, append(empty().Env(), "RATE_LIMIT=0")...)
		c := connect(b, server)
		entry, err := c.Create(b.Context(), wire.CreateMatchRequest{
			Players: strings.Fields("A B C D E F G H"), Rules: &wire.RulesRequest{TargetMax: new(99), PenaltyDigits: new(1)},
		})
		ok(b, err)
		send := func(method, route string) []byte {
			answer, err := server.Caller(c.Token()).Send(b.Context(), method+" /v1/matches/"+entry.Match.ID.String()+route, nil)
			ok(b, err)
			return answer.Body
		}
		for range rules.MaxSeats * rules.MaxRounds {
			send(http.MethodPost, "/skips")
		}
		time.Sleep(warmUp)

		var millis []float64
		for range 50 {
			began := time.Now()
			body := send(http.MethodGet, "/games/1")
			millis = append(millis, time.Since(began).Seconds()*1e3)
			if turns := bytes.Count(body, []byte(`"best"`)); turns != rules.MaxSeats*rules.MaxRounds {
				b.Fatalf("the review has %d turns", turns)
			}
		}
		report(b, map[string]float64{"p50-ms": percentile(millis, 50), "max-ms": slices.Max(millis)})
	})
}
