package bench

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/game/expr"
	"digitduel/internal/game/rules"
	"digitduel/internal/game/solver"
	"digitduel/internal/job"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// A lesson is a room whose members all come from one address.
type lesson struct {
	b          *testing.B
	path, code string

	requests, frequent, streamed atomic.Int64 // frequent are the requests that have the larger limit

	mu    sync.Mutex
	wonAt map[win]time.Time
	seen  map[win][]time.Time // by each member
}

// A win is a member's nth.
type win struct {
	member string
	n      int
}

// BenchmarkLesson has 200 members join a server with default settings within ten seconds, and
// play for two minutes as the web client does. They type slowly enough that each key has a
// preview. It times each win from the end of its match until the last member's stream shows it.
func BenchmarkLesson(b *testing.B) {
	onBothStores(b, func(b *testing.B, empty func() testkit.Database) {
		server := testkit.StartServer(b, empty().Env()...)
		visitor := func() testkit.Caller {
			token, _ := game.NewToken()
			return testkit.Caller{HTTP: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 6}}, URL: server.URL, Token: token}
		}
		host, size, length := visitor(), scaled(200), 2*time.Minute
		if testing.Short() {
			length = 40 * time.Second
		}
		var created wire.RoomEntry
		ok(b, host.Call(b.Context(), "POST /v1/rooms", wire.CreateRoomRequest{Name: "Year 7"}, &created))
		l := &lesson{b: b, path: "/v1/rooms/" + created.Room.ID.String(), code: *created.Room.JoinCode, wonAt: map[win]time.Time{}, seen: map[win][]time.Time{}}

		var pupils, streams sync.WaitGroup
		playing, stopPlaying := context.WithCancel(b.Context())
		watching, stopWatching := context.WithCancel(b.Context())
		for i := range size {
			c := visitor()
			pupils.Go(func() {
				member := l.join(playing, c, fmt.Sprint("Pupil ", i))
				streams.Go(func() { l.watchStandings(watching, c) })
				l.attend(playing, c, member)
			})
			time.Sleep(50 * time.Millisecond)
		}
		ok(b, host.Call(b.Context(), "POST "+l.path+"/start", nil, nil))
		for _, counter := range []*atomic.Int64{&l.requests, &l.frequent, &l.streamed} {
			counter.Store(0)
		}
		time.Sleep(length)
		requests, frequent, streamed := l.requests.Load(), l.frequent.Load(), l.streamed.Load()
		stopPlaying()
		pupils.Wait()
		time.Sleep(2 * time.Second)
		stopWatching()
		streams.Wait()

		delays := l.delays(size)
		report(b, map[string]float64{
			"wins": float64(len(delays)), "p50-ms": percentile(delays, 50), "max-ms": slices.Max(delays),
			"frequent/min": float64(frequent) / length.Minutes(), "others/min": float64(requests-frequent) / length.Minutes(),
			"kB/s/member": float64(streamed) / 1e3 / length.Seconds() / float64(size),
		})
		if slices.Max(delays) > 2000 {
			b.Errorf("standings took %.0f ms, and must take at most two seconds", slices.Max(delays))
		}
	})
}

func (l *lesson) delays(size int) (millis []float64) {
	for w, at := range l.wonAt {
		if len(l.seen[w]) < size {
			l.b.Fatalf("only %d members saw a win", len(l.seen[w]))
		}
		millis = append(millis, slices.MaxFunc(l.seen[w], time.Time.Compare).Sub(at).Seconds()*1e3)
	}
	if millis == nil {
		l.b.Fatal("no match was won")
	}
	return millis
}

// check allows only the refusals that play itself brings about.
func (l *lesson) check(ctx context.Context, err error) {
	refused, _ := errors.AsType[testkit.Refusal](err)
	l.requests.Add(1)
	if err != nil && ctx.Err() == nil && refused.Status != http.StatusConflict && refused.Status != http.StatusNotFound {
		l.b.Error(err)
	}
}

func (l *lesson) join(ctx context.Context, c testkit.Caller, name string) (member string) {
	for _, line := range []string{"POST /v1/tokens", "GET /v1/me", "GET /v1/daily", "GET /v1/matches", "GET /v1/rooms"} {
		l.check(ctx, c.Call(ctx, line, nil, nil))
	}
	var entry wire.RoomEntry
	if err := c.Call(ctx, "POST /v1/rooms/join", wire.JoinRoomRequest{Code: l.code, Name: name}, &entry); err != nil {
		l.b.Error(err)
		return ""
	}
	return entry.Room.YourMemberID.String()
}

// watchStandings picks the wins out of the text. To decode 200 streams would take a core from the server.
func (l *lesson) watchStandings(ctx context.Context, c testkit.Caller) {
	known := map[string]int{}
	l.check(ctx, c.Follow(ctx, l.path+"/stream", func(data []byte) bool {
		l.streamed.Add(int64(len(data)))
		_, rest, _ := bytes.Cut(data, []byte(`"members":[`))
		for {
			_, member, _ := bytes.Cut(rest, []byte(`"id":"`))
			_, after, found := bytes.Cut(member, []byte(`"wins":`))
			if !found {
				return true
			}
			rest = after
			wins, _ := strconv.Atoi(string(rest[:bytes.IndexAny(rest, ",}")]))
			for known[string(member[:36])] < wins {
				id := string(member[:36])
				known[id]++
				l.mu.Lock()
				w := win{id, known[id]}
				l.seen[w] = append(l.seen[w], time.Now())
				l.mu.Unlock()
			}
		}
	}))
}

// attend queues, plays, and looks at the standings for two seconds, until ctx ends.
func (l *lesson) attend(ctx context.Context, c testkit.Caller, member string) {
	news := make(chan struct{}, 1)
	go func() { l.check(ctx, c.Follow(ctx, "/v1/me/stream", func([]byte) bool { return signal(news) })) }()
	for wins := 0; ctx.Err() == nil; {
		var place wire.QueuePlace
		l.frequent.Add(1)
		l.check(ctx, c.Call(ctx, "PUT "+l.path+"/queue", nil, &place))
		if place.Match == nil {
			select {
			case <-news:
			case <-time.After(3 * time.Second):
			}
			continue
		}
		if m := l.play(ctx, c, place.Match); slices.Equal(m.Winners, m.YourSeats) {
			wins++
			l.mu.Lock()
			l.wonAt[win{member, wins}] = m.UpdatedAt
			l.mu.Unlock()
		}
		l.check(ctx, c.Call(ctx, "GET "+l.path, nil, nil))
		job.Sleep(ctx, 2*time.Second)
	}
}

func signal(changed chan<- struct{}) bool {
	select {
	case changed <- struct{}{}:
	default:
	}
	return true
}

// play follows a match to its end, with a review of each game, and returns its last state.
func (l *lesson) play(ctx context.Context, c testkit.Caller, first *wire.Match) *wire.Match {
	path, changed := "/v1/matches/"+first.ID.String(), make(chan struct{}, 1)
	var latest atomic.Pointer[wire.Match]
	latest.Store(first)
	l.check(ctx, c.Call(ctx, "GET "+path, nil, nil))
	l.check(ctx, c.Call(ctx, "GET "+path+"/events", nil, nil))
	go func() {
		l.check(ctx, c.Follow(ctx, path+"/stream", func(data []byte) bool {
			var update struct{ Match wire.Match }
			if err := json.Unmarshal(data, &update); err != nil {
				l.b.Error(err)
			}
			latest.Store(&update.Match)
			return signal(changed) && update.Match.Status != wire.StatusFinished
		}))
	}()
	for reviewed, moved := 0, [2]int{}; ; {
		select {
		case <-changed:
		case <-ctx.Done():
			return latest.Load()
		}
		m := latest.Load()
		for ; reviewed < len(m.Games); reviewed++ {
			l.check(ctx, c.Call(ctx, fmt.Sprint("GET ", path, "/games/", reviewed+1), nil, nil))
		}
		if m.Status == wire.StatusFinished {
			return m
		} else if round := [2]int{m.Game, m.Round}; round != moved && slices.Contains(m.ToMove, m.YourSeats[0]) {
			moved = round
			l.move(ctx, c, path, m)
		}
	}
}

// move thinks for one to three seconds, and types a key every 300 ms.
func (l *lesson) move(ctx context.Context, c testkit.Caller, path string, m *wire.Match) {
	hand := m.Players[m.YourSeats[0]].Hand
	text := solver.Best(hand, *m.Target, rules.MaxHand, expr.AllOperators).Expression
	job.Sleep(ctx, time.Second+rand.N(2*time.Second))
	for i := range len(text) {
		job.Sleep(ctx, 300*time.Millisecond)
		l.frequent.Add(1)
		l.check(ctx, c.Call(ctx, "POST /v1/expressions/check", map[string]any{"expression": text[:i+1], "digits": hand, "target": m.Target}, nil))
	}
	l.check(ctx, c.Call(ctx, "POST "+path+"/expressions", wire.ExpressionRequest{Expression: &text, Game: &m.Game, Round: &m.Round}, nil))
}
