package testkit

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"
)

// StartPgBouncer puts a pooler in transaction mode, with only two connections,
// before a database, and returns the URL that goes through it.
func StartPgBouncer(t testing.TB, url string) string {
	t.Helper()
	cmd := exec.Command(Need(t, "pgbouncer"), "pgbouncer.ini")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := pgx.ParseConfig(url)
	must(err)
	cmd.Dir, err = os.MkdirTemp("", "digitduel-pooler-") // t.TempDir is closed to other users
	must(err)
	t.Cleanup(func() { _ = os.RemoveAll(cmd.Dir) })

	target := fmt.Sprintf("host=%s port=%d dbname=%s user=%s", db.Host, db.Port, db.Database, db.User)
	if db.Password != "" {
		target += " password=" + db.Password
	}
	addr := freeAddr()
	host, port, _ := net.SplitHostPort(addr)
	must(os.WriteFile(filepath.Join(cmd.Dir, "users.txt"), []byte(`"player" "secret"`+"\n"), 0o644))
	must(os.WriteFile(filepath.Join(cmd.Dir, "pgbouncer.ini"), fmt.Appendf(nil,
		"[databases]\npooled = %s\n[pgbouncer]\nlisten_addr = %s\nlisten_port = %s\nunix_socket_dir =\n"+
			"auth_type = scram-sha-256\nauth_file = users.txt\npool_mode = transaction\ndefault_pool_size = 2\n", target, host, port), 0o644))
	killWithTest(cmd)
	must(dropRoot(cmd))
	must(cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
	pooled := "postgres://player:secret@" + addr + "/pooled?sslmode=disable"
	Eventually(t, "PgBouncer answers", func() bool { return execute(pooled, "select") == nil })
	return pooled
}
