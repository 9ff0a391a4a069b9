package postgres_test

import (
	"fmt"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/test/testkit"
)

const copies = 1500

var matchTables = []string{"matches", "seats", "participants", "games", "events", "recent_changes"}

// A plan lasts until its tables are next analysed, which under load is long enough for them to grow a hundredfold.
// This does not hold for tables that were analysed with only one match in them, where no key is cheaper than a scan.
func TestPlansMadeForSmallTablesGoByKeys(t *testing.T) {
	t.Parallel()
	for name, analyse := range map[string]func(p *planner){
		"never analysed": func(*planner) {},
		"empty":          func(p *planner) { p.db.Exec(p, "vacuum analyze") },
		"a few matches": func(p *planner) {
			p.grow(p.play(), 5)
			p.db.Exec(p, "vacuum analyze")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPlanner(t)
			analyse(p)
			p.grow(p.play(), copies)
			before := p.rowsRead()
			p.play()
			p.db.Exec(t, `select pg_terminate_backend(pid, 60000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`)
			for table, n := range p.rowsRead() {
				n -= before[table]
				if n >= copies || table == "matches" && n == 0 {
					t.Errorf("one match's play read %d rows of %s", n, table)
				}
			}
		})
	}
}

// A planner has two instances, which plan each statement when they first run it.
type planner struct {
	*testing.T
	db        testkit.Database
	instances [2]*game.Service
}

func newPlanner(t *testing.T) *planner {
	p := &planner{T: t, db: testkit.Postgres(t)}
	for i := range p.instances {
		p.instances[i] = new(testkit.Clock).StartApp(t, p.db.Open(t)).Game
	}
	for _, table := range matchTables {
		p.db.Exec(t, `alter table `+table+` set (autovacuum_enabled = false)`)
	}
	return p
}

func (p *planner) must(o game.Outcome, err error) game.Outcome {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	return o
}

// play takes the sample match to its end and a lobby to its deletion, and returns the first one's id.
func (p *planner) play() uuid.UUID {
	ctx, s := p.Context(), p.instances[0]
	caller := game.Caller{Owner: rules.Owner([]byte(uuid.NewString())[:32])}
	keyed := func() game.Caller { return game.Caller{Owner: caller.Owner, Key: uuid.NewString()} }
	id := p.must(s.Create(ctx, keyed(), game.Setup{Players: []string{"Alan", "Betty"}, Seed: new(testkit.SampleSeed), Options: rules.Defaults()})).Match.ID
	watcher, _, err := s.Watch(ctx, id, game.Caller{}, nil)
	p.must(game.Outcome{}, err)
	watcher.Close()
	for i, turn := range testkit.SampleMatch(p) {
		p.must(p.instances[i%2].Play(ctx, id, keyed(), game.Guard{}, turn.Plays))
	}
	p.must(s.Read(ctx, id, game.Caller{}, 0, game.MaxPage))
	_, err = s.List(ctx, game.MatchFilter{Owner: caller.Owner, Before: uuid.Max, Limit: 10})
	p.must(game.Outcome{}, err)
	inbox, _, err := s.WatchInbox(ctx, caller.Owner)
	p.must(game.Outcome{}, err)
	inbox.Close()

	lobby := p.must(s.Create(ctx, keyed(), game.Setup{Players: []string{"Alan"}, OpenSeats: 2, Options: rules.Defaults()})).Match
	guest := game.Caller{Owner: rules.Owner{2}}
	p.must(s.Join(ctx, lobby.JoinCode, guest, "Betty"))
	p.must(s.Resign(ctx, lobby.ID, guest, nil, ""))
	p.must(game.Outcome{}, s.Delete(ctx, lobby.ID, caller))
	return id
}

// grow copies a match, with only the start of its log.
func (p *planner) grow(id uuid.UUID, times int) {
	conn := testkit.Connect(p, p.db.URL)
	for _, table := range matchTables {
		key := map[bool]string{true: "id", false: "match_id"}[table == "matches"]
		_, err := conn.Exec(p.Context(), fmt.Sprintf(`
			insert into %[1]s select copy.*
			from %[1]s original, generate_series(1, $2) n,
				jsonb_populate_record(original, jsonb_build_object('%[2]s', md5(n || $1::uuid::text)::uuid)) copy
			where original.%[2]s = $1 and coalesce((to_jsonb(original)->'seq')::int, 0) < 5`, table, key), id, times)
		if err != nil {
			p.Fatal(err)
		}
	}
	p.db.Exec(p, fmt.Sprintf(`select pg_terminate_backend(%d, 60000)`, conn.PgConn().PID())) // which reports its own reads
}

func (p *planner) rowsRead() map[string]int {
	rows, _ := testkit.Connect(p, p.db.URL).Query(p.Context(), `
		select relname, (seq_tup_read + (select sum(idx_tup_read) from pg_stat_user_indexes i where i.relid = t.relid))::int
		from pg_stat_user_tables t`)
	read, table, n := map[string]int{}, "", 0
	_, err := pgx.ForEachRow(rows, []any{&table, &n}, func() error {
		read[table] = n
		return nil
	})
	p.must(game.Outcome{}, err)
	return read
}
