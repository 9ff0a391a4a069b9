package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"digitduel/migrations"
)

// migrationLock is "digitdue" in ASCII.
const migrationLock int64 = 0x6469676974647565

// An upgrade or an import takes as long as it takes. Only Postgres 17 and later have transaction_timeout.
var forMaintenance = pgx.TxOptions{BeginQuery: begin + `
	set local statement_timeout = 0; set local lock_timeout = 0; set local idle_in_transaction_session_timeout = 0;
	select set_config('transaction_timeout', '0', true) where current_setting('transaction_timeout', true) is not null`}

var errMigrating = errors.New("another instance is migrating it")

// migrate does not wait for the lock in a transaction, which would hold one of a pooler's connections.
func (s *Store) migrate(ctx context.Context, onWait func(error)) error {
	for tries := 1; ; tries++ {
		if err := s.tryMigrating(ctx); !errors.Is(err, errMigrating) {
			return explainClash(err)
		}
		if tries == 20 && onWait != nil {
			onWait(errMigrating)
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// tryMigrating does it all in one transaction, since neither a session's lock nor its settings work through a pooler.
func (s *Store) tryMigrating(ctx context.Context) error {
	connector := stdlib.GetPoolConnector(s.pool.Pool)
	conn, err := connector.Connect(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	only := oneConnection{connector, conn.(*stdlib.Conn)}
	db := sql.OpenDB(only)
	db.SetMaxIdleConns(0) // pgx would refuse to reuse a connection that is in a transaction
	defer func() { _ = db.Close() }()

	return pgx.BeginTxFunc(ctx, only.Conn.Conn(), forMaintenance, func(tx pgx.Tx) error {
		var locked bool
		if err := tx.QueryRow(ctx, `select pg_try_advisory_xact_lock($1)`, migrationLock).Scan(&locked); err != nil {
			return err
		} else if !locked {
			return errMigrating
		}
		home, err := enterSchema(ctx, tx)
		if err != nil {
			return err
		}
		s.name += home.note()
		return migrations.Up(ctx, db, goose.DialectPostgres, goose.WithIsolateDDL(true)) // so goose begins no transactions
	})
}

// oneConnection gives goose, which takes only a sql.DB, the same connection every time.
type oneConnection struct {
	driver.Connector
	*stdlib.Conn
}

func (c oneConnection) Connect(context.Context) (driver.Conn, error) { return c, nil }

func (oneConnection) Close() error { return nil }
