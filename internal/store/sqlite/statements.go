package sqlite

import (
	"context"
	"database/sql"
)

// statements keeps the writer's statements prepared, since parsing one costs more than
// running it. It is used by one transaction at a time.
type statements struct {
	prepared map[string]*sql.Stmt
	missing  []string
}

// in returns a statement for a transaction, which closes it.
func (s *statements) in(ctx context.Context, tx *sql.Tx, text string) (*sql.Stmt, error) {
	if statement := s.prepared[text]; statement != nil {
		return tx.StmtContext(ctx, statement), nil
	}
	s.missing = append(s.missing, text)
	return tx.PrepareContext(ctx, text)
}

// prepareMissing comes after a transaction, since it needs the one connection.
func (s *statements) prepareMissing(ctx context.Context, db *sql.DB) {
	for _, text := range s.missing {
		if s.prepared[text] == nil {
			s.prepared[text], _ = db.PrepareContext(ctx, text) // if it fails, it is missing again next time
		}
	}
	s.missing = nil
}
