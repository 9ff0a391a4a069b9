package postgres

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"digitduel/internal/game"
)

const (
	uniqueViolation      = "23505"
	serializationFailure = "40001"
	deadlock             = "40P01"
	lockTimeout          = "55P03"
	readOnly             = "25006"
)

// contestedKeys are those that two commits may both have found free.
var contestedKeys = []string{"join_codes_pkey", "creation_keys_pkey"}

// transientCodes are the SQLSTATE classes and codes that come of the database's own
// condition: connections, resources, shutdown and the disk.
var transientCodes = []string{"08", "53", "57", "58"}

// classify turns an error into one that game.Store promises. Only an ERROR from
// Postgres proves a rollback, so whatever else goes wrong is ErrUnavailable.
func (s *Store) classify(err error) error {
	switch answer := rejection(err); {
	case err == nil, errors.Is(err, game.ErrConflict):
		return err
	case answer == nil || answer.SeverityUnlocalized != "ERROR":
		return fmt.Errorf("%w: %w", game.ErrUnavailable, err)
	case answer.Code == readOnly:
		// These connections may stay so, as after a failover, when new ones would not.
		s.pool.Reset()
		s.writer.Reset()
		return fmt.Errorf("%w: %w", game.ErrUnavailable, err)
	case answer.Code == uniqueViolation && slices.Contains(contestedKeys, answer.ConstraintName),
		answer.Code == serializationFailure || answer.Code == deadlock || answer.Code == lockTimeout:
		return game.ErrConflict
	default:
		return err
	}
}

// rejection returns Postgres's answer if it said no to what was asked, and nil if
// it did not answer or may soon say otherwise.
func rejection(err error) *pgconn.PgError {
	answer, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || slices.ContainsFunc(transientCodes, func(prefix string) bool { return strings.HasPrefix(answer.Code, prefix) }) {
		return nil
	}
	return answer
}
