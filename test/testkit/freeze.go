package testkit

import (
	"context"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Freeze stops all the cluster's processes with SIGSTOP. Its connections stay open, and what
// was sent on them is carried out after thaw, however late that is.
func (c *Cluster) Freeze(t testing.TB) (thaw func()) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), c.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close(context.Background()) }()

	// The parent goes first, so that it starts no child after they have been listed, and
	// reaps none, whose id another process could then get.
	resumes := []func(){suspend(t, c.server.Process.Pid)}
	thaw = sync.OnceFunc(func() {
		for i := len(resumes) - 1; i >= 0; i-- {
			resumes[i]()
		}
	})
	t.Cleanup(thaw)
	rows, _ := conn.Query(t.Context(), `select pid from pg_stat_activity where pid <> pg_backend_pid()`)
	children, err := pgx.CollectRows(rows, pgx.RowTo[int])
	if err != nil {
		t.Fatal(err)
	}
	for _, pid := range children {
		resumes = append(resumes, suspend(t, pid))
	}
	return thaw
}
