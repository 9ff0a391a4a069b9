package postgres_test

import (
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"digitduel/internal/store/postgres"
	"digitduel/test/testkit"
)

const othersUsers = `create table public.users (email text); insert into public.users values ('ann@example.com');`

func tryOpen(t *testing.T, db testkit.Database) error {
	s, err := postgres.Open(t.Context(), postgres.Config{URL: db.URL})
	if err == nil {
		s.Close()
	}
	return err
}

func wantText(t *testing.T, db testkit.Database, query, want string) {
	t.Helper()
	var got string
	if err := db.SQL(t).QueryRow(query).Scan(&got); err != nil || got != want {
		t.Errorf("%s gives %q (%v), want %q", query, got, err, want)
	}
}

// wantContents checks the tables, views and types of a schema.
func wantContents(t *testing.T, db testkit.Database, schema, want string) {
	t.Helper()
	wantText(t, db, `select coalesce(string_agg(typname, ' ' order by typname), '') from pg_type
		where typnamespace = '`+schema+`'::regnamespace and typname !~ '^_|^goose_'`, want)
}

func restore(t *testing.T, db testkit.Database, format string) {
	db.Restore(t, filepath.Join(testkit.Root(), "test/released/stored", format))
}

func TestTheManualsStepsMoveEveryFormatToASchemaOfItsOwn(t *testing.T) {
	t.Parallel()
	move := regexp.MustCompile(`(?s)do \$\$.*?end \$\$;`).Find(testkit.ReadFile(t, filepath.Join(testkit.Root(), "docs/operations.md")))
	for _, format := range []string{"1", "2", "today's"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			db, others := testkit.EmptyPostgres(t), ""
			restore(t, db, strings.Replace(format, "today's", "2", 1))
			switch format {
			case "1":
				db.Exec(t, othersUsers)
				others = "users"
				wantError(t, tryOpen(t, db), `"users" already exists; if that is another program's`)
			case "today's":
				db.Open(t).Close()
			}
			var matches string
			if err := db.SQL(t).QueryRow(`select count(*) from matches`).Scan(&matches); err != nil {
				t.Fatal(err)
			}
			db.Exec(t, `create schema game`)
			own := withOption(db, "search_path=game,public")
			for _, empty := range []testkit.Database{own, withOption(db, "search_path=game")} {
				wantError(t, tryOpen(t, empty), "tables are in public")
				wantError(t, importOneDay(t, empty.URL), "tables are in public")
			}
			wantContents(t, db, "game", "")

			db.Exec(t, string(move))
			wantError(t, tryOpen(t, db), "tables are in game")
			if err := tryOpen(t, own); err != nil {
				t.Fatal(err)
			}
			wantText(t, db, `select count(*) from game.matches`, matches)
			wantContents(t, db, "public", others)
			if _, skip := play(t, own); skip() != nil {
				t.Error("no move can be made")
			}
		})
	}
}

func TestAnImportLooksOnlyAtItsOwnSchema(t *testing.T) {
	t.Parallel()
	db := testkit.EmptyPostgres(t)
	db.Exec(t, othersUsers+`create schema "The Game"`)
	wantError(t, importOneDay(t, db.URL), "a schema of its own")
	wantContents(t, db, "public", "users")
	wantError(t, importOneDay(t, withOption(db, "search_path=missing").URL), "no schema that exists")
	if err := importOneDay(t, withOption(db, "search_path=%22The%20Game%22,public").URL); err != nil {
		t.Fatal(err)
	}
	wantText(t, db, `select seed from "The Game".days`, "seed")
	wantText(t, db, `select email from public.users`, "ann@example.com")
}

func TestASecondGameHasARoleOfItsOwn(t *testing.T) {
	t.Parallel()
	db := testkit.Postgres(t)
	u, _ := url.Parse(db.URL)
	role := u.Path[1:]
	db.Exec(t, fmt.Sprintf(`create role %[1]s login password 'secret'; create schema game authorization %[1]s; alter role %[1]s set search_path = game`, role))
	defer db.Exec(t, fmt.Sprintf(`drop owned by %[1]s; drop role %[1]s`, role))
	u.User = url.UserPassword(role, "secret")
	pooled := testkit.Database{URL: testkit.StartPgBouncer(t, u.String())}
	if err := tryOpen(t, pooled); err != nil {
		t.Fatal(err)
	}
	wantText(t, db, `select count(*) from game.matches`, "0")
	if name := db.Open(t).String(); !strings.Contains(name, "not using the game's tables in game") {
		t.Errorf("%q does not mention the other schema", name)
	}
}
