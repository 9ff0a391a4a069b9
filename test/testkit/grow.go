package testkit

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// RestoreGrown fills an empty database with the dump of a released format, and copies of its matches
// up to about a number. It returns how many matches and events there are.
func (d Database) RestoreGrown(t testing.TB, format string, about int) (matches, events int) {
	t.Helper()
	d.Restore(t, filepath.Join(Root(), "test/released/stored", format))
	matches, _ = d.Count(t)
	copies := fmt.Sprintf(`with recursive copies (n) as (select 100000000000 union all select n + 1 from copies where n < 100000000000 + %d - 2)`, about/matches)
	tables := []string{"matches", "seats", "hands", "skip_cards", "games", "events"}
	if format != "1" {
		tables = append(tables, "participants")
	}
	for _, table := range tables {
		rows, err := d.SQL(t).QueryContext(t.Context(), `select * from `+table+` where false`)
		if err != nil {
			t.Fatal(err)
		}
		columns, _ := rows.Columns()
		_ = rows.Close()
		// The first column is the match's id, whose last twelve digits become the copy's number.
		columns[0] = fmt.Sprintf(`substr(cast(%s as text), 1, 24) || n`, columns[0])
		if d.URL != "" {
			columns[0] = `(` + columns[0] + `)::uuid`
		}
		d.Exec(t, copies+` insert into `+table+` select `+strings.Join(columns, ", ")+` from `+table+`, copies order by 1`)
	}
	return d.Count(t)
}

// Count counts the matches and the events.
func (d Database) Count(t testing.TB) (matches, events int) {
	t.Helper()
	if err := d.SQL(t).QueryRowContext(t.Context(), `select (select count(*) from matches), (select count(*) from events)`).Scan(&matches, &events); err != nil {
		t.Fatal(err)
	}
	return matches, events
}

// KillDuringStart starts a server on the database, and kills it after a while.
func (d Database) KillDuringStart(t testing.TB, after time.Duration) {
	t.Helper()
	cmd := Command(t, "server", append(d.Env(), "ADDR="+freeAddr())...)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	time.Sleep(after)
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

// Upgraded reports whether the database has today's format.
func (d Database) Upgraded(t testing.TB) bool {
	_, err := d.SQL(t).ExecContext(t.Context(), `select play from matches where false`)
	return err == nil
}
