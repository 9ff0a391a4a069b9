package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"digitduel/internal/store/postgres"
	"digitduel/internal/store/sqlite"
)

// importSQLite copies the SQLite database in s.importDir into the empty one at DATABASE_URL.
func importSQLite(s settings, out io.Writer) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	say := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }

	say("Making a working copy of %s.", s.importDir)
	source, err := sqlite.OpenExport(ctx, s.importDir)
	if err != nil {
		return err
	}
	defer source.Close()
	target := postgres.Config{URL: s.databaseURL, Wait: s.databaseWait}
	if err := postgres.Import(ctx, target, source, func(table string, rows int) { say("%-16s %d rows", table, rows) }); err != nil {
		return err
	}
	say("Imported everything into Postgres. %s is as it was.", s.importDir)
	return nil
}

// warnOfSQLite tells someone who has just set DATABASE_URL where their matches are.
func warnOfSQLite(ctx context.Context, s settings, log *slog.Logger) {
	if s.databaseURL != "" && sqlite.HoldsMatches(ctx, s.dataDir) {
		log.Warn("DATA_DIR holds matches that a server on Postgres does not use; stop this server, copy them with -import-sqlite, and then move it away", "data_dir", s.dataDir)
	}
}
