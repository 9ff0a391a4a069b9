package bench

import (
	"errors"
	"fmt"
	"iter"
	"testing"
	"time"

	"digitduel/test/testkit"
)

// BenchmarkLatency times lone moves on one instance: until each is answered, and
// until it comes out of a stream on another instance.
func BenchmarkLatency(b *testing.B) {
	env := []string{"DATABASE_URL=" + testkit.StartCluster(b).URL, "RATE_LIMIT=0"}
	mover, watcher := connect(b, testkit.StartServer(b, env...)), connect(b, testkit.StartServer(b, env...))
	match := longMatches(b, mover, 1)[0]
	next, stop := iter.Pull2(watcher.Follow(b.Context(), match.ID, match.Version))
	defer stop()
	_, err, _ := next()
	ok(b, err)
	time.Sleep(warmUp)

	for name, gap := range map[string]time.Duration{"a move every 25 ms": 25 * time.Millisecond, "back to back": 0} {
		b.Run(name, func(b *testing.B) {
			var answered, streamed []float64
			for range 300 {
				time.Sleep(gap)
				sent := time.Now()
				result, err := mover.Play(b.Context(), match, "7*8-4/2")
				ok(b, err)
				answered, match = append(answered, time.Since(sent).Seconds()*1000), result.Match
				if update, err, _ := next(); err != nil || update.Match.Version != match.Version {
					b.Fatalf("the stream is at %d, not %d: %v", update.Match.Version, match.Version, err)
				}
				streamed = append(streamed, time.Since(sent).Seconds()*1000)
			}
			report(b, map[string]float64{
				"answer-p50-ms": percentile(answered, 50), "stream-p50-ms": percentile(streamed, 50), "stream-p99-ms": percentile(streamed, 99),
			})
		})
	}
}

// BenchmarkMemory reads the server's resident memory when it is idle, and its peak
// with 10,000 streams open on 5,000 matches that each get five moves.
func BenchmarkMemory(b *testing.B) {
	const streams = 10000
	stores := map[string]testkit.Database{"postgres": {URL: testkit.StartCluster(b).URL}, "sqlite": {Dir: b.TempDir()}}
	for name, db := range stores {
		b.Run(name, func(b *testing.B) {
			server := testkit.StartServer(b, append(db.Env(), "RATE_LIMIT=0")...)
			time.Sleep(2 * warmUp)
			idle := megabytes(b, server, "VmRSS")

			c := connect(b, server)
			matches, readers := longMatches(b, c, streams/2), make([]*testkit.Stream, streams)
			inParallel(b, streams, func(i int) error {
				answer, err := server.Caller("").Send(b.Context(), fmt.Sprint("GET /v1/matches/", matches[i/2].ID, "/stream"), nil)
				if answer.Stream == nil {
					return errors.Join(err, fmt.Errorf("no stream: %s", answer))
				}
				b.Cleanup(answer.Stream.Close)
				readers[i] = answer.Stream
				return readUntil(readers[i], matches[i/2].Version)
			})
			for range 5 {
				inParallel(b, len(matches), func(i int) error {
					result, err := c.Play(b.Context(), matches[i], "7*8-4/2")
					matches[i] = result.Match
					return err
				})
				inParallel(b, streams, func(i int) error { return readUntil(readers[i], matches[i/2].Version) })
			}
			time.Sleep(20 * time.Second) // for a round of heartbeats, and many polls
			report(b, map[string]float64{"idle-MB": idle, "streams-MB": megabytes(b, server, "VmHWM")})
		})
	}
}

func readUntil(stream *testkit.Stream, seq int) error {
	for {
		if line, err := stream.Line(); err != nil || line == fmt.Sprint("id: ", seq) {
			return err
		}
	}
}
