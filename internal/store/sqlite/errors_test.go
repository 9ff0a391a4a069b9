package sqlite

import (
	"errors"
	"testing"

	"digitduel/internal/admit"
	"digitduel/internal/store/sharedsql"
)

func TestABugIsNoOutage(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for bug, argument := range map[string]any{"encoding": struct{}{}, "scanning": "no number"} {
		_, read := sharedsql.Column[int](t.Context(), s.db.Read, `select ?`, argument)
		_, write := sharedsql.Column[int](t.Context(), s.Write, `select ?`, argument)
		if read == nil || write == nil || errors.Is(errors.Join(read, write), admit.ErrUnavailable) {
			t.Errorf("a bug in %s: reading gave %v, and writing %v", bug, read, write)
		}
	}
}
