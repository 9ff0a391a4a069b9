package testkit

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"digitduel/internal/store/sqlite"
)

// Kind is "postgres" or "sqlite".
func (d Database) Kind() string {
	if d.URL != "" {
		return "postgres"
	}
	return "sqlite"
}

// dumpNoise matches comments, psql's commands, and settings of one version.
var dumpNoise = regexp.MustCompile(`(?m)^(--.*|\\.*|SET .*|)\n`)

// Dump saves the database in a folder, as postgres.sql or sqlite.db.
func (d Database) Dump(t testing.TB, folder string) {
	t.Helper()
	if d.URL == "" {
		d.Exec(t, fmt.Sprintf("vacuum into '%s'", filepath.Join(folder, "sqlite.db")))
		return
	}
	dump, err := exec.Command(PostgresProgram(t, "pg_dump"), "--inserts", "--no-owner", d.URL).Output()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "postgres.sql"), dumpNoise.ReplaceAll(dump, nil), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Contents is a dump to search. Text is in it as it is, and bytes in hex.
func (d Database) Contents(t testing.TB) string {
	t.Helper()
	if d.URL != "" {
		folder := t.TempDir()
		d.Dump(t, folder)
		return string(ReadFile(t, filepath.Join(folder, "postgres.sql")))
	}
	db := d.SQL(t)
	defer func() { _ = db.Close() }()
	// The first query writes the second, which reads every column of every table.
	var query, contents string
	err := db.QueryRowContext(t.Context(), `
		select group_concat(format('select iif(typeof(%w) = ''blob'', lower(hex(%w)), %w) as value from %w', c.name, c.name, c.name, s.name), ' union all ')
		from sqlite_schema s, pragma_table_info(s.name) c where s.type = 'table'`).Scan(&query)
	if err == nil {
		err = db.QueryRowContext(t.Context(), `select group_concat(value, ' ') from (`+query+`)`).Scan(&contents)
	}
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

// Bytes is a value in the database's SQL.
func (d Database) Bytes(value []byte) string {
	if d.URL != "" {
		return fmt.Sprintf(`'\x%x'`, value)
	}
	return fmt.Sprintf(`x'%x'`, value)
}

// Restore fills an empty database with what Dump saved.
func (d Database) Restore(t testing.TB, folder string) {
	t.Helper()
	if d.URL != "" {
		d.Exec(t, string(ReadFile(t, filepath.Join(folder, "postgres.sql"))))
	} else if err := os.WriteFile(filepath.Join(d.Dir, sqlite.FileName), ReadFile(t, filepath.Join(folder, "sqlite.db")), 0o600); err != nil {
		t.Fatal(err)
	}
}

// ReadFile returns a file that must be there.
func ReadFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
