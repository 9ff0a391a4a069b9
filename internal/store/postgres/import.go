package postgres

import (
	"bufio"
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5"

	"digitduel/internal/job"
	"digitduel/internal/store/sharedsql"
	"digitduel/internal/uptime"
)

// A Source has the same tables as this store, with values as SQLite keeps them.
type Source interface {
	Tables(ctx context.Context) ([]string, error)
	Rows(ctx context.Context, table string, columns []string, each func([]any) error) error

	// Unchanged is asked last, and fails if what was read may not be all.
	Unchanged() error
}

// progressRows are copied between two reports of progress.
const progressRows = 100_000

// Import copies a source into an empty database, in one transaction. It tells progress
// how many rows of a table have been copied so far.
func Import(ctx context.Context, config Config, source Source, progress func(table string, rows int)) error {
	tables, err := source.Tables(ctx)
	if err != nil {
		return err
	}
	s, err := connect(ctx, config)
	if err != nil {
		return err
	}
	defer s.Close()
	// A database that is refused must not be migrated, since an older release may be using it.
	if err := pgx.BeginTxFunc(ctx, s.pool, forMaintenance, func(tx pgx.Tx) error { return requireEmpty(ctx, tx, tables) }); err != nil {
		return err
	}
	if err := s.migrate(ctx, config.OnWait); err != nil {
		return fmt.Errorf("cannot use %s: %w", s, err)
	}
	return pgx.BeginTxFunc(ctx, s.pool, forMaintenance, func(tx pgx.Tx) error {
		if err := keepServersOut(ctx, tx, tables); err != nil {
			return err
		}
		if err := requireEmpty(ctx, tx, tables); err != nil {
			return err
		}
		for _, table := range tables {
			if err := importTable(ctx, tx, source, table, progress); err != nil {
				return fmt.Errorf("copying %s: %w", table, err)
			}
		}
		if _, err := tx.Exec(ctx, `select setval(pg_get_serial_sequence('results', 'id'), max(id)) from results; analyze `+strings.Join(tables, ", ")); err != nil {
			return err
		}
		return source.Unchanged()
	})
}

// keepServersOut refuses a database that a server is using, and locks it until the import ends.
// A running server sees no outage, so it would time out the imported turns instead of restarting their clocks.
func keepServersOut(ctx context.Context, tx pgx.Tx, tables []string) error {
	const countBeats = `select coalesce(max(beats), 0) from uptime`
	var before, after int
	if err := tx.QueryRow(ctx, countBeats).Scan(&before); err != nil {
		return err
	}
	job.Sleep(ctx, 2*uptime.Period)
	if _, err := tx.Exec(ctx, `set local synchronous_commit = on; lock uptime, `+strings.Join(tables, ", ")+` in exclusive mode`); err != nil {
		return err
	}
	if err := tx.QueryRow(ctx, countBeats).Scan(&after); err != nil || after == before {
		return err
	}
	return errors.New("the Postgres database is in use; stop its servers first")
}

func requireEmpty(ctx context.Context, tx pgx.Tx, tables []string) error {
	if home, err := enterSchema(ctx, tx); err != nil || !home.installed {
		return err
	}
	existing, err := sharedsql.Column[string](ctx, within(tx, ""), `select name from unnest($1::text[]) name where to_regclass(name) is not null`, tables)
	if err != nil {
		return err
	}
	for _, table := range existing {
		var used bool
		if err := tx.QueryRow(ctx, `select exists (select from `+table+`)`).Scan(&used); err != nil {
			return err
		} else if used {
			return fmt.Errorf("the Postgres database is not empty: it has rows in %s", table)
		}
	}
	return nil
}

func importTable(ctx context.Context, tx pgx.Tx, source Source, table string, progress func(string, int)) error {
	columns, err := sharedsql.Column[string](ctx, within(tx, ""),
		`select attname::text from pg_attribute where attrelid = $1::text::regclass and attnum > 0 and not attisdropped order by attnum`, table)
	if err != nil {
		return err
	}
	reader, writer := io.Pipe()
	copied := 0
	var writing sync.WaitGroup
	writing.Go(func() {
		out := bufio.NewWriterSize(writer, 64<<10)
		err := source.Rows(ctx, table, columns, func(values []any) error {
			copied++
			if copied%progressRows == 0 {
				progress(table, copied)
			}
			_, err := out.Write(appendCopyRow(out.AvailableBuffer(), values))
			return err
		})
		writer.CloseWithError(cmp.Or(err, out.Flush()))
	})
	_, err = tx.Conn().PgConn().CopyFrom(ctx, reader, `copy `+table+` from stdin`)
	_ = reader.Close()
	writing.Wait()
	if err == nil {
		progress(table, copied)
	}
	return err
}

var escapeForCopy = strings.NewReplacer(`\`, `\\`, "\t", `\t`, "\n", `\n`, "\r", `\r`)

// appendCopyRow writes a line of COPY's text format.
func appendCopyRow(line []byte, values []any) []byte {
	for _, value := range values {
		switch v := value.(type) {
		case nil:
			line = append(line, `\N`...)
		case []byte:
			line = hex.AppendEncode(append(line, `\\x`...), v)
		case string:
			line = append(line, escapeForCopy.Replace(v)...)
		default:
			line = fmt.Append(line, v) // a float keeps all its digits
		}
		line = append(line, '\t')
	}
	line[len(line)-1] = '\n'
	return line
}
