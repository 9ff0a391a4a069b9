package migrations

import (
	"context"

	"github.com/pressly/goose/v3/database"
)

const (
	versionTable = "digitduel_db_version"

	// The first release kept its version in goose's default table, where other programs keep theirs.
	oldVersionTable = "goose_db_version"

	// adoptedAt stands for the time of migration 1 in a database that the first release made.
	adoptedAt = "'1970-01-01 00:00:00'"
)

// versions is goose's store on our own table. It takes over a database of the first release
// inside the migrations' transactions, so that a start that is killed leaves no step half made.
type versions struct {
	database.Store
	tableQuery string
}

// Insert implements database.Store. Goose inserts version 0 as it creates the table.
func (v versions) Insert(ctx context.Context, tx database.DBTxConn, request database.InsertRequest) error {
	if err := v.Store.Insert(ctx, tx, request); err != nil {
		return err
	}
	switch request.Version {
	case 0:
		return v.adopt(ctx, tx)
	case 2:
		return v.shutOutFirstRelease(ctx, tx)
	default:
		return nil
	}
}

// adopt records migration 1 if its tables are there. The old version table cannot
// tell, since its rows may be another program's.
func (v versions) adopt(ctx context.Context, tx database.DBTxConn) error {
	found, err := v.hasSchema(ctx, tx)
	if found {
		_, err = tx.ExecContext(ctx, `insert into `+versionTable+` (version_id, is_applied, tstamp) values (1, true, `+adoptedAt+`)`)
	}
	return err
}

// shutOutFirstRelease raises the version in a table that only the first release has written,
// so that it finds itself too old. A higher version is another program's, and does that already.
func (v versions) shutOutFirstRelease(ctx context.Context, tx database.DBTxConn) error {
	found, err := v.hasTable(ctx, tx, oldVersionTable)
	if found {
		_, err = tx.ExecContext(ctx, `insert into `+oldVersionTable+` (version_id, is_applied) select 2, true
			where (select max(version_id) from `+oldVersionTable+`) = 1
			  and exists (select 1 from `+versionTable+` where tstamp = `+adoptedAt+`)`)
	}
	return err
}

// TableExists implements database.StoreExtender.
func (v versions) TableExists(ctx context.Context, db database.DBTxConn) (bool, error) {
	return v.hasTable(ctx, db, versionTable)
}

// hasSchema goes by a table of migration 1 that no other program is likely to have.
func (v versions) hasSchema(ctx context.Context, db database.DBTxConn) (bool, error) {
	return v.hasTable(ctx, db, "skip_cards")
}

func (v versions) hasTable(ctx context.Context, db database.DBTxConn, name string) (found bool, err error) {
	err = db.QueryRowContext(ctx, v.tableQuery, name).Scan(&found)
	return found, err
}
