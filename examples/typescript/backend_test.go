package typescript_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"testing"

	"digitduel/internal/wire"
	"digitduel/test/testkit"
)

// startBackend runs the example until the test ends, and returns a way to ask it as "login:password".
func startBackend(t *testing.T, server, token string) func(login, line string) testkit.Answer {
	cmd := testkit.Node(t, "--import", "tsx", "src/backend.ts", server, "0")
	cmd.Env = append(os.Environ(), "DIGITDUEL_TOKEN="+token)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	testkit.StartTool(t, cmd)
	var address struct{ Port int }
	check(t, json.NewDecoder(stdout).Decode(&address))
	backend := testkit.Caller{URL: fmt.Sprint("http://127.0.0.1:", address.Port)}
	return func(login, line string) testkit.Answer {
		a, err := backend.Send(t.Context(), line, nil, "Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(login)))
		check(t, err)
		return a
	}
}

func TestABackendSignsUsersInArrangesTheirMatchAndRecordsIt(t *testing.T) {
	t.Parallel()
	const ada, bob = "ada:engine", "bob:builder"
	server := testkit.SharedInstance(t)
	host := connect(t, server).Token()
	ask := startBackend(t, server, host)
	for login, want := range map[string]int{"ada:builder": http.StatusUnauthorized, "eve": http.StatusUnauthorized, ada: http.StatusBadRequest} {
		if a := ask(login, "POST /challenges/nobody"); a.Status != want {
			t.Errorf("%s got %s, want %d", login, a, want)
		}
	}
	signIn := func(login string) testkit.Caller {
		var issued wire.IssuedToken
		check(t, ask(login, "POST /game-token").Decode(&issued))
		return testkit.Caller{URL: server, Token: issued.Token}
	}
	var id string
	check(t, ask(ada, "POST /challenges/bob").Decode(&id))
	resign := "POST /v1/matches/" + id + "/resignations"
	if a, err := signIn(ada).Send(t.Context(), resign, `{"seat":1}`); err != nil || a.Problem().Code != "not_in_match" {
		t.Errorf("Ada resigned Bob's seat, and got %s, %v", a, err)
	}
	check(t, signIn(bob).Call(t.Context(), resign, nil, nil))

	// One that starts later has the same group, and reads its results from the first.
	for _, ask := range []func(string, string) testkit.Answer{ask, startBackend(t, server, host)} {
		testkit.Eventually(t, "Ada has her win", func() bool { return string(ask(ada, "GET /wins").Body) == "1" })
		if a := ask(bob, "GET /wins"); string(a.Body) != "0" {
			t.Errorf("Bob has %s", a)
		}
	}
}
