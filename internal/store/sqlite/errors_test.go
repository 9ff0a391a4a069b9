package sqlite

import (
	"errors"
	"testing"

	"digitduel/internal/game"
)

func TestABugIsNoOutage(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for bug, argument := range map[string]any{"encoding": struct{}{}, "scanning": "no number"} {
		_, read := query(t.Context(), s, scanOne[int], `select ?`, argument)
		write := s.transact(t.Context(), func(tx *transaction) { tx.fail(tx.tx.QueryRow(`select ?`, argument).Scan(new(int))) })
		if read == nil || write == nil || errors.Is(errors.Join(read, write), game.ErrUnavailable) {
			t.Errorf("a bug in %s: reading gave %v, and writing %v", bug, read, write)
		}
	}
}
