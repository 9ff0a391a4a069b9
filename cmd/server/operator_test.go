package main

import (
	"strings"
	"testing"

	"digitduel/internal/game"
	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

func TestTheOperatorsTokenIsNeverLogged(t *testing.T) {
	t.Parallel()
	token, _ := game.NewToken()
	secret := token[3:40]
	output, err := testkit.Command(t, "server", "ADDR=127.0.0.1:0", "DATA_DIR="+t.TempDir(), "OPERATOR_TOKEN="+token[:40]).CombinedOutput()
	if err == nil || !strings.Contains(string(output), "OPERATOR_TOKEN") || strings.Contains(string(output), secret) {
		t.Errorf("a malformed token gave %v and %s", err, output)
	}

	server := testkit.StartServer(t, "OPERATOR_TOKEN="+token, "LOG_LEVEL=debug")
	entry := call[wire.Entry](t, server, "POST /v1/matches", "", `{"open_seats":2}`)
	call[wire.Update](t, server, "POST /v1/matches/"+entry.Match.ID.String()+"/cancel", token, "")
	server.Stop()
	equal(t, []bool{strings.Contains(server.Log(), "operator acted"), strings.Contains(server.Log(), secret)}, []bool{true, false})
}
