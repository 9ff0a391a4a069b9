package postgres_test

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"digitduel/internal/admit"
	"digitduel/internal/app"
	"digitduel/internal/game"
	"digitduel/internal/game/rules"
	"digitduel/internal/store/postgres"
	"digitduel/test/testkit"
)

var host = game.Caller{Owner: rules.Owner{1}}

// play starts a service and a match, and returns a way to move in it.
func play(t *testing.T, db testkit.Database) (instance *app.App, move func() error) {
	instance = new(testkit.Clock).StartApp(t, db.Open(t))
	s := instance.Game
	created, err := s.Create(t.Context(), host, game.Setup{Players: []string{"A", "B"}, Options: rules.Defaults()})
	if err != nil {
		t.Fatal(err)
	}
	return instance, func() error {
		_, err := s.Skip(t.Context(), created.Match.ID, host, game.Guard{})
		return err
	}
}

// alter changes a default of the database, for new connections.
func alter(setting string) string {
	return `do $$ begin execute format('alter database %I ` + setting + `', current_database()); end $$`
}

func TestASpellOfReadOnlyPasses(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	s, move := play(t, db)
	admin := testkit.Connect(t, db.URL)
	exec := func(sql string) {
		if _, err := admin.Exec(t.Context(), sql); err != nil {
			t.Fatal(err)
		}
	}
	exec(alter(`set default_transaction_read_only = on`))
	exec(`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`)
	for _, call := range []func() error{move, s.Uptime.Ready} {
		testkit.Eventually(t, "the database is found to be read-only", func() bool {
			err := call()
			return errors.Is(err, admit.ErrUnavailable) && strings.Contains(err.Error(), "read-only")
		})
	}
	exec(alter(`reset default_transaction_read_only`))
	testkit.Eventually(t, "moves are made again", func() bool { return move() == nil && s.Uptime.Ready() == nil })
}

func TestWritesAreDurableWhateverTheDefault(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	db.Exec(t, alter(`set synchronous_commit = off`))
	db.Open(t)
	db.Exec(t, `alter table events add constraint durable check (current_setting('synchronous_commit') = 'on')`)
	if _, move := play(t, db); move() != nil {
		t.Error("a move was not written with synchronous_commit on")
	}
}

func TestARollbackThatPostgresAsksToRetryIsRetried(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	_, move := play(t, db)
	db.Exec(t, `create sequence tries;
		create function fail() returns trigger language plpgsql as $$
		declare code text := (array['40001', '40P01'])[nextval('tries')];
		begin
			if code is not null then raise exception using errcode = code; end if;
			return new;
		end $$;
		create trigger fail before insert on events for each row execute function fail()`)
	if err := move(); err != nil {
		t.Error(err)
	}
}

func TestADatabaseThatCannotHoldAnyNameIsRefused(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	u, _ := url.Parse(db.URL)
	u.Path += "_latin1"
	db.Exec(t, `create database `+u.Path[1:]+` template template0 encoding 'LATIN1' locale 'C'`)
	defer db.Exec(t, `drop database `+u.Path[1:]+` with (force)`)
	if _, err := postgres.Open(t.Context(), postgres.Config{URL: u.String()}); err == nil || !strings.Contains(err.Error(), "LATIN1") {
		t.Errorf("got %v", err)
	}
}

func TestAHeartbeatDoesNotPassACommitThatIsStuck(t *testing.T) {
	t.Parallel()
	s := testkit.Postgres(t).Open(t).(*postgres.Store)
	ended := make(chan error)
	go func() { ended <- s.Ways(t.Context())["commitBatch"](`select 1 from pg_sleep(600)`) }()
	testkit.Eventually(t, "the heartbeat fails", func() bool {
		ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
		defer cancel()
		_, err := s.Heartbeat(ctx, time.Now(), false)
		return errors.Is(err, admit.ErrUnavailable)
	})
	if err := <-ended; !errors.Is(err, admit.ErrUnconfirmed) {
		t.Errorf("the commit ended with %v", err)
	}
}

func TestMovesAndJobsDoNotWaitBehindReadsOrForALockedTable(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	_, move := play(t, db)
	store := db.Open(t).(*postgres.Store)
	s, admin := new(testkit.Clock).StartApp(t, store).Game, testkit.Connect(t, db.URL)
	var uncached uuid.UUID
	if err := errors.Join(move(), admin.QueryRow(t.Context(), `select id from matches`).Scan(&uncached)); err != nil {
		t.Fatal(err)
	}
	for range 20 {
		go func() { _ = store.Ways(t.Context())["query"](`select 1 from pg_sleep(600)`) }()
	}
	sleeping := func() (n int) {
		_ = admin.QueryRow(t.Context(), `select count(*) from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`).Scan(&n)
		return n
	}
	testkit.Eventually(t, "reads have all their connections", func() bool { return sleeping() == 5 })
	if _, err := s.Skip(t.Context(), uncached, host, game.Guard{}); err != nil {
		t.Error(err)
	}
	for range 4 {
		go func() { _ = store.Ways(t.Context())["transact"](`select 1 from pg_sleep(600)`) }()
	}
	testkit.Eventually(t, "so have writes", func() bool { return sleeping() == 7 })
	for _, way := range []string{"query", "transact"} {
		if err := admit.Background(t.Context(), func(ctx context.Context) error { return store.Ways(ctx)[way](`select 1`) }); err != nil {
			t.Errorf("a job's %s: %v", way, err)
		}
	}

	// With one connection left, the second read is on one that has prepared it. Preparing would wait for the lock.
	for range 3 {
		go func() {
			_ = admit.Background(t.Context(), func(ctx context.Context) error {
				ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
				context.AfterFunc(t.Context(), cancel)
				return store.Ways(ctx)["query"](`select 1 from pg_sleep(600)`)
			})
		}()
	}
	testkit.Eventually(t, "so have jobs", func() bool { return sleeping() == 10 })
	if _, err := store.ReadToCommit(t.Context(), []game.MatchQuery{{ID: uncached}}); err != nil {
		t.Fatal(err)
	}
	if _, err := admin.Exec(t.Context(), `begin; lock games`); err != nil {
		t.Fatal(err)
	}
	if _, err := store.ReadToCommit(t.Context(), []game.MatchQuery{{ID: uncached}}); !errors.Is(err, admit.ErrConflict) {
		t.Errorf("a read of a locked table gave %v", err)
	}
}
