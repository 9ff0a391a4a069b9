package bench

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

const (
	clockedRules  = `"seed":"` + testkit.SampleSeed + `","rules":{"turn_seconds":60}}`
	clockedSample = `{"players":["Alan","Betty"],` + clockedRules
	clockedLobby  = `{"players":["Alan"],"open_seats":1,` + clockedRules
)

var baseline = flag.String("baseline", "", "the `binary` of an earlier server, with which BenchmarkOwnTokens compares today's")

// A realPlay is a load of whole matches: each of its tables creates the sample match with a
// clock, plays it to its end, and begins again. Requests go to the instances in turn.
type realPlay struct {
	instances, tables int

	// With a pace, both players of each match have a stream, a move is made at that
	// interval, and its time runs until both have it.
	pace time.Duration

	length time.Duration

	// With an upstream, requests go through nginx.
	upstream string

	// With ownTokens, each player of each match asks for a new token, and Betty joins Alan's lobby.
	ownTokens bool
	// program is a server's binary, or empty for today's.
	program string
}

type realPlayRun struct {
	realPlay
	servers     []*testkit.Server
	pools       []socketPool
	token       string
	turns       []testkit.Turn
	moves       []string // the turns' bodies
	from, until time.Time
}

func (load realPlay) run(b *testing.B, cluster *testkit.Cluster) result {
	db := emptyDatabase(b, cluster)
	defer truncate(b, db)
	r := &realPlayRun{realPlay: load, turns: testkit.SampleMatch(b)}
	for range load.instances {
		server := testkit.StartProgram(b, cmp.Or(load.program, testkit.Build(b, "server")), "DATABASE_URL="+db.URL, "RATE_LIMIT=0")
		defer server.Kill()
		r.servers = append(r.servers, server)
	}
	for _, turn := range r.turns {
		r.moves = append(r.moves, fmt.Sprintf(`{"expression":%q}`, turn.Plays))
	}
	r.token, _ = game.NewToken()
	time.Sleep(warmUp)
	if load.upstream != "" {
		r.pools = []socketPool{newSocketPool(b, startNginx(b, load.upstream, r.servers), load.tables)}
	} else {
		for _, server := range r.servers {
			r.pools = append(r.pools, newSocketPool(b, address(server), min(load.tables, 256)))
		}
	}
	r.from = time.Now().Add(max(2*load.pace, time.Second)) // by when every table has moved, and the statements are planned
	r.until = r.from.Add(load.length)

	millis := make([][]float64, load.tables)
	var tables sync.WaitGroup
	for table := range load.tables {
		tables.Go(func() {
			time.Sleep(load.pace * time.Duration(table) / time.Duration(load.tables))
			for time.Now().Before(r.until) && !b.Failed() {
				if err := r.playMatch(table, &millis[table]); err != nil {
					b.Error(err)
				}
			}
		})
	}
	tables.Wait()
	all, stored := slices.Concat(millis...), 0
	ok(b, db.SQL(b).QueryRow(`select count(*) from events where type = 'move'`).Scan(&stored))
	if b.Failed() || stored < len(all) {
		b.Fatalf("%d moves were answered and %d stored", len(all), stored)
	}
	return result{rate: float64(len(all)) / load.length.Seconds(), p50: percentile(all, 50), p99: percentile(all, 99), megabytes: megabytes(b, r.servers[0], "VmHWM")}
}

// textOf returns the first text of that name in a match's answer.
func textOf(answer []byte, name string) string {
	_, match, _ := bytes.Cut(answer, []byte(`"match":`))
	_, rest, _ := bytes.Cut(match, []byte(`"`+name+`":"`))
	text, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(text)
}

// begin returns a new match's path, and its players' tokens by their names.
func (r *realPlayRun) begin(pool socketPool) (path string, tokens map[string]string, err error) {
	tokens, body, code := map[string]string{"Alan": r.token, "Betty": r.token}, clockedSample, ""
	if r.ownTokens {
		body = clockedLobby
		for name := range tokens {
			err = cmp.Or(err, pool.send("POST /v1/tokens", r.token, "", func(answer []byte) error {
				var made wire.NewToken
				err := json.Unmarshal(answer, &made)
				tokens[name] = made.Token
				return err
			}))
		}
	}
	if err != nil {
		return "", nil, err
	}
	err = pool.send("POST /v1/matches", tokens["Alan"], body, func(answer []byte) error {
		path, code = "/v1/matches/"+textOf(answer, "id"), textOf(answer, "join_code")
		return nil
	})
	if err == nil && r.ownTokens {
		err = pool.send("POST /v1/lobbies/"+code+"/players", tokens["Betty"], `{"name":"Betty"}`, func([]byte) error { return nil })
	}
	return path, tokens, err
}

func (r *realPlayRun) playMatch(table int, millis *[]float64) error {
	path, tokens, err := r.begin(r.pools[table%len(r.pools)])
	var streams []*socket
	for seat := 0; seat < 2 && r.pace > 0 && err == nil; seat++ {
		var s *socket
		s, err = dial(address(r.servers[seat%r.instances]))
		if err == nil {
			defer func() { _ = s.conn.Close() }()
			streams, err = append(streams, s), cmp.Or(s.write("GET "+path+"/stream", r.token, ""), s.nextMessage())
		}
	}
	for i := 0; i < len(r.moves) && err == nil; i++ {
		time.Sleep(r.pace)
		sent := time.Now()
		if sent.After(r.until) {
			break
		}
		err = r.pools[(table+1+i)%len(r.pools)].send("POST "+path+"/expressions", tokens[r.turns[i].Player], r.moves[i], func(answer []byte) error {
			if bytes.Contains(answer, []byte(`"status":"finished"`)) != (i == len(r.moves)-1) {
				return fmt.Errorf("move %d is not the sample's: %s", i+1, answer)
			}
			return nil
		})
		for _, s := range streams {
			if err == nil {
				err = s.nextMessage()
			}
		}
		if sent.After(r.from) {
			*millis = append(*millis, time.Since(sent).Seconds()*1000)
		}
	}
	return err
}

// BenchmarkRealPlay alternates pgbench, one instance and two, three times, and compares the medians.
func BenchmarkRealPlay(b *testing.B) {
	cluster := testkit.StartCluster(b)
	var floors, ones, twos []result
	for run := range 3 {
		floors = append(floors, floor(b, cluster))
		ones = append(ones, realPlay{instances: 1, tables: 32, length: 10 * time.Second}.run(b, cluster))
		twos = append(twos, realPlay{instances: 2, tables: 32, length: 10 * time.Second}.run(b, cluster))
		b.Logf("run %d: floor %.0f/s; one instance %.0f/s; two %.0f/s", run+1, floors[run].rate, ones[run].rate, twos[run].rate)
	}
	f, one, two := median(floors), median(ones), median(twos)
	report(b, map[string]float64{
		"floor-moves/s": f.rate, "moves/s": one.rate, "ratio": one.rate / f.rate, "p50-ms": one.p50, "p99-ms": one.p99,
		"two-moves/s": two.rate, "two-to-one": two.rate / one.rate,
	})
}

// BenchmarkOwnTokens alternates the -baseline server and today's, with a new token for each player of each match. The
// machine's speed drifts, so each pair gives a ratio, and they take turns to go first. The median may be 5% under 1.
func BenchmarkOwnTokens(b *testing.B) {
	if *baseline == "" {
		skip.Because(b, "no -baseline was given")
	}
	cluster := testkit.StartCluster(b)
	var rates [2][]float64
	var ratios []float64
	for run := range 15 {
		for _, n := range []int{run % 2, 1 - run%2} {
			load := realPlay{instances: 1, tables: 32, length: 3 * time.Second, ownTokens: true, program: []string{*baseline, ""}[n]}
			rates[n] = append(rates[n], load.run(b, cluster).rate)
		}
		ratios = append(ratios, rates[1][run]/rates[0][run])
		b.Logf("run %d: baseline %.0f/s; today's %.0f/s; ratio %.3f", run+1, rates[0][run], rates[1][run], ratios[run])
	}
	ratio := percentile(ratios, 50)
	report(b, map[string]float64{"baseline-moves/s": percentile(rates[0], 50), "moves/s": percentile(rates[1], 50), "ratio": ratio})
	if ratio < 0.95 {
		b.Errorf("today's server makes %.3f of the baseline's moves", ratio)
	}
}

// BenchmarkCrowd alternates 980 and 9,800 players with streams, three times, and compares
// the medians of the 99th percentile.
func BenchmarkCrowd(b *testing.B) {
	cluster := testkit.StartCluster(b)
	var p99s [2][]float64
	var peaks []float64
	for run := range 3 {
		for n, tables := range []int{490, 4900} {
			r := realPlay{instances: 1, tables: tables, pace: 5 * time.Second, length: 15 * time.Second}.run(b, cluster)
			p99s[n], peaks = append(p99s[n], r.p99), append(peaks, r.megabytes)
			b.Logf("run %d: %d players: p50 %.1f ms, p99 %.1f ms, %.0f MB", run+1, 2*tables, r.p50, r.p99, r.megabytes)
		}
	}
	few, many := percentile(p99s[0], 50), percentile(p99s[1], 50)
	report(b, map[string]float64{"980-p99-ms": few, "9800-p99-ms": many, "ratio": many / few, "peak-MB": slices.Max(peaks)})
}
