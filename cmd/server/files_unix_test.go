//go:build unix

package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/skip"
	"digitduel/test/testkit"
)

func TestSlowIdleConnectionsAndStreamsLeaveFilesForOthers(t *testing.T) {
	skip.UnlessSlow(t, "a server that runs out of files")
	t.Parallel()
	const files = 256
	script := filepath.Join(t.TempDir(), "server")
	ok(t, os.WriteFile(script, fmt.Appendf(nil, "#!/bin/sh\nulimit -n %d && exec '%s'\n", files, testkit.Build(t, "server")), 0o700))
	testkit.OnBothStores(t, func(t *testing.T, db testkit.Database) {
		server := testkit.StartProgram(t, script, db.Env()...)
		equal(t, strings.Contains(server.Log(), "the limit on open files is too low"), true)
		entry := call[wire.Entry](t, server, "POST /v1/matches", "", `{"players":["Alan","Betty"]}`)
		match := "/v1/matches/" + entry.Match.ID.String()

		for status := http.StatusOK; status != http.StatusServiceUnavailable; {
			status = send(t, server, "GET "+match+"/stream", "", "").Status // and stays open until the test ends
		}
		for range files / 2 {
			conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
			ok(t, err)
			t.Cleanup(func() { _ = conn.Close() })
		}
		call[wire.Health](t, server, "GET /readyz", "", "")
		call[wire.MoveResult](t, server, "POST "+match+"/skips", entry.Token, "")
		equal(t, strings.Contains(server.Log(), "too many open files"), false)
	})
}
