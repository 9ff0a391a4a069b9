package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/arena/room"
	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/job"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

type fullRoom struct {
	path, host string
	members    []string // their tokens
}

func fillRoom(b *testing.B, host testkit.Caller) fullRoom {
	var created wire.RoomEntry
	ok(b, host.Call(b.Context(), "POST /v1/rooms", `{"name":"Year 7","rules":{"wins_needed":2}}`, &created))
	r := fullRoom{path: "/v1/rooms/" + created.Room.ID.String(), host: host.Token, members: make([]string, room.MaxMembers)}
	inParallel(b, len(r.members), func(i int) error {
		r.members[i], _ = game.NewToken()
		return as(host, r.members[i]).Call(b.Context(), "POST /v1/rooms/join", wire.JoinRoomRequest{Code: *created.Room.JoinCode, Name: fmt.Sprint("Pupil ", i)}, nil)
	})
	ok(b, host.Call(b.Context(), "POST "+r.path+"/start", nil, nil))
	return r
}

// keepChanging locks and unlocks the room five times a second.
func (r fullRoom) keepChanging(ctx context.Context, b *testing.B, c testkit.Caller) {
	var changes atomic.Int64
	repeat(ctx, b, 5, func() error {
		return as(c, r.host).Call(ctx, "PATCH "+r.path, wire.LockRequest{Locked: new(changes.Add(1)%3 == 0)}, nil)
	})
}

// openRaw opens a stream whose messages are not to be parsed, which would take a core from the server.
func openRaw(ctx context.Context, c testkit.Caller, path string) (io.ReadCloser, error) {
	request, err := c.Request(ctx, "GET "+path, nil)
	if err != nil {
		return nil, err
	}
	response, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(testkit.Refusal{Problem: wire.Problem{Status: response.StatusCode}}, response.Body.Close())
	}
	return response.Body, nil
}

// drain reads a stream until ctx ends, and returns its bytes.
func drain(ctx context.Context, b *testing.B, c testkit.Caller, path string) (bytes int64) {
	stream, err := openRaw(ctx, c, path)
	if err == nil {
		bytes, err = io.Copy(io.Discard, stream)
	}
	if ctx.Err() == nil {
		b.Errorf("%s has ended: %v", path, err)
	}
	return bytes
}

// BenchmarkCostOfTenRooms has 2,000 members play, each room at its own address and each member with
// the room's stream and their token's. None may be refused.
func BenchmarkCostOfTenRooms(b *testing.B) {
	const length, arrival = 25 * time.Second, 8 * time.Second
	solver.Warm()
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		for _, view := range []struct{ name, query string }{{"leaders", "?leaders=10"}, {"whole", ""}} {
			b.Run(view.name, func(b *testing.B) {
				var rooms []fullRoom
				server := serveFilled(b, empty(), func(c testkit.Caller) {
					for range 10 {
						token, _ := game.NewToken()
						rooms = append(rooms, fillRoom(b, as(c, token)))
					}
				})
				withBystander(b, server, length, func(ctx context.Context) map[string]float64 {
					var members sync.WaitGroup
					play := &roomPlay{b: b}
					for i, r := range rooms {
						school := from(server, loadAddress+i)
						for _, token := range r.members {
							members.Go(func() {
								wait := rand.N(arrival)
								time.Sleep(wait)
								members.Go(func() { play.attend(ctx, as(school, token), r.path) })
								bytes := drain(ctx, b, as(school, token), r.path+"/stream"+view.query)
								play.note(&play.rates, float64(bytes)/1e3/(length-wait).Seconds())
							})
						}
					}
					members.Wait()
					if view.query != "" && slices.Max(play.rates) >= 5 {
						b.Errorf("a member got %.1f kB a second, and must get under 5", slices.Max(play.rates))
					}
					return map[string]float64{"kB/s/member": slices.Max(play.rates), "matches": float64(len(play.waits) / 2), "pairing-p50-ms": percentile(play.waits, 50)}
				})
			})
		}
	})
}

type roomPlay struct {
	b *testing.B

	mu           sync.Mutex
	rates, waits []float64
}

func (p *roomPlay) note(values *[]float64, value float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*values = append(*values, value)
}

// check allows the refusal of a move that came second.
func (p *roomPlay) check(ctx context.Context, err error) {
	refused, _ := errors.AsType[testkit.Refusal](err)
	if err != nil && ctx.Err() == nil && refused.Status != http.StatusConflict {
		p.b.Error(err)
	}
}

// attend queues, and plays each round's best move after two to five seconds, until ctx ends.
func (p *roomPlay) attend(ctx context.Context, c testkit.Caller, path string) {
	var latest atomic.Pointer[wire.Match]
	latest.Store(&wire.Match{Status: wire.StatusFinished})
	changed := make(chan struct{}, 1)
	go func() {
		p.check(ctx, c.Follow(ctx, "/v1/me/stream", func(data []byte) bool {
			var news wire.MatchNews
			p.check(ctx, json.Unmarshal(data, &news))
			latest.Store(news.Match)
			return signal(changed)
		}))
	}()
	await := func() {
		select {
		case <-changed:
		case <-time.After(3 * time.Second):
		case <-ctx.Done():
		}
	}
	for ctx.Err() == nil {
		asked := time.Now()
		for ctx.Err() == nil && latest.Load().Status == wire.StatusFinished {
			p.check(ctx, c.Call(ctx, "PUT "+path+"/queue", nil, nil))
			await()
		}
		p.note(&p.waits, time.Since(asked).Seconds()*1e3)
		for m := latest.Load(); ctx.Err() == nil && m.Status != wire.StatusFinished; m = latest.Load() {
			if slices.Contains(m.ToMove, m.YourSeats[0]) {
				job.Sleep(ctx, 2*time.Second+rand.N(3*time.Second))
				text := solver.Best(m.Players[m.YourSeats[0]].Hand, *m.Target, rules.MaxHand, expr.AllOperators).Expression
				p.check(ctx, c.Call(ctx, fmt.Sprint("POST /v1/matches/", m.ID, "/expressions"), wire.ExpressionRequest{Expression: &text, Game: &m.Game, Round: &m.Round}, nil))
			}
			await()
		}
		job.Sleep(ctx, 2*time.Second)
	}
}

// BenchmarkCostOfRoomStreams has one address open 2,000 streams of the whole of a room that keeps changing.
func BenchmarkCostOfRoomStreams(b *testing.B) {
	const length = 15 * time.Second
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		var r fullRoom
		server := serveFilled(b, empty(), func(c testkit.Caller) { r = fillRoom(b, c) })
		withBystander(b, server, length, func(ctx context.Context) map[string]float64 {
			c := from(server, loadAddress)
			var readers sync.WaitGroup
			var bytes atomic.Int64
			for i := range 2000 {
				readers.Go(func() { bytes.Add(drain(ctx, b, as(c, r.members[i%len(r.members)]), r.path+"/stream")) })
			}
			r.keepChanging(ctx, b, c)
			readers.Wait()
			return map[string]float64{"MB/s": float64(bytes.Load()) / 1e6 / length.Seconds()}
		})
	})
}

// BenchmarkCostOfUnreadStreams has one address open 500 streams of a full room that keeps changing, and read none.
// Each may have 128 kB in the kernel, and by the end none may be left.
func BenchmarkCostOfUnreadStreams(b *testing.B) {
	const streams = 500
	var r fullRoom
	server := serveFilled(b, testkit.Database{Dir: b.TempDir()}, func(c testkit.Caller) { r = fillRoom(b, c) })
	withBystander(b, server, 22*time.Second, func(ctx context.Context) map[string]float64 {
		c, began := from(server, loadAddress), time.Now()
		var changer sync.WaitGroup
		defer changer.Wait()
		changer.Go(func() { r.keepChanging(ctx, b, c) })
		for range streams {
			stream, err := openRaw(b.Context(), c, r.path+"/stream")
			if err != nil {
				b.Error(err)
				return nil
			}
			b.Cleanup(func() { _ = stream.Close() })
		}
		most, held, last := 0, []int{}, time.Duration(0)
		for job.Sleep(ctx, 500*time.Millisecond) {
			held = unsentBytes(b, server)
			if held != nil {
				most, last = max(most, slices.Max(held)), time.Since(began)
			}
		}
		if most == 0 || most > 128e3 || held != nil {
			b.Errorf("the kernel held up to %d bytes for a stream, and still holds some for %d", most, len(held))
		}
		return map[string]float64{"kB/stream": float64(most) / 1e3, "cut-s": last.Seconds()}
	})
}

// unsentBytes lists what the kernel holds for those of a server's connections, closed ones too, that are backed up.
func unsentBytes(b *testing.B, server *testkit.Server) (held []int) {
	table, err := os.ReadFile("/proc/net/tcp")
	if err != nil {
		b.Error(err)
	}
	_, port, _ := strings.Cut(address(server), ":")
	number, _ := strconv.Atoi(port)
	for line := range strings.Lines(string(table)) {
		const probingZeroWindow = "04:"
		fields := strings.Fields(line)
		if strings.HasSuffix(fields[1], fmt.Sprintf(":%04X", number)) && strings.HasPrefix(fields[5], probingZeroWindow) {
			bytes, _ := strconv.ParseInt(fields[4][:8], 16, 64)
			held = append(held, int(bytes))
		}
	}
	return held
}

// BenchmarkCostOfRoomListings has the host of 25 full rooms ask for them 90 times a second.
func BenchmarkCostOfRoomListings(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		var host string
		server := serveFilled(b, empty(), func(c testkit.Caller) {
			for range 25 {
				host = fillRoom(b, c).host
			}
		})
		askOften(b, server, host, [2]string{"summaries", "/v1/me/rooms"}, [2]string{"whole", "/v1/rooms"})
	})
}
