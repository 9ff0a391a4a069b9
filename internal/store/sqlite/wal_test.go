package sqlite

import (
	"os"
	"testing"
	"time"
)

func TestTheWALShrinksAfterALargeWrite(t *testing.T) {
	t.Parallel()
	s, err := Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if _, err := s.db.writer.Exec(`create table large as select zeroblob(6e6)`); err != nil {
		t.Fatal(err)
	}
	if _, err := s.Heartbeat(t.Context(), time.Now(), true); err != nil {
		t.Fatal(err)
	}
	if wal, err := os.Stat(s.path + "-wal"); err != nil {
		t.Fatal(err)
	} else if wal.Size() > 4<<20 {
		t.Errorf("the WAL has %d bytes", wal.Size())
	}
}
