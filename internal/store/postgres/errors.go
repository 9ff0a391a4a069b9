package postgres

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"digitduel/internal/admit"
)

const (
	protocolViolation    = "08P01" // which PgBouncer gives for all errors of its own
	notSupported         = "0A000"
	uniqueViolation      = "23505"
	readOnly             = "25006"
	serializationFailure = "40001"
	deadlock             = "40P01"
	duplicateObject      = "42710"
	duplicateTable       = "42P07"
	connectionLimit      = "53300"
	lockTimeout          = "55P03"
)

// contestedKeys are unique keys that two commits may insert at the same moment.
var contestedKeys = []string{"join_codes_pkey", "creation_keys_pkey"}

// These SQLSTATE classes are caused by the database's condition, not by the statement.
var (
	diskClasses      = []string{"53", "58"} // no room, and failures of I/O
	transientClasses = append([]string{"08", "57"}, diskClasses...)
)

// classify turns the error of work on a connection into one of package admit.
// Errors from bugs, and those that the work itself returned, are left as they are.
func (p *pool) classify(ctx context.Context, conn *pgx.Conn, err error) error {
	pgErr := answer(err)
	switch {
	case err == nil, errors.Is(err, admit.ErrConflict), badArgument(err):
		return err
	case pgErr == nil && !conn.IsClosed() && ctx.Err() == nil:
		return err
	case inClass(pgErr, diskClasses):
		p.diskFailed.Store(true)
		return admit.Unavailable(err)
	case pgErr == nil, pgErr.SeverityUnlocalized != "ERROR", inClass(pgErr, transientClasses):
		return admit.Unavailable(err) // only an ERROR proves a rollback
	case pgErr.Code == readOnly, serializableOnStandby(pgErr):
		// These connections may stay so, as after a failover, when new ones would not.
		p.Reset()
		return admit.Unavailable(err)
	case pgErr.Code == uniqueViolation && slices.Contains(contestedKeys, pgErr.ConstraintName),
		pgErr.Code == serializationFailure || pgErr.Code == deadlock || pgErr.Code == lockTimeout:
		return admit.ErrConflict
	default:
		return err
	}
}

// serializableOnStandby is how a standby refuses to prepare any statement, if that is the default level.
func serializableOnStandby(pgErr *pgconn.PgError) bool {
	return pgErr.Code == notSupported && pgErr.Routine == "GetSerializableTransactionSnapshot"
}

// answer returns the error that Postgres sent, or nil if err is not one.
func answer(err error) *pgconn.PgError {
	pgErr, _ := errors.AsType[*pgconn.PgError](err)
	return pgErr
}

func inClass(pgErr *pgconn.PgError, classes []string) bool {
	return pgErr != nil && slices.ContainsFunc(classes, func(class string) bool { return strings.HasPrefix(pgErr.Code, class) })
}

// badArgument reports whether pgx could not encode a batch, and so did not run it.
// Only the text tells that step from preparing, which the network can fail.
func badArgument(err error) bool {
	early, ok := errors.AsType[pgx.ErrPreprocessingBatch](err)
	return ok && strings.Contains(early.Error(), "(build)")
}

func tooManyConnections(err error) bool {
	pgErr := answer(err)
	return pgErr != nil && pgErr.Code == connectionLimit || poolerErrorHas(err, "no more connections allowed")
}

// loginRefused reports whether connecting failed in a way that waiting will not mend.
func loginRefused(err error) bool {
	pgErr := answer(err)
	return pgErr != nil && !inClass(pgErr, transientClasses) ||
		poolerErrorHas(err, "authentication failed", "no such user", "no such database", "unsupported startup parameter")
}

func poolerErrorHas(err error, phrases ...string) bool {
	pgErr := answer(err)
	return pgErr != nil && pgErr.Code == protocolViolation &&
		slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(pgErr.Message, phrase) })
}
