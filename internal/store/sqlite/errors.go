package sqlite

import (
	"context"
	"errors"
	"slices"

	"modernc.org/sqlite"
	lib "modernc.org/sqlite/lib"

	"digitduel/internal/admit"
)

// statementFaults are the result codes that a statement causes. The others are caused
// by the disk, a lock or a timeout.
var statementFaults = []int{lib.SQLITE_ERROR, lib.SQLITE_CONSTRAINT, lib.SQLITE_MISMATCH, lib.SQLITE_RANGE, lib.SQLITE_TOOBIG}

// classify turns a statement's error into one of package admit. Errors from
// bugs, and those that the caller itself returned, are left as they are.
func classify(ctx context.Context, err error) error {
	if err == nil || errors.Is(err, admit.ErrConflict) {
		return err
	}
	if code := resultCode(err); ctx.Err() != nil || code != lib.SQLITE_OK && !slices.Contains(statementFaults, code) {
		return admit.Unavailable(err)
	}
	return err
}

func diskFault(err error) bool {
	return resultCode(err) == lib.SQLITE_FULL || resultCode(err) == lib.SQLITE_IOERR
}

// resultCode is SQLite's primary code, or SQLITE_OK if err is not from SQLite.
func resultCode(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code() & 0xff
	}
	return lib.SQLITE_OK
}
