package api_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"digitduel/internal/store/postgres"
	"digitduel/internal/store/sqlite"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// storedFormats has a folder for each stored format, with a dump of each store and
// the answers that were given then. Later releases must still give them.
const storedFormats = "../../test/released/stored"

var record = flag.String("record", "", "write today's stored format to test/released/stored/`NAME`")

var alansToken, bettysToken = "dd_" + strings.Repeat("a", 43), "dd_" + strings.Repeat("b", 43)

const storedLobby = `{"players":["Alan"],"bots":["medium"],"open_seats":1,"rules":{"hidden_hands":true,"turn_seconds":60}}`

type snapshot struct {
	Paths   map[string]string // by what the match is for
	Code    string
	Room    string
	Answers map[string]any // by path, as Alan
	Elapsed time.Duration  // on the clock; format 1 does not say, and has no arena
}

func TestStoredMatchesOpenAndPlayOn(t *testing.T) {
	t.Parallel()
	if *record != "" {
		t.Run("record", recordStoredFormat) // which waits for its parallel parts
	}
	folders, _ := filepath.Glob(storedFormats + "/*")
	equal(t, len(folders) > 0, true)
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			testkit.OnEmptyStores(t, func(t *testing.T, db testkit.Database) {
				db.Restore(t, folder)
				openStored(t, db, filepath.Join(folder, db.Kind()+".json"))
			})
			t.Run("imported", func(t *testing.T) {
				t.Parallel()
				from := testkit.EmptySQLite(t)
				from.Restore(t, folder)
				openStored(t, imported(t, from), filepath.Join(folder, "sqlite.json"))
			})
		})
	}
}

// imported is a Postgres database with all that is in a SQLite one.
func imported(t *testing.T, from testkit.Database) testkit.Database {
	to := testkit.EmptyPostgres(t)
	source, err := sqlite.OpenExport(t.Context(), from.Dir)
	if err != nil {
		t.Fatal(err)
	}
	defer source.Close()
	equal(t, postgres.Import(t.Context(), postgres.Config{URL: to.URL}, source, func(string, int) {}), nil)
	return to
}

func openStored(t *testing.T, db testkit.Database, answers string) {
	var then snapshot
	equal(t, json.Unmarshal(testkit.ReadFile(t, answers), &then), nil)
	clock := &testkit.Clock{}
	clock.Advance(cmp.Or(then.Elapsed, 2*time.Minute))
	in := start(t, db, clock)
	hideDailySeeds(then.Answers["/v1/matches"])
	for path, want := range then.Answers {
		equal(t, withoutNewFields(want, read[any](in.send("GET "+path, alansToken, ""))), want)
	}
	if then.Elapsed > 0 {
		in.competeOn(then)
	}
	in.playOn(then)
	in.manageAccount(then)
}

// hideDailySeeds is the one exception to the recorded answers. Those of format 2 show a day's
// seed before the day has ended, which let the challenge be rehearsed.
func hideDailySeeds(page any) {
	fields, _ := page.(map[string]any)
	matches, _ := fields["matches"].([]any)
	for _, m := range matches {
		if m := m.(map[string]any); m["kind"] == "daily" {
			m["seed"] = nil
		}
	}
}

func (in *instance) playOn(then snapshot) {
	alan := func(name string) player {
		return player{instance: in, token: alansToken, path: then.Paths[name], code: then.Code}
	}
	again := in.send("POST /v1/matches", alansToken, storedLobby, key, "lobby")
	equal(in, again.header.Get("Location"), then.Paths["waiting"])
	equal(in, read[wire.Entry](alan("waiting").joining(bettysToken, "Betty")).Match.Status, "active")

	again = alan("active").post("/expressions", `{"expression":"5+1","version":3}`, key, "first")
	equal(in, []any{again.header.Get("Idempotent-Replayed"), read[wire.MoveResult](again).Move.Seq}, []any{"true", 4})
	for _, turn := range testkit.SampleMatch(in)[8:] {
		equal(in, alan("active").play(turn.Plays).Move.Verdict, wire.Verdict(turn.Verdict))
	}
	equal(in, alan("active").match().Winners, []int{0})

	equal(in, read[wire.Update](alan("finished").as(bettysToken).post("/rematch", "")).Match.Status, "active")

	before := len(alan("timed").verdicts())
	in.advance(alan("timed").match().Deadline.Sub(in.clock.Now()))
	equal(in, alan("timed").verdicts()[before], "timed_out")
}

// withoutNewFields drops the fields that were added to an answer after the old one was given.
func withoutNewFields(old, now any) any {
	switch now := now.(type) {
	case map[string]any:
		fields, _ := old.(map[string]any)
		for name := range now {
			if was, known := fields[name]; known {
				now[name] = withoutNewFields(was, now[name])
			} else {
				delete(now, name)
			}
		}
	case []any:
		items, _ := old.([]any)
		for i := range min(len(items), len(now)) {
			now[i] = withoutNewFields(items[i], now[i])
		}
	}
	return now
}

func recordStoredFormat(t *testing.T) {
	folder := filepath.Join(storedFormats, *record)
	if err := os.Mkdir(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) { // not reused ones, which would keep traces of other tests
		in := start(t, db, &testkit.Clock{})
		answers, _ := json.Marshal(in.storeMatches())
		equal(in, os.WriteFile(filepath.Join(folder, in.db.Kind()+".json"), append(answers, '\n'), 0o644), nil)
		in.db.Dump(in, folder)
	})
}

// storeMatches stores matches of every status, with every type of event among them.
func (in *instance) storeMatches() snapshot {
	began, room := in.clock.Now(), in.storeResults()
	finished := in.createWith(alansToken, `{"players":["Zoë 👩‍👧"],"bots":["hard"],"open_seats":1,"seed":"stored",
		"rules":{"turn_seconds":30,"finish_round":true,"starting_hand_size":6,"target_max":24,"wins_needed":4}}`)
	finished.joining(bettysToken, "Betty").is("201")
	in.outage(40 * time.Second)
	in.advance(30 * time.Second)
	finished.as(bettysToken).post("/resignations", "").is("200")
	for finished.match().Status == "active" {
		finished.play("7 ÷ 2")
	}
	finished.post("/rematch", "").is("200")

	active := in.createWith(alansToken, sample)
	active.post("/expressions", `{"expression":"5+1","version":3}`, key, "first").is("200")
	for _, turn := range testkit.SampleMatch(in)[1:8] {
		active.play(turn.Plays)
	}
	timed := in.createWith(alansToken, `{"players":["Alan"],"open_seats":2,"rules":{"hidden_hands":true,"turn_seconds":3600}}`)
	timed.invite("Cy").post("/resignations", "").is("200")
	timed.joining(bettysToken, "Betty").is("201")
	timed.post("/start", "").is("200")
	waiting := in.enter(read[wire.Entry](in.send("POST /v1/matches", alansToken, storedLobby, key, "lobby")))

	s := snapshot{
		Paths:   map[string]string{"waiting": waiting.path, "active": active.path, "timed": timed.path, "finished": finished.path},
		Code:    waiting.code,
		Answers: map[string]any{},
	}
	in.storeCompetition(&s, room)
	s.Elapsed = in.clock.Now().Sub(began)
	for _, path := range s.Paths {
		s.Answers[path+"/events?limit=200"] = read[any](in.send("GET "+path+"/events?limit=200", alansToken, ""))
	}
	return s
}
