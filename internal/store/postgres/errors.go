package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"digitduel/internal/game"
)

const (
	protocolViolation    = "08P01" // which PgBouncer gives for all errors of its own
	uniqueViolation      = "23505"
	readOnly             = "25006"
	serializationFailure = "40001"
	deadlock             = "40P01"
	connectionLimit      = "53300"
	lockTimeout          = "55P03"
)

// contestedKeys are those that two commits may both have found free.
var contestedKeys = []string{"join_codes_pkey", "creation_keys_pkey"}

// These SQLSTATE classes come of the database's own condition, not of what was asked.
var (
	diskClasses      = []string{"53", "58"} // no room, and failures of I/O
	transientClasses = append([]string{"08", "57"}, diskClasses...)
)

// classify turns the error of work on a connection into one that game.Store promises.
// One that is left as it is comes of a bug, or is work's own.
func (p *pool) classify(ctx context.Context, conn *pgx.Conn, err error) error {
	said := answer(err)
	switch {
	case err == nil, errors.Is(err, game.ErrConflict), badArgument(err):
		return err
	case said == nil && !conn.IsClosed() && ctx.Err() == nil:
		return err
	case inClass(said, diskClasses):
		p.diskFailed.Store(true)
		return unavailable(err)
	case said == nil, said.SeverityUnlocalized != "ERROR", inClass(said, transientClasses):
		return unavailable(err) // only an ERROR proves a rollback
	case said.Code == readOnly:
		// These connections may stay so, as after a failover, when new ones would not.
		p.Reset()
		return unavailable(err)
	case said.Code == uniqueViolation && slices.Contains(contestedKeys, said.ConstraintName),
		said.Code == serializationFailure || said.Code == deadlock || said.Code == lockTimeout:
		return game.ErrConflict
	default:
		return err
	}
}

func unavailable(err error) error { return fmt.Errorf("%w: %w", game.ErrUnavailable, err) }

// answer returns the error that Postgres sent, or nil if err is not one.
func answer(err error) *pgconn.PgError {
	said, _ := errors.AsType[*pgconn.PgError](err)
	return said
}

func inClass(said *pgconn.PgError, classes []string) bool {
	return said != nil && slices.ContainsFunc(classes, func(class string) bool { return strings.HasPrefix(said.Code, class) })
}

// badArgument reports whether pgx could not encode a batch, and so did not run it.
// Only the text tells that step from preparing, which the network can fail.
func badArgument(err error) bool {
	early, ok := errors.AsType[pgx.ErrPreprocessingBatch](err)
	return ok && strings.Contains(early.Error(), "(build)")
}

func tooManyConnections(err error) bool {
	said := answer(err)
	return said != nil && said.Code == connectionLimit || poolerSaid(err, "no more connections allowed")
}

// loginRefused reports whether connecting failed in a way that waiting will not mend.
func loginRefused(err error) bool {
	said := answer(err)
	return said != nil && !inClass(said, transientClasses) || poolerSaid(err, "authentication failed", "no such user", "no such database")
}

func poolerSaid(err error, phrases ...string) bool {
	said := answer(err)
	return said != nil && said.Code == protocolViolation &&
		slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(said.Message, phrase) })
}
