package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

const sharingGuide = `see "Sharing a database" in docs/operations.md`

// A schema is where our tables are or will be: the first on the search path that exists.
type schema struct {
	name      string
	installed bool
	others    []string // that have our tables too
}

// Every release has these two tables. Those that this role cannot read are another installation's.
const findSchemas = `
select coalesce(current_schema(), ''), array(
    select nspname::text from pg_class c join pg_namespace n on n.oid = relnamespace
    where relname in ('join_codes', 'creation_keys') and (nspname = current_schema() or has_table_privilege(c.oid, 'select'))
    group by nspname having count(*) = 2 order by nspname)`

// enterSchema hides all other schemas from a transaction. It refuses to begin an empty game beside an existing one.
func enterSchema(ctx context.Context, tx pgx.Tx) (s schema, _ error) {
	var found []string
	if err := tx.QueryRow(ctx, findSchemas).Scan(&s.name, &found); err != nil {
		return s, err
	}
	s.installed = slices.Contains(found, s.name)
	s.others = slices.DeleteFunc(found, func(name string) bool { return name == s.name })
	switch {
	case s.name == "":
		return s, errors.New("search_path names no schema that exists and that this role may use; " + sharingGuide)
	case !s.installed && len(s.others) > 0:
		return s, fmt.Errorf("search_path begins with schema %s, but the game's tables are in %s; put that first, or move them: %s",
			s.name, strings.Join(s.others, " and "), sharingGuide)
	}
	_, err := tx.Exec(ctx, `set local search_path = `+pgx.Identifier{s.name}.Sanitize())
	return s, err
}

// note is for the store's name, and is empty in the usual case.
func (s schema) note() string {
	switch {
	case len(s.others) > 0:
		return fmt.Sprintf(", in schema %s and not using the game's tables in %s", s.name, strings.Join(s.others, " and "))
	case s.name != "public":
		return ", in schema " + s.name
	default:
		return ""
	}
}

// explainClash says what to do if a migration found one of its names taken.
func explainClash(err error) error {
	if pgErr := answer(err); pgErr != nil && (pgErr.Code == duplicateTable || pgErr.Code == duplicateObject) {
		return fmt.Errorf("%s; if that is another program's, give the game a schema of its own: %s", pgErr.Message, sharingGuide)
	}
	return err
}
