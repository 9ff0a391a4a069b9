// Package migrations holds each store's schema and brings a database up to it.
// A released migration is never edited: add the next one instead.
package migrations

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"

	"digitduel/internal/admit"
	"digitduel/internal/game/rules"
)

//go:embed postgres/*.sql sqlite/*.sql
var files embed.FS

var dialects = map[goose.Dialect]struct{ folder, tableQuery string }{
	goose.DialectPostgres: {"postgres", `select exists (select from pg_tables where schemaname = current_schema() and tablename = $1)`},
	goose.DialectSQLite3:  {"sqlite", `select exists (select 1 from sqlite_schema where type = 'table' and name = ?)`},
}

// Up applies the migrations that db lacks. If a later release has used db, it
// changes nothing and returns admit.ErrNewer. The caller keeps other instances out.
func Up(ctx context.Context, db *sql.DB, dialect goose.Dialect, options ...goose.ProviderOption) error {
	folder, err := fs.Sub(files, dialects[dialect].folder)
	if err != nil {
		return err
	}
	table, err := database.NewStore(dialect, versionTable)
	if err != nil {
		return err
	}
	store := versions{Store: table, tableQuery: dialects[dialect].tableQuery}
	provider, err := goose.NewProvider(goose.DialectCustom, db, folder, append(options, goose.WithStore(store))...)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("the schema is at version %d, and this server knows up to %d: %w", stored, known, admit.ErrNewer)
	}
	if stored > 0 {
		if err := checkRules(ctx, db); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

func checkRules(ctx context.Context, db *sql.DB) error {
	var stored int
	if err := db.QueryRowContext(ctx, `select coalesce(max(rules_version), 0) from matches`).Scan(&stored); err != nil {
		return err
	}
	if stored > rules.Version {
		return fmt.Errorf("a match is played by rules version %d, and this server knows up to %d: %w", stored, rules.Version, admit.ErrNewer)
	}
	return nil
}
